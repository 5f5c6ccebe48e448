/** What the dock and the inbox share, and what must outlast either being unmounted. */

import { useSyncExternalStore } from 'react'
import type { InboxBatch, QuestionAnswer } from '#types'

interface Cell<T> {
  get(): T
  set(value: T): void
  /** In a component: renders again when the value changes. */
  use(): T
}

function cell<T>(value: T): Cell<T> {
  const listeners = new Set<() => void>()
  const get = (): T => value
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  const set = (next: T): void => {
    value = next
    for (const listener of listeners) listener()
  }
  return { get, set, use: () => useSyncExternalStore(subscribe, get) }
}

export const batches = cell<InboxBatch[]>([])
/** Answers not yet sent, by batch id. */
export const drafts = cell<Record<string, QuestionAnswer[]>>({})
/** Whether the inbox is open, and which batch it has unfolded. */
export const panel = cell<{ batchId?: string } | undefined>(undefined)
/** `undefined` where the browser has no notifications, as on a plain HTTP host. */
export const permission = cell<NotificationPermission | undefined>(globalThis.Notification?.permission)
