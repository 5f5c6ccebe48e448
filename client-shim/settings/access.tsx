/** What an engine needs before it can be asked: a key, or an address. */

import { type FormEvent, type ReactElement, useState } from 'react'
import type { EngineSettings, KeyStatus } from '#types'
import type { Action } from '../kit/action.ts'
import { Button, Switch, sentence } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { store } from '../search/store.ts'
import { Field } from './fields.tsx'
import { settingsText } from './text.ts'

interface AccessProps {
  id: string
  name: string
  chosen: EngineSettings | undefined
  action: Action
}

/** Write-only: the host never sends a key back, and the field is emptied once it has been saved. */
export function KeyForm({ id, name, chosen, action, status }: AccessProps & { status: KeyStatus }): ReactElement {
  const t = settingsText.use()
  const [typed, setTyped] = useState('')
  const present = status.source !== 'missing'
  const write = (value: string | null): Promise<boolean> =>
    action.run(() => store.post('POST key', { engine: id, value }))
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    if (typed.trim() && (await write(typed))) setTyped('')
  }
  return (
    <form className="sx-stack sx-access" onSubmit={submit}>
      {!status.cannotSave && (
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
          {status.canRemove && <Button onClick={() => write(null)}>{t.remove}</Button>}
        </div>
      )}
      <p className="sx-hint">
        {status.cannotSave
          ? sentence(say(status.cannotSave))
          : (status.source === 'environment' ? t.keyFromEnvironment : t.keyHint)(status.name)}{' '}
        {status.link && (
          <a href={status.link} target="_blank" rel="noopener noreferrer">
            {t.getKey}
          </a>
        )}
      </p>
      {status.isChoice && (
        <div className="sx-line">
          <span className="sx-fill sx-hint">{t.useKey}</span>
          <Switch
            label={`${name}: ${t.useKey}`}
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
  return (
    <div className="sx-stack sx-access">
      <Field
        aria-label={label}
        inputMode="url"
        placeholder="https://searx.example.org"
        value={chosen?.baseUrl ?? ''}
        save={(address) => action.run(() => store.post('POST address', { engine: id, address }))}
      />
      <p className="sx-hint">{hint}</p>
      {status?.canRemove && (
        <div className="sx-line">
          <span className="sx-fill sx-hint">{t.loginStored(status.name)}</span>
          <Button onClick={() => action.run(() => store.post('POST key', { engine: id, value: null }))}>
            {t.remove}
          </Button>
        </div>
      )}
    </div>
  )
}
