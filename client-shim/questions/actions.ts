/** What the user does to a batch. Each takes effect with the host's reply, and does not wait for the feed. */

import type { BatchReceipt, InboxBatch, QuestionAnswer } from '#types'
import { resumeFeed } from '../feed.ts'
import { api } from '../kit/api.ts'
import { wordsOf } from './answers.tsx'
import { batches, type Draft, drafts, setDraft } from './state.ts'

const undoTimers = new Map<string, number>()

async function apply({ id, status }: InboxBatch, request: Promise<BatchReceipt>): Promise<BatchReceipt> {
  const receipt = await request.finally(resumeFeed)
  // If the feed was quicker, what it brought is no older than the reply.
  batches.set(batches.get().map((batch) => (batch.id === id && batch.status === status ? receipt.batch : batch)))
  return receipt
}

/** Keeps the form up during a request, and what was typed if that fails. */
async function inPhase<T>(batchId: string, draft: Draft, request: () => Promise<T>): Promise<T> {
  setDraft(batchId, draft)
  try {
    return await request()
  } catch (error) {
    setDraft(batchId, { answers: draft.answers })
    settleDrafts()
    throw error
  }
}

/** Takes the form of a batch that has ended off the screen. */
export function dismiss({ id }: InboxBatch): void {
  clearTimeout(undoTimers.get(id))
  undoTimers.delete(id)
  setDraft(id, undefined)
}

const said = (answers: QuestionAnswer[]): string =>
  JSON.stringify(answers.map((answer) => wordsOf({ ...answer, selected: answer.selected.toSorted() })))

/** Brings the drafts in line with the batches: after a reload, and after a reply that was lost on its way. */
export function settleDrafts(): void {
  for (const batch of batches.get()) {
    const { answers, phase, undoUntil = 0 } = drafts.get()[batch.id] ?? {}
    // The batch has the very answer of this window.
    if (answers && !phase && said(answers) === said(batch.answers)) dismiss(batch)
    if (phase === 'cancelled' && !undoTimers.has(batch.id)) {
      undoTimers.set(batch.id, window.setTimeout(dismiss, undoUntil - Date.now(), batch))
    }
  }
}

export async function send(batch: InboxBatch, answers: QuestionAnswer[]): Promise<void> {
  const batchId = batch.id
  await inPhase(batchId, { answers, phase: 'sending' }, () => apply(batch, api('POST answer', { batchId, answers })))
  dismiss(batch)
}

export async function cancel(batch: InboxBatch, answers: QuestionAnswer[]): Promise<void> {
  const batchId = batch.id
  const request = (): Promise<BatchReceipt> => apply(batch, api('POST cancel', { batchId }))
  const { undoMs } = await inPhase(batchId, { answers, phase: 'cancelling' }, request)
  setDraft(batchId, { answers, phase: 'cancelled', undoUntil: Date.now() + undoMs })
  settleDrafts()
}

export async function undo(batch: InboxBatch): Promise<void> {
  const { answers = [] } = drafts.get()[batch.id] ?? {}
  clearTimeout(undoTimers.get(batch.id))
  await apply(batch, api('POST questions.reopen', { batchId: batch.id }))
  undoTimers.delete(batch.id)
  setDraft(batch.id, { answers })
}

export const retry = (batch: InboxBatch): Promise<unknown> => apply(batch, api('POST retry', { batchId: batch.id }))

export const discard = (batch: InboxBatch): Promise<unknown> => apply(batch, api('POST discard', { batchId: batch.id }))

/** Keeps DSH's own card from taking the dock's place. If the host cannot be told, it shows no card either. */
export const begin = ({ id }: InboxBatch): void => void api('POST questions.begin', { batchId: id }).catch(() => {})
