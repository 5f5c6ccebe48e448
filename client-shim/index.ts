/** The plugin as DSH's page loads it. */

import { addStyle, type Context, fillSlot } from './dsh.ts'
import { guardClicks } from './kit/clicks.ts'
import css from './kit/kit.css'
import { followLocale } from './kit/text.ts'
import { Unsaved } from './kit/unsaved.tsx'
import { mountModes } from './modes/index.tsx'
import { mountPlugins } from './plugins/index.tsx'
import { mountQuestions } from './questions/index.tsx'
import { mountSearch } from './search/index.tsx'
import { mountSettings } from './settings/index.tsx'

export const inject = ['slots', 'locale']

export function apply(ctx: Context): void {
  followLocale(ctx)
  addStyle(ctx, css)
  guardClicks(ctx)
  fillSlot(ctx, 'shell.overlay', { id: 'sextant-unsaved' }, Unsaved)
  for (const mount of [mountModes, mountSearch, mountSettings, mountQuestions, mountPlugins]) {
    try {
      mount(ctx)
    } catch (error) {
      console.warn('dsh-sextant: a part of the page could not be added', error)
    }
  }
}
