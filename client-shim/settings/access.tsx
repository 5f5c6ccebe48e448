/** What an engine needs before it can be asked: a key, or an address. */

import { type FormEvent, type ReactElement, useState } from 'react'
import type { EngineSettings, KeyStatus } from '#types'
import type { Action } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button, Prose, Switch, sentence } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { type Removal, UndoRemoval, useRemoval } from '../kit/undo.tsx'
import { reportUnsaved } from '../kit/unsaved.tsx'
import { store } from '../search/store.ts'
import { Field } from './fields.tsx'
import { settingsText } from './text.ts'

interface AccessProps {
  id: string
  name: string
  chosen: EngineSettings | undefined
  action: Action
}

/** It may run as the page goes, so it waits for no other request and reports to no row. */
const useKeyRemoval = (engine: string, name: string): Removal =>
  useRemoval(() =>
    api('POST key', { engine, value: null }).then(
      () => store.refresh(),
      (why) => reportUnsaved(name, why),
    ),
  )

/** Write-only: the host never sends a key back, and the field is emptied once it has been saved. */
export function KeyForm({ id, name, chosen, action, status }: AccessProps & { status: KeyStatus }): ReactElement {
  const t = settingsText.use()
  const [typed, setTyped] = useState('')
  const present = status.source !== 'missing'
  const removal = useKeyRemoval(id, t.keyOf(name))
  const isFree = status.kind === 'free'
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    if (typed.trim() && (await action.run(() => store.post('POST key', { engine: id, value: typed })))) setTyped('')
  }
  return (
    <form className="sx-stack sx-access" onSubmit={submit}>
      {removal.pending && <UndoRemoval name={status.name} removal={removal} />}
      {!status.cannotSave && !removal.pending && (
        <div className="sx-line">
          <input
            type="password"
            className="sx-input sx-fill"
            aria-label={t.keyOf(name)}
            placeholder={t.keyPlaceholder(present)}
            autoComplete="new-password"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Button look="primary" disabled={!typed.trim() || action.busy} onClick={submit}>
            {t.save}
          </Button>
          <Button disabled={!status.canRemove} onClick={removal.start}>
            {t.remove}
          </Button>
        </div>
      )}
      <p className="sx-hint">
        <Prose
          text={
            status.cannotSave
              ? sentence(say(status.cannotSave))
              : status.source === 'environment'
                ? t.keyFromEnvironment(status.name)
                : t.keyHint(status.name, isFree)
          }
        />{' '}
        {status.link && (
          <a href={status.link} target="_blank" rel="noopener noreferrer">
            {t.getKey}
          </a>
        )}
      </p>
      {status.isChoice && (
        <div className="sx-line">
          <span className="sx-fill sx-hint">{t.optIn(isFree)}</span>
          <Switch
            label={`${name}: ${t.optIn(isFree)}`}
            checked={chosen?.useKey ?? false}
            onChange={(on) => action.run(() => store.edit({ [`search.engines.${id}.useKey`]: on }))}
          />
        </div>
      )}
    </form>
  )
}

export function AddressForm({
  id,
  name,
  chosen,
  action,
  status,
}: AccessProps & { status: KeyStatus | null }): ReactElement {
  const t = settingsText.use()
  const [label, hint] = t.addressOf(name)
  const removal = useKeyRemoval(id, label)
  return (
    <div className="sx-stack sx-access">
      <Field
        label={label}
        action={action}
        disabled={removal.pending}
        inputMode="url"
        placeholder="https://searx.example.org"
        value={chosen?.baseUrl ?? ''}
        save={(address) => store.post('POST address', { engine: id, address })}
      />
      <p className="sx-hint">{hint}</p>
      {status && removal.pending && <UndoRemoval name={status.name} removal={removal} />}
      {status?.canRemove && !removal.pending && (
        <div className="sx-line">
          <span className="sx-fill sx-hint">{t.loginStored(status.name)}</span>
          <Button onClick={removal.start}>{t.remove}</Button>
        </div>
      )}
    </div>
  )
}
