/** One package: a line with its switch, which opens to show its servers, skills and problems. */

import { type ReactElement, type ReactNode, useState } from 'react'
import type { PackageView, PluginPage, PluginSettings } from '#types'
import { Button, Switch } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import type { Actions } from './state.ts'
import { text } from './text.ts'

interface PackageProps {
  view: PackageView
  settings: PluginSettings
  health: PluginPage['health']
  actions: Actions
}

interface PartProps {
  label: string
  name: string
  tag?: string
  enabled: boolean
  /** Something above it is off. */
  idle: boolean
  /** Absent until the package is approved. */
  onChange?(enabled: boolean): void
  children: ReactNode
}

function Part({ label, name, tag, enabled, idle, onChange, children }: PartProps): ReactElement {
  return (
    <li className="sx-pl-row" data-idle={onChange && idle}>
      <div className="sx-fill">
        <div className="sx-line">
          {name}
          {tag && <span className="sx-tag">{tag}</span>}
        </div>
        {children}
      </div>
      {onChange && <Switch label={label} checked={enabled} disabled={idle} onChange={onChange} />}
    </li>
  )
}

function Details({ view, settings, health, actions }: PackageProps): ReactElement {
  const t = text.use()
  const flip = (part: { skill: string } | { server: string }): PartProps['onChange'] =>
    view.state === 'approved' ? (enabled) => actions.flip({ package: view.id, ...part, enabled }) : undefined
  return (
    <div className="sx-stack sx-pl-details">
      {view.problems.map(({ effect, file, field, message }) => (
        <p key={`${file} ${field} ${message}`} className="sx-error" data-effect={effect}>
          {t.effects[effect]} · <code>{field ? `${file}, ${field}` : file}</code>: <span lang="en">{message}</span>
        </p>
      ))}
      {view.servers.length > 0 && <h4>{t.options.mcpEnabled}</h4>}
      <ul className="sx-stack">
        {view.servers.map(({ name, serverName, transport, target, details, enabled }) => {
          const onChange = flip({ server: name })
          const now = onChange && view.enabled && enabled ? health[serverName] : undefined
          const idle = !view.enabled || !settings.mcpEnabled
          return (
            <Part
              key={name}
              label={t.server(name)}
              tag={now && t.health[now.state]}
              {...{ name, enabled, idle, onChange }}
            >
              <p className="sx-hint">
                {t.transports[transport]} <code>{[target, ...details].join('\n')}</code>
              </p>
              {now?.error && <p className="sx-error">{now.error.endsWith(' ENOENT') ? t.notFound : now.error}</p>}
            </Part>
          )
        })}
      </ul>
      {view.skills.length > 0 && <h4>{t.options.skillsEnabled}</h4>}
      <ul className="sx-stack">
        {view.skills.map(({ name, description, enabled }) => {
          const idle = !view.enabled || !settings.skillsEnabled
          return (
            <Part key={name} label={t.skill(name)} onChange={flip({ skill: name })} {...{ name, enabled, idle }}>
              <p className="sx-hint">{description}</p>
            </Part>
          )
        })}
      </ul>
      <p className="sx-hint">
        {view.source ? t.source : t.folder} <code>{view.source ?? view.folder}</code>
      </p>
      {view.state === 'waiting' && (
        <div className="sx-pl-row">
          <p className="sx-hint sx-fill">{t.consent}</p>
          <Button look="primary" onClick={() => actions.approve({ package: view.id, stamp: view.stamp })}>
            {t.approve}
          </Button>
        </div>
      )}
    </div>
  )
}

export function Package(props: PackageProps): ReactElement {
  const { view, health, actions } = props
  const t = text.use()
  const [open, setOpen] = useState(view.state === 'rejected')
  const failures = view.servers.filter((server) => view.state === 'approved' && health[server.serverName]?.error)
  const problems = view.problems.length + failures.length
  const state = { approved: '', rejected: t.rejected, waiting: view.changed ? t.changed : t.waiting }[view.state]
  const facts = [
    view.state !== 'rejected' && t.counts(view.skills.length, view.servers.length),
    problems > 0 && t.problems(problems),
  ]
  return (
    <li className="sx-card">
      <div className="sx-pl-row">
        <button type="button" className="sx-pl-head sx-fill" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="chevron" />
          <span className="sx-line">
            <b>{view.name}</b>
            {view.version && <span className="sx-hint">{view.version}</span>}
            {view.project && <span className="sx-tag">{t.project}</span>}
            {state && (
              <span className="sx-tag" data-state={view.state}>
                {state}
              </span>
            )}
          </span>
          {view.description && <span className="sx-hint sx-pl-about">{view.description}</span>}
          <span className="sx-hint">{facts.filter(Boolean).join(' · ')}</span>
        </button>
        {view.state === 'waiting' && !open && <Button onClick={() => setOpen(true)}>{t.review}</Button>}
        {view.state === 'approved' && (
          <Switch
            label={view.name}
            checked={view.enabled}
            onChange={(enabled) => actions.flip({ package: view.id, enabled })}
          />
        )}
      </div>
      {open && <Details {...props} />}
    </li>
  )
}
