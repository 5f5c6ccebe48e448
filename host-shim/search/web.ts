/** DSH's `web` service and how its search provider is selected, which differs between versions. */

import type { SearchRequest, Selection, WebResult } from '#types'
import type { Context, Dispose } from '../cordis.ts'

export interface Web {
  registerSearchProvider(provider: {
    id: string
    title: string
    available(): boolean
    search(request: SearchRequest, signal?: AbortSignal): Promise<WebResult>
  }): Dispose
  searchProviders?: Map<string, unknown>
  /** DSH 0.1: read once at start-up, and not saved. */
  searchProviderId?: string
  /** DSH 0.2: read on each search, and changed through the settings service, which saves it. */
  config?: { searchProvider?: { get?(): string | undefined } }
}

export interface Loader {
  entries(): Iterable<{ options: { id: string; config?: { searchProvider?: unknown } } }>
  await(): Promise<void>
}

interface HostSettings {
  mutate(namespace: string, ops: { op: 'set' | 'unset'; path: string[]; value?: string }[]): Promise<unknown>
}

export const savesSelection = (web: Web): boolean => typeof web.config?.searchProvider?.get === 'function'

export function selectionOf(ctx: Context, web: Web, settled: boolean): Selection {
  const serving = web.config?.searchProvider?.get?.() ?? web.searchProviderId ?? null
  const rows = savesSelection(web) ? [] : [...(ctx.get<Loader>('loader')?.entries() ?? [])]
  const named = rows.find(({ options }) => options.id === 'web')?.options.config?.searchProvider
  const registered = web.searchProviders && [...web.searchProviders.keys()]
  return {
    configured: typeof named === 'string' ? named : serving,
    serving,
    registered: registered ?? [],
    settled: settled && registered !== undefined,
  }
}

export async function select(ctx: Context, web: Web, provider: string | null): Promise<void> {
  if (!savesSelection(web)) {
    web.searchProviderId = provider ?? undefined
    return
  }
  const settings = ctx.get<HostSettings>('settings')
  if (!settings) throw new Error('this DSH has no settings service, so the search provider cannot be changed')
  const path = ['searchProvider']
  // Our bundle selects us already. Leaning on that leaves nothing in the profile to outlive an uninstall.
  if (provider === 'sextant') await settings.mutate('web', [{ op: 'unset', path }])
  if (provider === (web.config?.searchProvider?.get?.() ?? null)) return
  await settings.mutate('web', [{ op: 'set', path, value: provider ?? undefined }])
}
