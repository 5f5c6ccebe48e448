/** One package: a line with its switch, which opens to show its contents and what can be done with it. */

import { type ReactElement, useState } from 'react'
import type { InstallRequest, PackageView, PluginSettings, PluginSwitch } from '#types'
import { type Action, useAction } from '../kit/action.ts'
import { Button, Problem, Switch } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { Consent, Contents, GROUPS, type Stored } from './contents.tsx'
import { type Health, troubles } from './health.ts'
import { useDrafts } from './keys.tsx'
import { SourceForm } from './source.tsx'
import type { Actions } from './state.ts'
import { text } from './text.ts'

interface PackageProps {
  view: PackageView
  settings: PluginSettings
  health: Health
  actions: Actions
}

function Removal({
  view,
  actions,
  action,
  onCancel,
}: PackageProps & { action: Action; onCancel(): void }): ReactElement {
  const t = text.use()
  const [purge, setPurge] = useState(false)
  const remove = async (): Promise<void> => {
    const request = { package: view.id, purge, confirmed: view.edited }
    // After a refusal the question stays, and tells of any edit that was found.
    if (await action.run(() => actions.send('POST plugins.uninstall', request))) onCancel()
  }
  return (
    <>
      <p className="sx-error" data-tone="warning">
        {view.source ? (view.edited ? t.removeEdited : t.removeAsk) : t.revokeAsk}
      </p>
      {view.servers.length + view.hooks.length > 0 && (
        <label className="sx-hint">
          <input type="checkbox" checked={purge} onChange={(event) => setPurge(event.target.checked)} /> {t.purge}
        </label>
      )}
      <div className="sx-pl-row sx-pl-buttons">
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
  // Each opens below the buttons, which stay where they are.
  const [panel, setPanel] = useState<'source' | 'removal'>()
  const { id, stamp } = view
  const stored: Stored = {
    settings,
    health,
    saveKey: (key) => action.run(() => actions.send('POST plugins.key', { package: id, ...key })),
    refresh: actions.refresh,
  }
  const flip = (choice: PluginSwitch): void =>
    void action.run(() => actions.send('POST plugins.switch', { package: id, ...choice }))
  const update = (request: InstallRequest): void =>
    void action.run(() => actions.send('POST plugins.install', { update: id, ...request }))
  const approve = async (): Promise<void> => {
    await actions.send('POST plugins.approve', { package: id, stamp })
    await drafts.saveAll(actions, id)
  }
  return (
    <div className="sx-stack sx-pl-details">
      {view.unreviewed && (
        <p className="sx-error" data-tone="warning">
          {t.unreviewed}
        </p>
      )}
      <Contents {...{ view, drafts, flip, stored }} />
      {(view.state === 'waiting' || view.unreviewed) && (
        <Consent view={view}>
          <Button look="primary" disabled={action.busy} onClick={() => action.run(approve)}>
            {t.approve}
          </Button>
        </Consent>
      )}
      <div className="sx-pl-row sx-pl-buttons">
        {view.source && (
          <>
            <Button onClick={() => update({})}>{t.update}</Button>
            <Button
              look="quiet"
              aria-expanded={panel === 'source'}
              onClick={() => setPanel(panel === 'source' ? undefined : 'source')}
            >
              {t.otherSource}
            </Button>
          </>
        )}
        {(view.source || view.state === 'approved') && (
          <Button look="quiet" onClick={() => setPanel('removal')}>
            {view.source ? t.remove : t.revoke}
          </Button>
        )}
        {view.edited && (
          <Button look="quiet" onClick={() => update({ restore: true })}>
            {t.restore}
          </Button>
        )}
      </div>
      {panel === 'source' && (
        <SourceForm
          isKnown
          label={t.newSource}
          placeholder={t.newSource}
          submit={t.fetch}
          busy={action.busy}
          onSubmit={update}
        />
      )}
      {panel === 'removal' && <Removal {...props} onCancel={() => setPanel(undefined)} />}
    </div>
  )
}

export function Package(props: PackageProps): ReactElement {
  const { view, health, actions } = props
  const t = text.use()
  const action = useAction()
  const [open, setOpen] = useState(view.state === 'rejected')
  const state = {
    approved: view.unreviewed ? t.partlyWaiting : '',
    rejected: t.rejected,
    waiting: view.changed ? t.changed : t.waiting,
  }[view.state]
  const problems = view.state === 'rejected' ? 0 : troubles(view, health)
  const counts = GROUPS.filter(([list]) => view[list].length > 0).map(([list]) => t.counts[list](view[list].length))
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
              <span className="sx-tag" data-tone={view.state === 'rejected' ? 'rejected' : 'warning'}>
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
            <span className="sx-hint">{[...counts, t.layouts[view.layout]].join(' · ')}</span>
          )}
        </button>
        {view.state === 'waiting' && <Button onClick={() => setOpen(true)}>{t.review}</Button>}
        {view.state === 'approved' && <Switch label={view.name} checked={view.enabled} onChange={flip} />}
      </div>
      {open && <Details {...props} action={action} />}
      <div className="sx-pl-alert">
        <Problem text={action.error} />
      </div>
    </li>
  )
}
