/** Small pieces of both the dock and the inbox. */

import { type ReactElement, useState } from 'react'
import type { Refusal } from '#types'
import { Button } from '../kit/controls.tsx'
import { askPermission } from './notify.ts'
import { permission } from './state.ts'
import { text } from './text.ts'

const PATHS = {
  question:
    'M8 14.25a6.25 6.25 0 1 0 0-12.5 6.25 6.25 0 0 0 0 12.5M6.2 6.4a1.8 1.8 0 1 1 2.7 1.55c-.55.33-.9.6-.9 1.25M8 11.2v.05',
  down: 'm4 6 4 4 4-4',
  up: 'm4 10 4-4 4 4',
  close: 'm4 4 8 8m0-8-8 8',
}

export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="sx-q-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}

/** Shown until the user has said yes or no to notifications. */
export function NotifyButton(): ReactElement | null {
  const words = text.use()
  return permission.use() === 'default' ? (
    <Button look="quiet" title={words.notifyHint} onClick={askPermission}>
      {words.notify}
    </Button>
  ) : null
}

interface Action {
  busy: boolean
  /** Why the last request failed, ready to render. */
  failure: ReactElement | undefined
  run(request: () => Promise<unknown>): void
}

/** Runs one request at a time. */
export function useAction(): Action {
  const words = text.use()
  const [busy, setBusy] = useState(false)
  const [refusal, setRefusal] = useState<Refusal>()
  const run = (request: () => Promise<unknown>): void => {
    if (busy) return
    setBusy(true)
    setRefusal(undefined)
    request()
      .catch(setRefusal)
      .finally(() => setBusy(false))
  }
  const failure = refusal && (
    <p className="sx-error" role="alert">
      {words.refusal[refusal.code] ?? refusal.message}
    </p>
  )
  return { busy, failure, run }
}
