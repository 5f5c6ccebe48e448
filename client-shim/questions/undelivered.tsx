/** An answer that the agent has yet to read, with what can be done about that. */

import type { ReactElement, ReactNode } from 'react'
import type { InboxBatch } from '#types'
import { useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { discard, retry } from './actions.ts'
import { Answers } from './answers.tsx'
import { Status } from './status.tsx'
import { text } from './text.ts'

/** `children` are further buttons. */
export function Undelivered({ batch, children }: { batch: InboxBatch; children?: ReactNode }): ReactElement {
  const words = text.use()
  const { busy, error, run } = useAction()
  const { status } = batch
  return (
    <div className="sx-q-form">
      <Answers {...batch} />
      <Status status={status} />
      <Problem text={error} />
      <div className="sx-q-actions">
        {status !== 'onItsWay' && (
          <Button look="quiet" onClick={() => run(() => discard(batch))}>
            {words.discard}
          </Button>
        )}
        {children}
        {(status === 'interrupted' || status === 'refused') && (
          <Button look="primary" aria-busy={busy} onClick={() => run(() => retry(batch))}>
            {words.retry}
          </Button>
        )}
      </div>
    </div>
  )
}
