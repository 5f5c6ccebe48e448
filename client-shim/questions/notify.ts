/** Desktop notifications. Only the leading window shows them, and a record that all windows share keeps each to once. */

import type { InboxBatch } from '#types'
import { isInView } from './feed.ts'
import { permission } from './state.ts'
import { text } from './text.ts'

const SEEN = 'dsh-sextant.questions.seen'
const shown = new Map<string, Notification>()

/** Browsers show the prompt only in answer to a click. */
export const askPermission = async (): Promise<void> => permission.set(await Notification.requestPermission())

/** Takes down the notifications of batches that are no longer open. */
export function retract(open: InboxBatch[]): void {
  for (const [id, notification] of shown) {
    if (open.some((batch) => batch.id === id)) continue
    notification.close()
    shown.delete(id)
  }
}

export function announce(open: InboxBatch[], onClick: (batch: InboxBatch) => void): void {
  try {
    const seen = localStorage.getItem(SEEN) ?? ''
    localStorage.setItem(SEEN, open.map(({ id }) => id).join())
    if (isInView() || globalThis.Notification?.permission !== 'granted') return
    for (const batch of open.filter(({ id }) => !seen.includes(id))) {
      const notification = new Notification(text.now().dock, { body: batch.questions[0]?.question, tag: batch.id })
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
