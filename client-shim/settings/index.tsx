/** Puts the settings on our pages under Plugins where DSH has those, else in its settings dialog. */

import type { ReactElement } from 'react'
import { addStyle, type Context, fillSlot, sectionOpener, unlessSlot } from '../dsh.ts'
import { say } from '../kit/text.ts'
import { useStore } from '../search/store.ts'
import { isServing, searchText, servingText } from '../search/text.ts'
import { SettingsPage } from './page.tsx'
import css from './settings.css'
import { settingsText } from './text.ts'

const PACKAGE = 'dsh-sextant'
const PACKAGES_SECTION = 'sextant-plugins'
const NAMES_SHOWN = 2

/** The engines in use, and who serves `web_search`. */
function Summary(): ReactElement | null {
  const t = settingsText.use()
  const { noEngine } = searchText.use()
  const state = useStore().loaded?.state
  // Without the host there is nothing to summarise; the page itself says why.
  if (!state) return null
  const names = state.engines.filter(({ leftOut }) => !leftOut).map(({ name }) => say(name))
  const chain = (names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), '…'] : names).join(' → ') || noEngine
  return (
    <span className="sx-root sx-hint sx-summary">
      {state.settings.search.enabled ? chain : t.searchOff} · {isServing(state) ? t.serving : servingText(state)}
    </span>
  )
}

/** What a page under Plugins is about: a package, one of its rows, or a plugin of DSH's. */
interface Subject {
  pkg?: { name: string }
}

export function mountSettings(ctx: Context): void {
  addStyle(ctx, css)
  const page = (): ReactElement => {
    const open = sectionOpener(ctx)
    return <SettingsPage openPackages={open && (() => open(PACKAGES_SECTION))} />
  }
  // DSH shows a row's own summary view only in place of a description, and we have one. So it goes beside the title.
  fillSlot(ctx, 'plugins.detail.badge', { id: 'sextant' }, ({ subject }: { subject: Subject }) =>
    subject.pkg?.name === PACKAGE ? <Summary /> : null,
  )
  fillSlot(ctx, 'plugins.bundle.config', { key: PACKAGE }, page)
  fillSlot(ctx, 'plugins.row.config', { key: `${PACKAGE}#sextant` }, ({ view }: { view: 'summary' | 'page' }) =>
    view === 'summary' ? <Summary /> : page(),
  )
  unlessSlot(ctx, 'plugins.row.config', () =>
    fillSlot(ctx, 'settings.section', { id: 'sextant', order: 60, label: () => 'Sextant' }, page),
  )
}
