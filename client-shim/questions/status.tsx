import type { ReactElement } from 'react'
import type { BatchStatus } from '#types'
import { text } from './text.ts'

const TONES: Partial<Record<BatchStatus, string>> = {
  open: 'sx-busy',
  onItsWay: 'sx-busy',
  delivered: 'sx-good',
  archived: 'sx-doubt',
  sessionClosed: 'sx-doubt',
  interrupted: 'sx-doubt',
  refused: 'sx-bad',
}

/** Where a batch stands, as a dot and a sentence. */
export function Status({ status }: { status: BatchStatus }): ReactElement {
  return (
    <p className={`sx-hint ${TONES[status] ?? ''}`}>
      <span className="sx-dot" />
      {text.use().status[status]}
    </p>
  )
}
