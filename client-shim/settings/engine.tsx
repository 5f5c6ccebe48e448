/** One engine in the chain: its filters, health, test button, key and switch. */

import { type ReactElement, type ReactNode, useState } from 'react'
import type { EngineStatus } from '#types'
import { useAction } from '../kit/action.ts'
import { Button, Problem, Switch } from '../kit/controls.tsx'
import { Status } from '../search/status.tsx'
import { type Loaded, store } from '../search/store.ts'
import { duration, localName, searchText, toneOf } from '../search/text.ts'
import { type Run, useSearch } from '../search/use-search.ts'
import { AddressForm, KeyForm } from './access.tsx'
import { settingsText } from './text.ts'

function Health({ engine: { leftOut, health } }: { engine: EngineStatus }): ReactElement {
  const t = settingsText.use()
  const { outcome } = searchText.use()
  if (leftOut) return <Status tone={leftOut === 'malformedKey' ? 'bad' : 'idle'}>{t.leftOut[leftOut]}</Status>
  const { latencyMs, lastOutcome, lastError, cooling, cooldownMs } = health
  const label = lastOutcome && outcome[lastOutcome]
  const parts = [
    // The host's message is in English, and may begin with the same words.
    label && !lastError?.startsWith(label.toLowerCase()) && label,
    lastError,
    cooling && (cooldownMs > 0 ? t.cooldown(duration(cooldownMs)) : t.awaitingTrial),
    latencyMs !== null && duration(latencyMs),
  ].filter(Boolean)
  const tone = lastOutcome ? toneOf(lastOutcome) : cooling ? 'doubt' : latencyMs === null ? 'idle' : 'good'
  return <Status tone={tone}>{parts.join(' · ') || t.unused}</Status>
}

function TestResult({ run }: { run: Run }): ReactElement {
  const t = searchText.use()
  const attempt = run.attempts.at(-1)
  const outcome = run.phase === 'running' ? 'running' : (attempt?.outcome ?? 'rejected')
  const found = run.answer?.sources.length
  const parts = [found ? t.count(found) : t.outcome[outcome], attempt && duration(attempt.durationMs)]
  return (
    <Status tone={toneOf(outcome)}>
      {settingsText.use().test}: {[...parts, run.error ?? attempt?.reason].filter(Boolean).join(' · ')}
    </Status>
  )
}

interface EngineProps {
  loaded: Loaded
  engine: EngineStatus
  handle: ReactNode
}

export function Engine({ loaded, engine, handle }: EngineProps): ReactElement {
  const t = settingsText.use()
  const action = useAction()
  const test = useSearch()
  const [open, setOpen] = useState(false)
  const { id, key, filters, leftOut, needsAddress } = engine
  const name = localName(engine.name)
  const chosen = loaded.state.settings.search.engines[id]
  const lacking = leftOut === 'noKey' || leftOut === 'noAddress'
  // An engine that is waiting for its address counts as on, but showing that would promise searches.
  const on = chosen?.enabled ?? (engine.enabled && !lacking)
  const tags = [
    filters.sites > 0 && 'site:',
    filters.excluded > 0 && '-site:',
    filters.dates && t.dates,
    key && (key.optional && key.source === 'missing' ? t.keyOptional : t.keySource[key.source]),
  ].filter((tag) => typeof tag === 'string')
  const access = { id, name, chosen, action }
  const toggle = (on: boolean): void => {
    if (on && lacking) setOpen(true)
    void action.run(() => store.edit({ [`search.engines.${id}.enabled`]: on }))
  }
  const accessName = key ? t.key : t.address
  return (
    <>
      {handle}
      <div className="sx-stack">
        <div className="sx-line">
          <div className="sx-fill">
            <div className="sx-line">
              <span>{name}</span>
              {tags.map((tag) => (
                <span key={tag} className="sx-tag">
                  {tag}
                </span>
              ))}
            </div>
            <Health engine={engine} />
            <div role="status">{test.run && <TestResult run={test.run} />}</div>
          </div>
          <div className="sx-line">
            {(key || needsAddress) && (
              <Button
                look="quiet"
                aria-label={`${accessName}: ${name}`}
                aria-expanded={open}
                onClick={() => setOpen(!open)}
              >
                {accessName}
              </Button>
            )}
            <Button
              aria-label={`${t.test} ${name}`}
              disabled={Boolean(leftOut) && leftOut !== 'switchedOff'}
              onClick={() => test.start(loaded.core, { query: t.testQuery, engine: id })}
            >
              {t.test}
            </Button>
            <Switch label={t.use(name)} checked={on} onChange={toggle} />
          </div>
        </div>
        {open && (key ? <KeyForm {...access} status={key} /> : <AddressForm {...access} />)}
        <Problem text={action.error} />
      </div>
    </>
  )
}
