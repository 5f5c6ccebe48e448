/** The Agent Plugins section of DSH's settings. */

import { type ReactElement, useState } from 'react'
import type { PackageView, PluginPage, PluginSettings } from '#types'
import { addStyle, type Context, fillSlot } from '../dsh.ts'
import { useAction } from '../kit/action.ts'
import { Button, Problem, Switch } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { GROUPS } from './contents.tsx'
import { needsAttention } from './health.ts'
import { holds, Install } from './install.tsx'
import { Package } from './package.tsx'
import css from './plugins.css'
import { type Actions, usePackages } from './state.ts'
import { text } from './text.ts'

const OPTIONS = ['skillsEnabled', 'hooksEnabled', 'mcpEnabled', 'syncOnChange'] as const

interface PageProps {
  page: PluginPage
  settings: PluginSettings
  actions: Actions
}

const wordsOf = (view: PackageView): (string | null)[] =>
  [view, ...GROUPS.flatMap(([list]) => view[list])].flatMap(({ name, description }) => [name, description])

function Packages({ page: { packages, health }, settings, actions }: PageProps): ReactElement {
  const t = text.use()
  const action = useAction()
  const [filter, setFilter] = useState('')
  const [troubledOnly, setTroubledOnly] = useState(false)
  const shown = packages.filter(
    (view) => holds(wordsOf(view), filter) && (!troubledOnly || needsAttention(view, health)),
  )
  return (
    <>
      <div className="sx-pl-row">
        <h3 className="sx-fill">{t.packages}</h3>
        {packages.some(({ source }) => source) && (
          <Button look="quiet" onClick={() => action.run(() => actions.send('POST plugins.updateAll', null))}>
            {t.updateAll}
          </Button>
        )}
      </div>
      <Problem text={action.error} />
      {(packages.length > 1 || filter || troubledOnly) && (
        <div className="sx-pl-row sx-pl-filter">
          <input
            type="search"
            className="sx-input sx-fill"
            aria-label={t.filter}
            placeholder={t.filter}
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
          <label className="sx-hint">
            <input type="checkbox" checked={troubledOnly} onChange={(event) => setTroubledOnly(event.target.checked)} />{' '}
            {t.attention}
          </label>
        </div>
      )}
      {shown.length === 0 && <p className="sx-hint">{packages.length ? t.noMatch : t.none}</p>}
      <ul className="sx-stack">
        {shown.map((view) => (
          <Package key={view.id} {...{ view, health, settings, actions }} />
        ))}
      </ul>
    </>
  )
}

function Options({ page: { stores, command }, settings, actions }: PageProps): ReactElement {
  const t = text.use()
  const action = useAction()
  return (
    <>
      <h3>{t.settings}</h3>
      <div className="sx-card">
        <ul className="sx-stack">
          {OPTIONS.map((option) => (
            <li key={option} className="sx-pl-row">
              <span className="sx-fill">{t.options[option]}</span>
              <Switch
                label={t.options[option]}
                checked={settings[option]}
                onChange={(on) => action.run(() => actions.set(option, on))}
              />
            </li>
          ))}
        </ul>
      </div>
      <Problem text={action.error} />
      <p className="sx-hint">{t.byFolder}</p>
      <pre>{stores.join('\n')}</pre>
      {settings.managedPatch && <p className="sx-hint">{t.patch(settings.managedPatch)}</p>}
      {command && (
        <>
          <p className="sx-hint">{t.byCommand}</p>
          <pre>{command} plugins --help</pre>
        </>
      )}
    </>
  )
}

function Section(): ReactElement {
  const [t, say] = [text.use(), useSay()]
  const [{ view, page, trouble }, actions] = usePackages()
  const action = useAction()
  const settings = view?.settings.plugins
  return (
    <section className="sx-root sx-stack sx-pl" aria-label={t.title}>
      <div className="sx-pl-row">
        <h2 className="sx-fill">{t.title}</h2>
        {settings && (
          <Switch
            label={t.options.enabled}
            checked={settings.enabled}
            onChange={(on) => action.run(() => actions.set('enabled', on))}
          />
        )}
      </div>
      <p className="sx-hint">{settings?.enabled === false ? t.off : settings || trouble ? t.intro : t.loading}</p>
      <Problem text={action.error ?? (trouble && say(trouble.message))} />
      {page?.warnings.map((warning) => (
        <Problem key={warning.en} text={say(warning)} />
      ))}
      {settings && page && (
        <>
          <Install {...{ page, actions }} />
          <Packages {...{ page, settings, actions }} />
          <Options {...{ page, settings, actions }} />
        </>
      )}
    </section>
  )
}

export function mountPlugins(ctx: Context): void {
  addStyle(ctx, css)
  fillSlot(ctx, 'settings.section', { id: 'sextant-plugins', order: 62, label: () => text.now().title }, Section)
}
