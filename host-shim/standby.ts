/**
 * The bundle's second row. The bundle selects Sextant even when its main row is disabled, and every search would then
 * fail for want of a provider. In that one case, this hands `web_search` back. It loads the core only then.
 */

import type { Context } from './cordis.ts'
import { select, selectionOf, type Web, whenLoaded } from './search/web.ts'

export const name = 'sextant-standby'

export function apply(ctx: Context): void {
  ctx.inject(['web'], (ctx) => {
    const web = ctx.get<Web>('web') as Web
    const handBack = async (): Promise<void> => {
      const selection = selectionOf(ctx, web, true)
      if (!selection.settled || selection.serving !== 'sextant' || selection.registered.includes('sextant')) return
      const { Core, here }: typeof import('./index.ts') = await import(new URL('host.js', import.meta.url).href)
      const handover = new Core(here({})).call('takeover.review', {
        selection: selectionOf(ctx, web, true),
        leaving: true,
      })
      if (handover && !web.searchProviders?.has('sextant')) select(web, handover.to)
    }
    whenLoaded(ctx, () => handBack().catch((error) => ctx.logger('sextant').warn('%s', error)))
  })
}
