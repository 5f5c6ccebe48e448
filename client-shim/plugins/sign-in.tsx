/** Signing in to a server, and out. The host keeps the state, so every window shows the same. */

import { type FormEvent, type ReactElement, useState } from 'react'
import type { ServerHealth } from '#types'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import type { ServerProps } from './server-status.tsx'
import { text } from './server-text.ts'

/** `finish` takes the address that the browser ended on, or none to cancel. */
function UnderWay({ url, finish }: { url: string; finish(address?: string): void }): ReactElement {
  const t = text.use()
  const [address, setAddress] = useState('')
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    if (address.trim()) finish(address)
  }
  return (
    <>
      <p className="sx-hint" role="status">
        {t.finishInBrowser}{' '}
        <a className="sx-pl-link" href={url} target="_blank" rel="noreferrer">
          {t.open(new URL(url).host)}
        </a>
      </p>
      <p className="sx-hint">{t.pasteHint}</p>
      <form className="sx-pl-key" onSubmit={submit}>
        <input
          className="sx-input"
          aria-label={t.address}
          placeholder="http://127.0.0.1:…/callback?code=…"
          autoComplete="off"
          spellCheck={false}
          value={address}
          onChange={(event) => setAddress(event.target.value)}
        />
        <Button type="submit" disabled={!address.trim()}>
          {t.finish}
        </Button>
        <Button look="quiet" onClick={() => finish()}>
          {t.cancel}
        </Button>
      </form>
    </>
  )
}

export function SignIn({ id, server, health, refresh }: ServerProps & { health: ServerHealth }): ReactElement {
  const [t, say, action] = [text.use(), useSay(), useAction()]
  const { state, signedIn, signInUrl, signInError } = health
  const target = { package: id, server: server.name }
  const isNeeded = state === 'unauthorized'
  const run = (work: () => Promise<unknown>): void => void action.run(() => work().then(refresh))
  // If the browser blocks the window, the link is there.
  const signIn = () => api('POST servers.signIn', target).then(({ url }) => window.open(url, '_blank', 'noreferrer'))
  const button = (label: string, work: () => Promise<unknown>, look?: 'quiet'): ReactElement => (
    <Button look={look} aria-label={t.forServer(label, server.name)} disabled={action.busy} onClick={() => run(work)}>
      {label}
    </Button>
  )
  const error = action.error ?? (signInError && say(signInError))
  return (
    <>
      {signInUrl ? (
        <UnderWay
          url={signInUrl}
          finish={(address) => run(() => api('POST servers.finishSignIn', { ...target, address }))}
        />
      ) : (
        <div className="sx-pl-key">
          {signedIn && !isNeeded && <span className="sx-hint">{t.signedIn}</span>}
          {(isNeeded || !signedIn) && button(t.signIn, signIn, isNeeded ? undefined : 'quiet')}
          {signedIn && button(t.signOut, () => api('POST servers.signOut', target))}
        </div>
      )}
      {error && (
        <p className="sx-error" role="alert">
          {error}
        </p>
      )}
    </>
  )
}
