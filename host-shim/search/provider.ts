/** Registers Sextant as a search provider, and keeps DSH's selection as the core says it should be. */

import type { Selection, TakeoverSwitch } from '#types'
import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'
import type { Driver } from './driver.ts'
import { followSaved, saveSelection, savesSelection, select, selectionOf, type Web, whenLoaded } from './web.ts'

export interface Provider {
  selection(): Selection
  /** Corrects the selection if need be. Never rejects. */
  review(): Promise<void>
  switch(body: TakeoverSwitch): unknown
}

export function provide(ctx: Context, host: Host, driver: Driver): Provider {
  const web = ctx.get<Web>('web') as Web
  let settled = false
  let gone = false
  const selection = (): Selection => selectionOf(ctx, web, settled)
  const handOver = async (leaving: boolean): Promise<void> => {
    try {
      const handover = host.core.call('takeover.review', { selection: selection(), leaving })
      if (!handover) return
      select(web, handover.to)
      // A reload and a shutdown look alike from here, so leaving is never saved.
      if (settled && !leaving) await saveSelection(ctx, web, handover.to)
    } catch (error) {
      host.report('search', error)
    }
  }
  // One at a time: saving takes a while.
  let reviewing = Promise.resolve()
  const review = (): Promise<void> => (reviewing = reviewing.then(() => (gone ? undefined : handOver(false))))

  ctx.effect(() => {
    const unregister = web.registerSearchProvider({
      id: 'sextant',
      title: 'Sextant',
      available: () => true,
      search: ({ query, maxResults }, signal) => driver.serve({ query, maxResults }, signal),
    })
    // Where the choice is saved, it stands until every provider has registered.
    if (savesSelection(web)) followSaved(web)
    else void handOver(false)
    return () => {
      gone = true
      void handOver(true)
      unregister()
    }
  })
  host.onChange(ctx, 'settings.json', review)
  // Again once every plugin has loaded, in case one of them took the place.
  whenLoaded(ctx, () => {
    settled = true
    return review()
  })
  return {
    selection,
    review,
    switch(body) {
      host.core.call('takeover.switch', { switch: body, selection: selection() })
      return review()
    },
  }
}
