/** One package: a line with its switch, which opens to show its contents and what can be done with it. */

import { type ReactElement, useState } from 'react'
import type { PackageView, PluginPage, PluginSettings, ServerHealth, ServerView } from '#types'
import { type Action, useAction } from '../kit/action.ts'
import { Button, Problem, Switch } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { Contents, type Controls } from './contents.tsx'
import { useDrafts } from './keys.tsx'
import type { Actions } from './state.ts'
import { text } from './text.ts'

interface PackageProps {
  view: PackageView
  settings: PluginSettings
  health: PluginPage['health']
  actions: Actions
}

const healthOf = (view: PackageView, server: ServerView, health: PluginPage['health']): ServerHealth | undefined =>
  view.state === 'approved' && view.enabled && server.enabled ? health[server.serverName] : undefined

/** What is left out, and the servers that do not run. Warnings are not counted. */
const troubles = (view: PackageView, health: PluginPage['health']): number =>
  view.problems.filter(({ effect }) => effect !== 'warning').length +
  view.servers.filter((server) => healthOf(view, server, health)?.error).length

export const needsAttention = (view: PackageView, health: PluginPage['health']): boolean =>
  view.state !== 'approved' || troubles(view, health) > 0

function Removal({
  view,
  actions,
  action,
  onCancel,
}: PackageProps & { action: Action; onCancel(): void }): ReactElement {
  const t = text.use()
  const [purge, setPurge] = useState(false)
  const remove = async (): Promise<void> => {
    await action.run(() => actions.send('POST plugins.uninstall', { package: view.id, purge, confirmed: view.edited }))
    onCancel()
  }
  return (
    <>
      <p className="sx-error" data-tone="warning">
        {view.source ? (view.edited ? t.removeEdited : t.removeAsk) : t.revokeAsk}
      </p>
      <div className="sx-pl-row sx-pl-buttons">
        {view.servers.length > 0 && (
          <label className="sx-hint sx-fill">
            <input type="checkbox" checked={purge} onChange={(event) => setPurge(event.target.checked)} /> {t.purge}
          </label>
        )}
        <Button look="primary" disabled={action.busy} onClick={remove}>
          {view.source ? t.removeNamed(view.name) : t.revoke}
        </Button>
        <Button onClick={onCancel}>{t.cancel}</Button>
      </div>
    </>
  )
}

function Details(props: PackageProps & { action: Action }): ReactElement {
  const { view, settings, health, actions, action } = props
  const t = text.use()
  const drafts = useDrafts()
  const [removing, setRemoving] = useState(false)
  const { id, stamp } = view
  const controls: Controls = {
    idle: { skills: !view.enabled || !settings.skillsEnabled, servers: !view.enabled || !settings.mcpEnabled },
    healthOf: (server) => healthOf(view, server, health),
    flip: (choice) => action.run(() => actions.send('POST plugins.switch', { package: id, ...choice })),
    saveKey: (key) => action.run(() => actions.send('POST plugins.key', { package: id, ...key })),
    restart: ({ serverName }) => action.run(() => actions.send('POST plugins.restart', { server: serverName })),
  }
  const approve = async (): Promise<void> => {
    await actions.send('POST plugins.approve', { package: id, stamp })
    await drafts.saveAll(actions, id)
  }
  return (
    <div className="sx-stack sx-pl-details">
      <Contents {...{ view, drafts, controls }} />
      {view.state === 'waiting' && <p className="sx-hint">{t.consent}</p>}
      {removing ? (
        <Removal {...props} onCancel={() => setRemoving(false)} />
      ) : (
        <div className="sx-pl-row sx-pl-buttons">
          {(view.source || view.state === 'approved') && (
            <Button look="quiet" onClick={() => setRemoving(true)}>
              {view.source ? t.remove : t.revoke}
            </Button>
          )}
          {view.source && (
            <Button onClick={() => action.run(() => actions.send('POST plugins.install', { update: id }))}>
              {t.update}
            </Button>
          )}
          {view.state === 'waiting' && (
            <Button look="primary" disabled={action.busy} onClick={() => action.run(approve)}>
              {t.approve}
            </Button>
          )}
        </div>
      )}
    </div>
  )
}

export function Package(props: PackageProps): ReactElement {
  const { view, health, actions } = props
  const t = text.use()
  const action = useAction()
  const [open, setOpen] = useState(view.state === 'rejected')
  const state = { approved: '', rejected: t.rejected, waiting: view.changed ? t.changed : t.waiting }[view.state]
  const problems = view.state === 'rejected' ? 0 : troubles(view, health)
  const flip = (enabled: boolean): void =>
    void action.run(() => actions.send('POST plugins.switch', { package: view.id, enabled }))
  return (
    <li className="sx-card sx-stack">
      <div className="sx-pl-row">
        <button type="button" className="sx-pl-head sx-fill" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="chevron" />
          <span className="sx-line">
            <b>{view.name}</b>
            {view.version && <span className="sx-hint">{view.version}</span>}
            {view.project && <span className="sx-tag">{t.project}</span>}
            {state && (
              <span className="sx-tag" data-tone={view.state === 'waiting' ? 'warning' : 'rejected'}>
                {state}
              </span>
            )}
            {problems > 0 && (
              <span className="sx-tag" data-tone="warning">
                {t.problems(problems)}
              </span>
            )}
          </span>
          {view.description && <span className="sx-hint sx-pl-about">{view.description}</span>}
          {view.state !== 'rejected' && (
            <span className="sx-hint">
              {t.counts(view.skills.length, view.servers.length)} · {t.layouts[view.layout]}
            </span>
          )}
        </button>
        {view.state === 'waiting' && !open && <Button onClick={() => setOpen(true)}>{t.review}</Button>}
        {view.state === 'approved' && <Switch label={view.name} checked={view.enabled} onChange={flip} />}
      </div>
      {open && <Details {...props} action={action} />}
      <div className="sx-pl-alert">
        <Problem text={action.error} />
      </div>
    </li>
  )
}
