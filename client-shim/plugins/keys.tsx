/** Write-only fields for the values that a package takes. */

import { type FormEvent, type ReactElement, useState } from 'react'
import type { PluginKey, PluginKeyView, ServerView } from '#types'
import { Button } from '../kit/controls.tsx'
import type { Actions } from './state.ts'
import { text } from './text.ts'

type Key = Omit<PluginKey, 'package'>

/** What is typed and not yet saved. In a review, it is saved with the approval. */
export interface Drafts {
  find(key: Key): Key | undefined
  /** One with no value is dropped. */
  put(key: Key): void
  saveAll(actions: Actions, id: string): Promise<void>
}

export function useDrafts(): Drafts {
  const [keys, setKeys] = useState<Key[]>([])
  const same = (one: Key, other: Key): boolean => one.name === other.name && one.server === other.server
  const put = (key: Key): void =>
    setKeys((keys) => [
      ...keys.filter((other) => !same(key, other)),
      ...(key.value || key.fromEnvironment ? [key] : []),
    ])
  return {
    find: (key) => keys.find((other) => same(key, other)),
    put,
    async saveAll(actions, id) {
      for (const key of keys) {
        await actions.send('POST plugins.key', { package: id, ...key })
        put({ name: key.name, server: key.server })
      }
    },
  }
}

interface KeysProps {
  keys: PluginKeyView[]
  /** Absent for a package's own options. */
  server?: ServerView
  drafts: Drafts
  /** Resolves to whether it was saved. Absent until the package is installed. */
  save?(key: Key): Promise<boolean>
}

const SECRET = { type: 'password', className: 'sx-input', autoComplete: 'new-password', spellCheck: false } as const

function KeyField({ server, view, drafts, save }: KeysProps & { view: PluginKeyView }): ReactElement {
  const t = text.use()
  const key = { name: view.name, server: view.added ? server?.name : undefined }
  const draft = drafts.find(key)
  const store = async (change: Key): Promise<void> => void ((await save?.(change)) && drafts.put(key))
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    if (draft) void store(draft)
  }
  const takeFromEnvironment = (): void =>
    save ? void store({ ...key, fromEnvironment: true }) : drafts.put({ ...key, fromEnvironment: true })
  const unset = view.removed ? 'removed' : view.required ? 'needed' : 'optional'
  const state = draft?.fromEnvironment ? 'environment' : view.saved ? 'saved' : unset
  // Save and Remove keep their places whatever they have done, so that a second click cannot land on the other.
  return (
    <form className="sx-pl-key" onSubmit={submit}>
      <code>{view.name}</code>
      <input
        {...SECRET}
        aria-label={t.valueFor(view.name)}
        placeholder={t.keyStates[state]}
        value={draft?.value ?? ''}
        onChange={(event) => drafts.put({ ...key, value: event.target.value })}
      />
      {save && (
        <span className="sx-pl-row sx-pl-buttons">
          <Button type="submit" aria-label={t.saveKey(view.name)} disabled={!draft}>
            {t.save}
          </Button>
          <Button
            look="quiet"
            aria-label={t.removeKey(view.name)}
            disabled={!view.saved && (!view.added || view.removed)}
            onClick={() => store(key)}
          >
            {t.remove}
          </Button>
        </span>
      )}
      <div className="sx-pl-row sx-pl-buttons sx-pl-under">
        {view.description && <span className="sx-hint">{view.description}</span>}
        {view.removed && (
          <Button look="quiet" aria-label={t.undoKey(view.name)} onClick={() => store({ ...key, undo: true })}>
            {t.undo}
          </Button>
        )}
        {!view.saved && view.offered && (
          <Button look="quiet" onClick={takeFromEnvironment}>
            {t.useEnvironment}
          </Button>
        )}
      </div>
    </form>
  )
}

function NewKey({ server, save }: Required<Pick<KeysProps, 'server' | 'save'>>): ReactElement {
  const t = text.use()
  const [key, setKey] = useState<{ name: string; value: string }>()
  if (!key) {
    return (
      <div>
        <Button look="quiet" onClick={() => setKey({ name: '', value: '' })}>
          {server.transport === 'stdio' ? t.addVariable : t.addHeader}
        </Button>
      </div>
    )
  }
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    if (await save({ ...key, server: server.name })) setKey(undefined)
  }
  return (
    <form className="sx-pl-key" onSubmit={submit}>
      <input
        className="sx-input"
        aria-label={t.keyName}
        placeholder={server.transport === 'stdio' ? 'API_KEY' : 'Authorization'}
        value={key.name}
        onChange={(event) => setKey({ ...key, name: event.target.value })}
      />
      <input
        {...SECRET}
        aria-label={t.keyValue}
        placeholder={t.keyValue}
        value={key.value}
        onChange={(event) => setKey({ ...key, value: event.target.value })}
      />
      <Button type="submit" disabled={!key.name.trim() || !key.value.trim()}>
        {t.save}
      </Button>
      <Button look="quiet" onClick={() => setKey(undefined)}>
        {t.cancel}
      </Button>
    </form>
  )
}

export function Keys(props: KeysProps): ReactElement {
  const { keys, server, save } = props
  return (
    <>
      {keys.map((view) => (
        <KeyField key={`${view.added} ${view.name}`} view={view} {...props} />
      ))}
      {server && save && <NewKey server={server} save={save} />}
    </>
  )
}
