/** Desktop notifications. Only the leading window shows them, and a record that all windows share keeps each to once. */

import type { ReactElement } from 'react'
import type { InboxBatch } from '#types'
import { isInView } from '../feed.ts'
import { Button } from '../kit/controls.tsx'
import type { SessionDirectory } from './sessions.ts'
import { permission } from './state.ts'
import { text } from './text.ts'

const SEEN = 'dsh-sextant.questions.seen'
const shown = new Map<string, Notification>()

/** Shown until the user has said yes or no. Browsers ask that only in answer to a click. */
export function NotifyButton(): ReactElement | null {
  const words = text.use()
  const ask = async (): Promise<void> => permission.set(await Notification.requestPermission())
  return permission.use() === 'default' ? (
    <Button look="quiet" title={words.notifyHint} onClick={ask}>
      {words.notify}
    </Button>
  ) : null
}

/** Takes down the notifications of batches that are no longer open. */
export function retract(open: InboxBatch[]): void {
  for (const [id, notification] of shown) {
    if (open.some((batch) => batch.id === id)) continue
    notification.close()
    shown.delete(id)
  }
}

function notificationOf({ id, sessionId, questions, createdAt }: InboxBatch, sessions: SessionDirectory): Notification {
  const words = text.now()
  const { session = words.untitled, workspace } = sessions.nameOf(sessionId)
  const body = `${words.count(questions.length)} · ${words.time(createdAt)}\n${questions[0]?.question}`
  return new Notification(workspace ? `${session} · ${workspace}` : session, { body, tag: id })
}

export function announce(open: InboxBatch[], sessions: SessionDirectory, onClick: (batch: InboxBatch) => void): void {
  try {
    const seen = localStorage.getItem(SEEN) ?? ''
    localStorage.setItem(SEEN, open.map(({ id }) => id).join())
    if (isInView() || globalThis.Notification?.permission !== 'granted') return
    for (const batch of open.filter(({ id }) => !seen.includes(id))) {
      const notification = notificationOf(batch, sessions)
      notification.onclick = () => {
        window.focus()
        notification.close()
        onClick(batch)
      }
      shown.set(batch.id, notification)
    }
  } catch {
    // Storage is blocked, or this browser notifies only from a service worker. The inbox still shows the batch.
  }
}
