/** The install box, and the install that is under way: its progress, a marketplace's list, or the review. */

import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import type { InstallPreview, InstallProgress, PluginChoice, PluginPage } from '#types'
import { type Action, useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { Changes, Contents } from './contents.tsx'
import { useDrafts } from './keys.tsx'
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

function Review({ preview, actions, action }: StepProps & { preview: InstallPreview }): ReactElement {
  const [t, say] = [text.use(), useSay()]
  const { package: view, replaces, changes, warning } = preview
  const drafts = useDrafts()
  const install = async (): Promise<void> => {
    await actions.send('POST plugins.commit', { stamp: view.stamp })
    await drafts.saveAll(actions, view.id)
  }
  return (
    <>
      <div className="sx-line">
        <b>{view.name}</b>
        <span className="sx-hint">{[replaces?.version, view.version].filter(Boolean).join(' → ')}</span>
        <span className="sx-tag">{t.layouts[view.layout]}</span>
      </div>
      {view.description && <p className="sx-hint">{view.description}</p>}
      <Changes heading={t.sinceInstall} changes={changes} />
      <Contents view={view} drafts={drafts} />
      {warning && (
        <p className="sx-error" data-tone="warning">
          {say(warning)}
        </p>
      )}
      <div className="sx-pl-row sx-pl-alert">
        <p className="sx-hint sx-fill">{t.consent}</p>
        <Button look="primary" disabled={action.busy} onClick={() => action.run(install)}>
          {replaces ? t.approveUpdate : t.approveInstall}
        </Button>
      </div>
    </>
  )
}

export function Install({ page: { install, outcome }, actions }: { page: PluginPage; actions: Actions }): ReactElement {
  const [t, say] = [text.use(), useSay()]
  const action = useAction()
  const [source, setSource] = useState('')
  const box = useRef<HTMLDivElement>(null)
  // An update or a removal is begun far down the list, and a review is read from its top.
  const news = [install?.label, install?.preview?.package.stamp, outcome?.en].join('')
  useEffect(() => void (news && box.current?.scrollIntoView({ block: 'start' })), [news])

  const begin = (event: FormEvent): void => {
    event.preventDefault()
    if (source.trim()) void action.run(() => actions.send('POST plugins.install', { source }))
  }
  const cancel = (): void => void action.run(() => actions.send('POST plugins.cancel', null))
  const back = (): void => void action.run(() => actions.send('POST plugins.choose', {}))
  const isListing = !install?.progress && !install?.preview
  return (
    <div ref={box} className="sx-stack sx-pl-install">
      <form className="sx-pl-row" onSubmit={begin}>
        <input
          className="sx-input"
          aria-label={t.sourceLabel}
          placeholder={t.sourceHint}
          spellCheck={false}
          value={source}
          onChange={(event) => setSource(event.target.value)}
        />
        <Button type="submit" look="primary" disabled={!source.trim() || action.busy}>
          {t.install}
        </Button>
      </form>
      <p className="sx-hint">{t.accepts}</p>
      {outcome && (
        <div className="sx-pl-row">
          <p className="sx-error sx-fill" data-tone="good" role="status">
            {say(outcome)}
          </p>
          {!install && (
            <Button look="quiet" onClick={cancel}>
              {t.dismiss}
            </Button>
          )}
        </div>
      )}
      {install && (
        <div className="sx-card sx-stack">
          <div className="sx-pl-row">
            <code className="sx-fill">{install.label}</code>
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
            <Review key={install.preview.package.stamp} preview={install.preview} {...{ actions, action }} />
          )}
        </div>
      )}
      <div className="sx-pl-alert">
        <Problem text={action.error} />
      </div>
    </div>
  )
}
