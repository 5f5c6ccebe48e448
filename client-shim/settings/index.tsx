/** Puts the settings on our row of the Plugins page where DSH has one, else in its settings dialog. */

import { type ReactElement, useEffect, useState } from 'react'
import type { SearchState } from '#types'
import { addStyle, type Context, fillSlot, unlessSlot } from '../dsh.ts'
import { api } from '../kit/api.ts'
import { onSettingsSaved } from '../kit/news.ts'
import { isServing, localName, searchText, servingText } from '../search/text.ts'
import { SettingsPage } from './page.tsx'
import css from './settings.css'
import { settingsText } from './text.ts'

const NAMES_SHOWN = 2

/** One line. It is shown whenever the plugins are listed, so it loads no wasm. */
function Summary(): ReactElement | null {
  const t = settingsText.use()
  const { noEngine } = searchText.use()
  const [state, setState] = useState<SearchState>()
  useEffect(() => {
    // Without the host there is nothing to summarise; the page itself says why.
    const read = (): void => void api('GET state', null).then(setState, () => {})
    read()
    return onSettingsSaved(read)
  }, [])
  if (!state) return null
  const names = state.engines.filter(({ leftOut }) => !leftOut).map(({ name }) => localName(name))
  const chain = (names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), '…'] : names).join(' → ') || noEngine
  return (
    <span>
      {state.settings.search.enabled ? chain : t.searchOff} · {isServing(state) ? t.serving : servingText(state)}
    </span>
  )
}

export function mountSettings(ctx: Context): void {
  addStyle(ctx, css)
  fillSlot(ctx, 'plugins.row.config', { key: 'dsh-sextant#sextant' }, ({ view }: { view: 'summary' | 'page' }) =>
    view === 'summary' ? <Summary /> : <SettingsPage />,
  )
  unlessSlot(ctx, 'plugins.row.config', () =>
    fillSlot(ctx, 'settings.section', { id: 'sextant', order: 60, label: () => 'Sextant' }, SettingsPage),
  )
}
