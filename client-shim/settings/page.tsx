/** The settings page. Every change is saved as it is made. */

import type { ReactElement } from 'react'
import type { SearchState, Settings } from '#types'
import { Button, Switch } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Note, Status, Trouble } from '../search/status.tsx'
import { proxyFinding, store, useStore } from '../search/store.ts'
import { isServing, servingText } from '../search/text.ts'
import { Chain } from './chain.tsx'
import { ChoiceRow, Row, SwitchRow } from './fields.tsx'
import { Network, PROXY_FIELD } from './network.tsx'
import { Searching } from './searching.tsx'
import { settingsText } from './text.ts'

/** The switches show who really serves, so that they can be switched on when the configuration names another provider. */
function Takeover({ state }: { state: SearchState }): ReactElement {
  const t = settingsText.use()
  const { search, reader } = state.settings
  const tools = [
    { tool: 'search', title: t.takeover, on: isServing(state), usable: search.enabled },
    { tool: 'fetch', title: t.takeoverFetch, on: state.fetching === 'sextant', usable: reader.enabled },
  ] as const
  return (
    <>
      {tools.map(({ tool, title, on, usable }) => (
        <Row
          key={tool}
          about={[
            title,
            <Status key={tool} tone={on ? 'good' : 'idle'}>
              {servingText(state, `web_${tool}`)}
            </Status>,
          ]}
        >
          {({ run }) => (
            <Switch
              label={title}
              checked={on}
              disabled={!usable}
              onChange={(enabled) => run(() => store.post('POST takeover', { enabled, tool }))}
            />
          )}
        </Row>
      ))}
      {state.takeoverFailures.map((failure) => (
        <Note key={failure.en} tone="bad" text={say(failure)} />
      ))}
    </>
  )
}

function BingOnly({ on }: { on: boolean }): ReactElement {
  const t = settingsText.use()
  return (
    <Row about={t.bingOnly}>
      {({ run }) => (
        <Switch
          label={t.bingOnly[0]}
          checked={on}
          onChange={(on) => run(() => store.post('POST engines', { kind: 'bingOnly', on }))}
        />
      )}
    </Row>
  )
}

/** It stands below the engines, because its length changes with their switches. */
function Audience({ state }: { state: SearchState }): ReactElement {
  const t = settingsText.use()
  const { search, reader } = state.settings
  const visits = search.enabled && reader.enabled && reader.passages
  return <Row about={[t.privacy, `${say(state.audience)}${visits ? t.visits : ''}`]}>{() => null}</Row>
}

function Features({ settings: { search, reader, modes, questions, plugins } }: { settings: Settings }): ReactElement {
  const t = settingsText.use()
  return (
    <div>
      <h3>{t.features}</h3>
      <SwitchRow about={t.search} path="search.enabled" value={search.enabled} />
      <SwitchRow about={t.reader} path="reader.enabled" value={reader.enabled} />
      {reader.enabled && (
        <div className="sx-nested">
          <SwitchRow about={t.passages} path="reader.passages" value={reader.passages} />
          <SwitchRow about={t.render} path="reader.render" value={reader.render} />
        </div>
      )}
      <SwitchRow about={t.modes} path="modes.enabled" value={modes.enabled} />
      <SwitchRow about={t.questions} path="questions.enabled" value={questions.enabled} />
      {questions.enabled && (
        <div className="sx-nested">
          <SwitchRow about={t.nativeCard} path="questions.nativeCard" value={questions.nativeCard} />
          <SwitchRow about={t.detect} path="questions.detect" value={questions.detect} />
          {questions.detect && (
            <ChoiceRow
              about={t.classifier}
              path="questions.classifier"
              value={questions.classifier}
              names={t.classifiers}
            />
          )}
        </div>
      )}
      <SwitchRow about={t.plugins} path="plugins.enabled" value={plugins.enabled} />
    </div>
  )
}

/** The packages are managed in DSH's settings, where nobody would look for them who has just installed Sextant. */
function Packages({ open }: { open: (() => void) | undefined }): ReactElement {
  const t = settingsText.use()
  return <Row about={t.packages}>{() => open && <Button onClick={open}>{t.openPackages}</Button>}</Row>
}

/** Without `openPackages`, the way there is only described. */
export function SettingsPage({ openPackages }: { openPackages?(): void }): ReactElement {
  const t = settingsText.use()
  const snapshot = useStore()
  const { loaded, findings } = snapshot
  // What would be shown then is only the defaults.
  const isUsable = loaded && !(loaded.state.unreadable && loaded.state.halted)
  const proxy = isUsable ? proxyFinding(snapshot) : undefined
  return (
    <div className="sx-root sx-settings sx-stack">
      <Trouble {...snapshot} findings={findings.filter((finding) => finding !== proxy)} />
      {proxy?.level === 'error' && (
        <Note tone="bad" text={t.proxyFails}>
          <button type="button" className="sx-link" onClick={() => document.getElementById(PROXY_FIELD)?.focus()}>
            {t.toProxy}
          </button>
        </Note>
      )}
      {isUsable && (
        <>
          <div>
            <Takeover state={loaded.state} />
            <BingOnly on={loaded.state.settings.search.bingOnly} />
            <Packages open={openPackages} />
          </div>
          <Chain loaded={loaded} />
          <Audience state={loaded.state} />
          <Searching loaded={loaded} />
          <Network loaded={loaded} finding={proxy} />
          <Features settings={loaded.state.settings} />
        </>
      )}
    </div>
  )
}
