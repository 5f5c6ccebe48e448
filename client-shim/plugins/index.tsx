/** The Agent Plugins section of DSH's settings. */

import { type ReactElement, useState } from 'react'
import type { PackageView, PluginPage, PluginSettings } from '#types'
import { addStyle, type Context, fillSlot } from '../dsh.ts'
import { Button, Switch } from '../kit/controls.tsx'
import { Package } from './package.tsx'
import css from './plugins.css'
import { type Actions, usePackages } from './state.ts'
import { text } from './text.ts'

const OPTIONS = ['enabled', 'skillsEnabled', 'mcpEnabled', 'syncOnChange'] as const
/** From this many packages on, there is a filter. */
const MANY = 8
/** Installing into DSH does not put the command on PATH. */
const CLI = 'dsh plugin --profile web exec dsh-sextant'
const COMMANDS = ['install SOURCE', 'update NAME', 'uninstall NAME'].map((words) => `${CLI} plugins ${words}`)

const matches = (view: PackageView, filter: string): boolean =>
  [view, ...view.skills, ...view.servers].some(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()))

function Packages(props: { page: PluginPage; settings: PluginSettings; actions: Actions }): ReactElement {
  const { page, settings, actions } = props
  const t = text.use()
  const [filter, setFilter] = useState('')
  const shown = page.packages.filter((view) => matches(view, filter))
  return (
    <>
      <div className="sx-pl-row">
        <h3 className="sx-fill">{t.packages}</h3>
        <Button look="quiet" onClick={actions.refresh}>
          {t.refresh}
        </Button>
      </div>
      {page.warnings.map((warning) => (
        <p key={warning} className="sx-error" lang="en">
          {warning}
        </p>
      ))}
      {(page.packages.length >= MANY || filter) && (
        <input
          type="search"
          className="sx-input"
          aria-label={t.filter}
          placeholder={t.filter}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      {shown.length === 0 && <p className="sx-hint">{filter ? t.noMatch : t.none}</p>}
      <ul className="sx-stack">
        {shown.map((view) => (
          <Package key={view.id} health={page.health} {...{ view, settings, actions }} />
        ))}
      </ul>
      <h3>{t.add}</h3>
      <p className="sx-hint">{t.byFolder}</p>
      <pre>{page.stores.join('\n')}</pre>
      <p className="sx-hint">{t.byCommand}</p>
      <pre>{COMMANDS.join('\n')}</pre>
      {settings.managedPatch && (
        <>
          <p className="sx-hint">{t.patch(settings.managedPatch)}</p>
          <pre>{CLI} config unset plugins.managedPatch</pre>
        </>
      )}
    </>
  )
}

function Section(): ReactElement {
  const t = text.use()
  const [{ view, page, error }, actions] = usePackages()
  const settings = view?.settings.plugins
  const known: Record<string, string> = { OFFLINE: t.offline, CHANGED: t.stale }
  return (
    <section className="sx-root sx-stack sx-pl" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p className="sx-hint">{settings || error ? t.intro : t.loading}</p>
      {error && (
        <p className="sx-error sx-pl-alert" role="alert">
          {known[error.code] ?? error.message}
        </p>
      )}
      {settings && (
        <div className="sx-card">
          <ul className="sx-stack">
            {OPTIONS.map((option) => {
              const idle = option !== 'enabled' && !settings.enabled
              const label = t.options[option]
              return (
                <li key={option} className="sx-pl-row" data-idle={idle}>
                  <span className="sx-fill">{label}</span>
                  <Switch
                    label={label}
                    checked={settings[option]}
                    disabled={idle}
                    onChange={(on) => actions.set(option, on)}
                  />
                </li>
              )
            })}
          </ul>
        </div>
      )}
      {settings && page && <Packages {...{ page, settings, actions }} />}
    </section>
  )
}

export function mountPlugins(ctx: Context): void {
  addStyle(ctx, css)
  fillSlot(ctx, 'settings.section', { id: 'sextant-plugins', order: 62, label: () => text.now().title }, Section)
}
