/** The install box, and the install that is under way: its progress, a marketplace's list, or the review. */

import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { InstallPreview, InstallProgress, PluginChoice, PluginPage, PluginSwitch } from '#types'
import { type Action, useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { Changes } from './changes.tsx'
import { Consent, Contents } from './contents.tsx'
import { useDrafts } from './keys.tsx'
import { Outcome } from './outcome.tsx'
import { SourceForm } from './source.tsx'
import type { Actions } from './state.ts'
import { text } from './text.ts'

interface StepProps {
  actions: Actions
  action: Action
}

export const holds = (texts: (string | null)[], filter: string): boolean =>
  texts.some((text) => text?.toLowerCase().includes(filter.trim().toLowerCase()))

function Progress({ activity, done, total }: InstallProgress): ReactElement {
  const t = text.use()
  const label = t.activities[activity]
  return (
    <p className="sx-hint sx-pl-row">
      <span>
        {label} {activity === 'download' ? done > 0 && `${(done / 1e6).toFixed(1)} MB` : total && `${done} / ${total}`}
      </span>
      <progress className="sx-fill" aria-label={label} value={total && done} max={total} />
    </p>
  )
}

function Choices({
  plugins,
  hidden,
  actions,
  action,
}: StepProps & { plugins: PluginChoice[]; hidden: boolean }): ReactElement {
  const t = text.use()
  const [filter, setFilter] = useState('')
  const shown = plugins.filter(({ name, description }) => holds([name, description], filter))
  return (
    <div className="sx-stack" hidden={hidden}>
      <p className="sx-hint">{t.marketplace(plugins.length)}</p>
      <input
        type="search"
        className="sx-input"
        aria-label={t.filterPlugins}
        placeholder={t.filterPlugins}
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      {shown.length === 0 && <p className="sx-hint">{t.noMatch}</p>}
      <ul className="sx-stack sx-pl-scroll">
        {shown.map(({ name, description, repository, installed }) => (
          <li key={name} className="sx-pl-row">
            <div className="sx-fill">
              <div className="sx-line">
                {name}
                {installed && <span className="sx-tag">{t.installed}</span>}
              </div>
              <p className="sx-hint">{description}</p>
              {repository && <code className="sx-hint">{repository}</code>}
            </div>
            <Button
              aria-label={t.reviewNamed(name)}
              onClick={() => action.run(() => actions.send('POST plugins.choose', { plugin: name }))}
            >
              {t.review}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  )
}

function Review({
  preview,
  isQueued,
  actions,
  action,
}: StepProps & { preview: InstallPreview; isQueued: boolean }): ReactElement {
  const [t, say] = [text.use(), useSay()]
  const { package: view, replaces, changes, warning, restores } = preview
  const { stamp } = view
  const drafts = useDrafts()
  const install = async (): Promise<void> => {
    await actions.send('POST plugins.commit', { stamp })
    await drafts.saveAll(actions, view.id)
  }
  const flip = (choice: PluginSwitch): void =>
    void action.run(() => actions.send('POST plugins.switch', { staged: stamp, ...choice }))
  const isEmpty = view.notes.some(({ code }) => code === 'plugins.nothing_usable')
  const yes = restores ? t.approveRestore : replaces ? t.approveUpdate : isEmpty ? t.installAnyway : t.approveInstall
  return (
    <>
      <div className="sx-line">
        <b>{view.name}</b>
        <span className="sx-hint">{[...new Set([replaces?.version, view.version])].filter(Boolean).join(' → ')}</span>
        <span className="sx-tag">{t.layouts[view.layout]}</span>
      </div>
      {view.description && <p className="sx-hint">{view.description}</p>}
      <Changes heading={t.sinceInstall} changes={changes} />
      <Contents {...{ view, drafts, flip }} />
      {warning && (
        <p className="sx-error" data-tone="warning">
          {say(warning)}
        </p>
      )}
      <Consent view={view}>
        <Button look={isEmpty ? 'plain' : 'primary'} disabled={action.busy} onClick={() => action.run(install)}>
          {yes}
        </Button>
        {isQueued && (
          <Button onClick={() => action.run(() => actions.send('POST plugins.skip', { stamp }))}>{t.skip}</Button>
        )}
      </Consent>
    </>
  )
}

export function Install({ page, actions }: { page: PluginPage; actions: Actions }): ReactElement {
  const { install, outcome, outcomes } = page
  const [t, say] = [text.use(), useSay()]
  const action = useAction()
  const box = useRef<HTMLDivElement>(null)
  // An update or a removal is begun far down the list, and a review is read from its top.
  const news = [install?.label, install?.preview?.package.stamp, outcome?.en].join('')
  useEffect(() => void (news && box.current?.scrollIntoView({ block: 'start' })), [news])

  const cancel = (): void => void action.run(() => actions.send('POST plugins.cancel', null))
  const back = (): void => void action.run(() => actions.send('POST plugins.choose', {}))
  const isListing = !install?.progress && !install?.preview
  return (
    <div ref={box} className="sx-stack sx-pl-install">
      <SourceForm
        label={t.sourceLabel}
        placeholder={t.sourceHint}
        submit={t.install}
        busy={action.busy}
        onSubmit={(request) => action.run(() => actions.send('POST plugins.install', request))}
      />
      <p className="sx-hint">{t.accepts}</p>
      {outcomes.map((outcome) => (
        <Outcome key={outcome.said.en} {...{ outcome, page }} refresh={actions.refresh} />
      ))}
      {outcome && !install && (
        <div>
          <Button look="quiet" onClick={cancel}>
            {t.dismiss}
          </Button>
        </div>
      )}
      {install && (
        <div className="sx-card sx-stack">
          <div className="sx-pl-row sx-pl-buttons">
            <code className="sx-fill sx-pl-label">{install.label}</code>
            {Boolean(install.remaining) && <span className="sx-hint">{t.remaining(install.remaining ?? 0)}</span>}
            {install.plugins && !isListing && (
              <Button look="quiet" onClick={back}>
                {t.back}
              </Button>
            )}
            <Button look="quiet" onClick={cancel}>
              {isListing ? t.dismiss : t.cancel}
            </Button>
          </div>
          <Problem text={install.error && say(install.error)} />
          {install.progress && <Progress {...install.progress} />}
          {install.plugins && <Choices plugins={install.plugins} hidden={!isListing} {...{ actions, action }} />}
          {install.preview && (
            <Review
              key={install.preview.package.stamp}
              preview={install.preview}
              isQueued={install.remaining !== undefined}
              {...{ actions, action }}
            />
          )}
        </div>
      )}
      <div className="sx-pl-alert">
        <Problem text={action.error} />
      </div>
    </div>
  )
}
