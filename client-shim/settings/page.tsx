/** The settings page. Every change is saved as it is made. */

import type { ReactElement } from 'react'
import type { SearchState, Settings, Timeouts } from '#types'
import { Button, Switch } from '../kit/controls.tsx'
import { modeText } from '../modes/text.ts'
import { Status, Trouble } from '../search/status.tsx'
import { store, useStore } from '../search/store.ts'
import { isServing, localName, servingText } from '../search/text.ts'
import { Chain } from './chain.tsx'
import { ChoiceRow, NumberField, Row, SwitchRow } from './fields.tsx'
import { settingsText } from './text.ts'

function Takeover({ state }: { state: SearchState }): ReactElement {
  const t = settingsText.use()
  const status = <Status tone={isServing(state) ? 'good' : 'idle'}>{servingText(state)}</Status>
  return (
    <Row about={[t.takeover, status]}>
      {({ run }) => (
        // It shows who really serves, so that it can be switched on when the configuration names another provider.
        <Switch
          label={t.takeover}
          checked={isServing(state)}
          disabled={!state.settings.search.enabled}
          onChange={(enabled) => run(() => store.post('POST takeover', { enabled }))}
        />
      )}
    </Row>
  )
}

function Privacy({ state }: { state: SearchState }): ReactElement {
  const t = settingsText.use()
  const asked = state.engines.filter(({ leftOut }) => !leftOut && state.settings.search.enabled)
  const vendors = [...new Set(asked.map(({ vendor }) => localName(vendor)))]
  const bing = state.engines.find(({ id }) => id === 'bing')
  const others = state.engines.filter(({ vendor }) => vendor !== bing?.vendor)
  const bingOnly = Object.fromEntries([
    ['search.engines.bing.enabled', true],
    ...others.map(({ id }) => [`search.engines.${id}.enabled`, false]),
  ])
  const already = bing?.enabled && others.every(({ leftOut }) => leftOut)
  return (
    <Row about={[t.privacy, t.seenBy(vendors)]}>
      {({ run }) => (
        <Button disabled={already} onClick={() => run(() => store.edit(bingOnly))}>
          {t.bingOnly}
        </Button>
      )}
    </Row>
  )
}

function Searching({ settings: { search, modes } }: { settings: Settings }): ReactElement {
  const t = settingsText.use()
  return (
    <div>
      <h3>{t.searching}</h3>
      <ChoiceRow about={t.defaultMode} path="modes.default" value={modes.default} names={modeText.use().name} />
      <Row about={t.maxResults}>
        {(action) => (
          <NumberField label={t.maxResults[0]} path="search.maxResults" value={search.maxResults} action={action} />
        )}
      </Row>
      <Row about={t.timeouts}>
        {(action) => (
          <div className="sx-timeouts">
            {(Object.keys(t.timeout) as (keyof Timeouts)[]).map((kind) => (
              <div key={kind}>
                <p className="sx-hint">{t.timeout[kind]}</p>
                <NumberField
                  label={`${t.timeouts[0]}: ${t.timeout[kind]}`}
                  path={`search.timeouts.${kind}`}
                  value={search.timeouts[kind]}
                  scale={1000}
                  action={action}
                />
              </div>
            ))}
          </div>
        )}
      </Row>
    </div>
  )
}

function Features({ settings: { search, modes, questions, plugins } }: { settings: Settings }): ReactElement {
  const t = settingsText.use()
  return (
    <div>
      <h3>{t.features}</h3>
      <SwitchRow about={t.search} path="search.enabled" value={search.enabled} />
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

export function SettingsPage(): ReactElement {
  const snapshot = useStore()
  const { loaded } = snapshot
  return (
    <div className="sx-root sx-settings sx-stack">
      <Trouble {...snapshot} />
      {loaded && (
        <>
          <div>
            <Takeover state={loaded.state} />
            <Privacy state={loaded.state} />
          </div>
          <Chain loaded={loaded} />
          <Searching settings={loaded.state.settings} />
          <Features settings={loaded.state.settings} />
        </>
      )}
    </div>
  )
}
