/** Registers Sextant as the provider of `web_search` and `web_fetch`, and asks the core on each call who serves. */

import type { ProviderChoice, Selection, TakeoverSwitch, WebTool } from '#types'
import type { Context } from '../cordis.ts'
import { explain } from '../core.ts'
import { followPatches, type Patch, standIn, whenLoaded } from '../dsh.ts'
import type { Host } from '../host.ts'
import { say } from '../message.ts'
import { fetchPage } from '../reader/fetch.ts'
import type { Driver } from './driver.ts'
import { Proof } from './proof.ts'
import { amendSaves, type ConfigEditor, choiceOf, idIn, keyOf, type Web } from './web.ts'

export interface Provider {
  selection(): Promise<Selection>
  /** Whether `web_search` is known to come to Sextant. */
  servesSearch(): boolean
  switch(body: TakeoverSwitch): void
}

/** One tool's place in DSH. */
interface Place {
  choice(): ProviderChoice
  /** The provider that DSH is told to use. */
  serving(): string | undefined
  proof: Proof
  /** Who really serves, and whether that is against Sextant's word. */
  check(): Promise<{ id: string | null; failed: WebTool[] }>
}

const ID = 'sextant'

/** Shown in DSH's provider menu. */
const DESCRIPTION = {
  en: 'Needs no key. Sextant serves in front of the provider named here, which returns when Sextant is switched off or removed.',
  zh: '无需密钥。Sextant 会优先于此处显示的提供方；关闭或卸载 Sextant 后即恢复该提供方。',
}

function takePlace(ctx: Context, host: Host, web: Web, tool: WebTool, patches: () => Patch[]): Place {
  let last: { id: string | null } | undefined
  const choice = (): ProviderChoice => choiceOf(tool, slot, patches())
  const serving = (): string | undefined => {
    // A failure must not send queries to another provider, so the last answer stands.
    last = host.attempt('search', () => ({ id: host.core.call('takeover.serving', choice()) })) ?? last
    return last ? (last.id ?? undefined) : slot.own()
  }
  const slot = standIn(ctx, web, keyOf(tool), serving)
  const proof = new Proof((signal) =>
    tool === 'search' ? web.search({ query: '' }, signal) : web.fetch({ url: '' }, signal),
  )
  const check: Place['check'] = async () =>
    serving() !== ID || (await proof.try()) || serving() !== ID
      ? { id: serving() ?? null, failed: [] }
      : { id: null, failed: [tool] }
  return { choice, serving, proof, check }
}

/** Later releases of DSH give an open session a web tool, or take it away, only when they hear this. */
function announceChanges(ctx: Context, host: Host, places: Place[], ready: Promise<unknown>): void {
  let last: string | undefined
  const announce = (): void => {
    const now = JSON.stringify(places.map((place) => place.serving()))
    if (now === last) return
    last = now
    host.attempt('search', () => ctx.emit('web/providers-changed'))
    for (const place of places) {
      void place.check().then(({ failed }) => {
        for (const tool of failed) ctx.logger('sextant').warn('%s', say('takeover.failed', { tool }).en)
      })
    }
  }
  for (const file of ['settings.json', 'takeover.json']) host.onChange(ctx, file, announce)
  whenLoaded(ctx, () => ready.then(announce).catch((error) => host.report('search', error)))
}

/** DSH's menu saves whichever provider is picked. This keeps our name out of the profile, where it would outlive us. */
function guardProfile(ctx: Context, host: Host, places: Place[], ready: Promise<unknown>): void {
  const editor = ctx.get<ConfigEditor>('configEditor') as ConfigEditor
  const amend = (config: Record<string, unknown>): Record<string, unknown> => {
    const amended = { ...config }
    for (const choice of places.map((place) => place.choice())) {
      const to = idIn(config, choice.tool)
      const saved = host.core.call('takeover.save', { choice, to })
      if (saved === to) continue
      if (saved === null) delete amended[keyOf(choice.tool)]
      else amended[keyOf(choice.tool)] = saved
    }
    return amended
  }
  ctx.effect(() => amendSaves(editor, amend))

  // It may be there already, from a hand edit or an earlier release.
  const tidy = async (): Promise<void> => {
    await ready
    const row = editor.entries().find(({ options }) => options.id === 'web')
    if (!row || !places.some((place) => host.core.call('takeover.needsSaving', place.choice()))) return
    await editor
      .edit(row, (config) => config)
      .catch((error) => host.report('search', say('takeover.still_named', { why: explain(error) })))
  }
  whenLoaded(ctx, () => tidy().catch((error) => host.report('search', error)))
}

export function provide(ctx: Context, host: Host, driver: Driver): Provider {
  const web = ctx.get<Web>('web') as Web
  let patches = (): Patch[] => []
  const ready = followPatches(ctx).then(
    (read) => {
      patches = read
    },
    (error) => host.report('search', error),
  )
  const search = takePlace(ctx, host, web, 'search', () => patches())
  const fetch = takePlace(ctx, host, web, 'fetch', () => patches())
  // Available only while serving, so that DSH's automatic selection is as it would be without us.
  const about = (place: Place) => ({
    id: ID,
    title: 'Sextant',
    description: DESCRIPTION,
    available: () => place.serving() === ID,
  })

  ctx.effect(() =>
    web.registerSearchProvider({
      ...about(search),
      async search({ query, maxResults }, signal) {
        search.proof.arrived(query, signal)
        return driver.serve({ query, maxResults }, signal)
      },
    }),
  )
  ctx.effect(() =>
    web.registerFetchProvider({
      ...about(fetch),
      async fetch(request, signal) {
        fetch.proof.arrived(request.url, signal)
        const http = web.fetchProviders?.get('http')
        return fetchPage(host.pages, request, signal, http && ((url) => http.fetch({ url }, signal)))
      },
    }),
  )
  ctx.inject(['configEditor'], (ctx) => host.attempt('search', () => guardProfile(ctx, host, [search, fetch], ready)))
  announceChanges(ctx, host, [search, fetch], ready)

  return {
    async selection() {
      const [searching, fetching] = await Promise.all([search.check(), fetch.check()])
      return { serving: searching.id, fetching: fetching.id, failed: [...searching.failed, ...fetching.failed] }
    },
    servesSearch: () => search.proof.holds && search.serving() === ID,
    switch(body) {
      host.core.call('takeover.switch', { switch: body, search: search.choice(), fetch: fetch.choice() })
      host.changed('settings.json')
    },
  }
}
