/** One engine in the list: its filters, health, test button, key and switch. */

import { type ReactElement, useState } from 'react'
import type { EngineStatus } from '#types'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button, Problem, Switch } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Status } from '../search/status.tsx'
import { type Loaded, store } from '../search/store.ts'
import { AddressForm, KeyForm } from './access.tsx'
import { settingsText } from './text.ts'

interface EngineProps {
  loaded: Loaded
  engine: EngineStatus
  /** A row above, which is now asked after this one. */
  overtakes: EngineStatus | undefined
}

export function Engine({ loaded, engine, overtakes }: EngineProps): ReactElement {
  const t = settingsText.use()
  const action = useAction()
  const testing = useAction()
  const [open, setOpen] = useState(false)
  const [wanted, setWanted] = useState<boolean>()
  const { id, key, filters, leftOut, needsAddress, price, summary, test } = engine
  const name = say(engine.name)
  const tags = [
    filters.sites > 0 && !engine.specialist && 'site:',
    filters.excluded > 0 && '-site:',
    filters.dates && t.dates,
    key && !needsAddress && (key.optional && key.source === 'missing' ? t.keyOptional : t.keySource[key.source]),
  ].filter((tag) => typeof tag === 'string')
  const access = { id, name, chosen: loaded.state.settings.search.engines[id], action }
  const accessName = needsAddress ? t.address : t.key

  const toggle = async (on: boolean): Promise<void> => {
    if (on && (leftOut === 'noKey' || leftOut === 'noAddress')) setOpen(true)
    setWanted(on)
    await action.run(() => store.edit({ [`search.engines.${id}.enabled`]: on }))
    setWanted((latest) => (latest === on ? undefined : latest))
  }
  const runTest = async (): Promise<void> => {
    const { attempt } = await api('POST test', { engine: id })
    await store.afterAttempts([attempt])
  }

  return (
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
          <Status tone={overtakes ? 'doubt' : summary.tone}>
            {overtakes ? t.overtakes(say(overtakes.name)) : say(summary.text)}
          </Status>
          <div role="status">
            {testing.busy && <Status tone="busy">{t.testing}</Status>}
            {!testing.busy && test && <Status tone={test.summary.tone}>{t.tested(say(test.summary.text))}</Status>}
          </div>
        </div>
        <div className="sx-line sx-controls">
          {price && <span className="sx-hint">{t.price(price.usdPerThousand)}</span>}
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
            aria-busy={testing.busy}
            disabled={!engine.testable}
            onClick={() => testing.busy || testing.run(runTest)}
          >
            {t.test}
          </Button>
          <Switch label={t.use(name)} checked={wanted ?? engine.enabled} disabled={engine.locked} onChange={toggle} />
        </div>
      </div>
      {open && (needsAddress ? <AddressForm {...access} status={key} /> : key && <KeyForm {...access} status={key} />)}
      <Problem text={action.error ?? testing.error} />
    </div>
  )
}
