/** DSH's `web` service: which provider it selects for a tool, and where that comes from. */

import type { ProviderChoice, SearchRequest, WebResult, WebTool } from '#types'
import type { Dispose, Row } from '../cordis.ts'
import type { Patch, ProviderSlot } from '../dsh.ts'
import type { FetchResult } from '../reader/fetch.ts'

interface Provider {
  id: string
  title: string
  description: { en: string; zh: string }
  available(): boolean
}

interface FetchProvider extends Provider {
  fetch(request: { url: string }, signal?: AbortSignal): Promise<FetchResult>
}

export interface Web {
  search(request: { query: string }, signal: AbortSignal): Promise<unknown>
  fetch(request: { url: string }, signal: AbortSignal): Promise<unknown>
  registerSearchProvider(
    provider: Provider & { search(request: SearchRequest, signal?: AbortSignal): Promise<WebResult> },
  ): Dispose
  registerFetchProvider(provider: FetchProvider): Dispose
  fetchProviders?: Map<string, FetchProvider>
}

type Config = Record<string, unknown>

/** From DSH 0.2: what its settings pages save a row's config through. */
export interface ConfigEditor {
  entries(): Row[]
  edit(row: Row, change: (current: Config, inherited: Config) => Config): Promise<void>
}

export const keyOf = (tool: WebTool): string => `${tool}Provider`

export const idIn = (config: Config | undefined, tool: WebTool): string | null => {
  const id = config?.[keyOf(tool)]
  return typeof id === 'string' ? id : null
}

/** A patch replaces a row's whole config, so only the last one counts. */
const webConfig = (patches: Patch[]): Config | undefined =>
  patches.flatMap((patch) => patch.insert ?? patch).findLast(({ id, config }) => id === 'web' && config)?.config

/** What is selected before our bundle's place among the patches is a default, and what comes after it is the user's. */
export function choiceOf(tool: WebTool, slot: ProviderSlot, patches: Patch[]): ProviderChoice {
  const ours = patches.findIndex(({ insert }) => insert?.some(({ name }) => name === 'dsh-sextant'))
  const patched = ours < 0 || webConfig(patches.slice(ours))?.[keyOf(tool)] !== undefined
  return {
    tool,
    provider: slot.own() ?? null,
    byUser: patched || slot.isPicked(),
    default: idIn(webConfig(patches.slice(0, ours)), tool),
  }
}

/** Lets `amend` change the `web` row's config on its way to the profile. */
export function amendSaves(editor: ConfigEditor, amend: (config: Config) => Config): Dispose {
  // A method read through Cordis's proxy is bound to our context, and would keep the unloaded plugin alive.
  const service: ConfigEditor = Reflect.get(editor, Symbol.for('cordis.original'))
  const { edit } = service
  service.edit = function (row, change) {
    return edit.call(this, row, row.options.id === 'web' ? (...configs) => amend(change(...configs)) : change)
  }
  return () => {
    service.edit = edit
  }
}
