/** DSH's `web` service and how its search provider is selected, which differs between versions. */

import { isDeepStrictEqual } from 'node:util'
import type { SearchRequest, Selection, WebResult } from '#types'
import type { Context, Dispose, Loader } from '../cordis.ts'
import { messageOf } from '../core.ts'

/** A config value that DSH changes in place. One with `saved` is ours, and stands in front of DSH's. */
interface Live {
  get(): string | undefined
  saved?: Live
}

export interface Web {
  registerSearchProvider(provider: {
    id: string
    title: string
    available(): boolean
    search(request: SearchRequest, signal?: AbortSignal): Promise<WebResult>
  }): Dispose
  searchProviders?: Map<string, unknown>
  /** Up to DSH 0.2.0: read from the config once, and not saved. */
  searchProviderId?: string
  /** From DSH 0.2.1: read on each search, and saved by the settings service. */
  config?: { searchProvider?: Live }
}

interface HostSettings {
  /** `base` is a row's config without the profile's own patch. */
  describe(): { ns: string; value: object; base?: object }[]
  mutate(namespace: string, ops: { op: 'set' | 'unset'; path: string[]; value?: string }[]): Promise<unknown>
}

function savedIn({ config }: Web): Live | undefined {
  const live = config?.searchProvider
  return typeof live?.get === 'function' ? (live.saved ?? live) : undefined
}

export const savesSelection = (web: Web): boolean => savedIn(web) !== undefined

function namedInRow(ctx: Context): string | undefined {
  const rows = [...(ctx.get<Loader>('loader')?.entries?.() ?? [])]
  const named = rows.find(({ options }) => options.id === 'web')?.options.config?.searchProvider
  return typeof named === 'string' ? named : undefined
}

/** Runs `work` once every plugin has loaded, or failed to. */
export function whenLoaded(ctx: Context, work: () => unknown): void {
  setImmediate(() => Promise.resolve(ctx.get<Loader>('loader')?.await?.()).then(work, work))
}

export function selectionOf(ctx: Context, web: Web, settled: boolean): Selection {
  const saved = savedIn(web)
  const serving = saved ? web.config?.searchProvider?.get() : web.searchProviderId
  const registered = web.searchProviders && [...web.searchProviders.keys()]
  return {
    configured: (saved ? saved.get() : (namedInRow(ctx) ?? serving)) ?? null,
    serving: serving ?? null,
    registered: registered ?? [],
    settled: settled && registered !== undefined,
  }
}

/** Selects `provider` at once, until DSH stops or its configuration names another. */
export function select(web: Web, provider: string | null): void {
  const [saved, chosen] = [savedIn(web), provider ?? undefined]
  if (saved) {
    const replaced = saved.get()
    const get = (): string | undefined => (saved.get() === replaced ? chosen : saved.get())
    web.config = { ...web.config, searchProvider: { get, saved } }
  } else {
    web.searchProviderId = chosen
  }
}

/** Undoes `select` on a DSH that saves its selection. */
export function followSaved(web: Web): void {
  if (web.config?.searchProvider?.saved) web.config = { ...web.config, searchProvider: savedIn(web) }
}

/**
 * Writes the selection to the profile, where DSH has a menu that shows it. Our own name is never written, since it
 * would outlive an uninstall: we are saved only by removing the profile's entry, which leaves our bundle's.
 */
export async function saveSelection(ctx: Context, web: Web, provider: string | null): Promise<void> {
  const settings = ctx.get<HostSettings>('settings')
  if (!settings || !savesSelection(web) || provider === null) return
  const path = ['searchProvider']
  try {
    if (provider === 'sextant') {
      const row = settings.describe().find(({ ns }) => ns === 'web')
      // DSH writes a row's whole config, unless all of it is as inherited.
      if (!isDeepStrictEqual({ ...row?.value, searchProvider: provider }, row?.base)) return
      await settings.mutate('web', [{ op: 'unset', path }])
    } else {
      await settings.mutate('web', [{ op: 'set', path, value: provider }])
    }
  } catch (error) {
    throw new Error(`${provider} now serves web_search, but DSH's own menu may not say so: ${messageOf(error)}`)
  }
  if (savedIn(web)?.get() === provider) followSaved(web)
}
