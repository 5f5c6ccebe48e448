/** What the dock, the inbox and the chat share, and what must outlast any of them being unmounted. */

import type { InboxBatch, QuestionAnswer } from '#types'
import { cell } from '../kit/cell.ts'

/** This window's work on a batch. While there is one, the batch's form stays up, whatever happens to the batch. */
export interface Draft {
  answers: QuestionAnswer[]
  /** `cancelled` lasts for as long as that can be undone. */
  phase?: 'sending' | 'cancelling' | 'cancelled'
  /** When that is over, by this machine's clock. */
  undoUntil?: number
}

/** In session storage, which outlasts a reload and is each window's own. */
const DRAFTS = 'dsh-sextant.questions.drafts'

function storedDrafts(): Record<string, Draft> {
  try {
    return JSON.parse(sessionStorage.getItem(DRAFTS) ?? '{}')
  } catch {
    return {}
  }
}

/** Every batch that the host still keeps, oldest first. */
export const batches = cell<InboxBatch[]>([])
/** Whether the host has yet told of them. */
export const hasHeard = cell(false)
/** The batch that the user last turned to. A dock shows it before its session's others. */
export const chosen = cell<string | undefined>(undefined)
/** By batch id. */
export const drafts = cell(storedDrafts())
/** Whether the inbox is open, and which batch it has unfolded. */
export const panel = cell<{ batchId?: string } | undefined>(undefined)
/** `undefined` where the browser has no notifications, as on a plain HTTP host. */
export const permission = cell<NotificationPermission | undefined>(globalThis.Notification?.permission)

export function setDraft(batchId: string, draft: Draft | undefined): void {
  const { [batchId]: _, ...others } = drafts.get()
  drafts.set(draft ? { ...others, [batchId]: draft } : others)
  // A request does not outlast a reload.
  const kept = Object.entries(drafts.get()).map(([id, it]) => [
    id,
    it.phase === 'cancelled' ? it : { answers: it.answers },
  ])
  try {
    sessionStorage.setItem(DRAFTS, JSON.stringify(Object.fromEntries(kept)))
  } catch {
    // Storage is blocked or full, so the draft lasts until the next reload.
  }
}

export const isUndelivered = ({ state }: InboxBatch): boolean => state === 'answer-committed' || state === 'queued'

export const countQuestions = (among: InboxBatch[]): number => among.flatMap(({ questions }) => questions).length
