/** The panel's search: one at a time, followed while it runs, and kept when the panel is left. */

import type { Attempt, SearchAnswer, SearchRequest } from '#types'
import { api, newId } from '../kit/api.ts'
import { cell } from '../kit/cell.ts'
import { store } from './store.ts'

const PROGRESS_MS = 200

export interface Run {
  /** The query without its operators. */
  words: string
  phase: 'running' | 'cancelled' | 'done'
  attempts: Attempt[]
  answer?: SearchAnswer
  /** Why the host refused the search. */
  failure?: unknown
}

const latest = cell<Run | undefined>(undefined)
let current: AbortController | undefined

export const useRun = latest.use

const cutShort = (attempt: Attempt): Attempt =>
  attempt.outcome === 'running' ? { ...attempt, outcome: 'cancelled' } : attempt

export function cancelSearch(): void {
  current?.abort()
  const run = latest.get()
  if (run?.phase === 'running') latest.set({ ...run, phase: 'cancelled', attempts: run.attempts.map(cutShort) })
}

/** Replaces the search that is running, if any. */
export async function startSearch(request: SearchRequest, words: string): Promise<void> {
  current?.abort()
  const controller = new AbortController()
  const { signal } = controller
  current = controller
  const show = (run: Omit<Run, 'words'>): void => (signal.aborted ? undefined : latest.set({ ...run, words }))
  const id = newId()
  const follow = async (): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve, PROGRESS_MS))
    if (signal.aborted) return
    const attempts = await api('GET progress', { id }, signal).catch(() => [])
    if (attempts.length > 0) show({ phase: 'running', attempts })
    void follow()
  }
  show({ phase: 'running', attempts: [] })
  void follow()
  try {
    const answer = await api('POST search', { ...request, id }, signal)
    show({ phase: 'done', attempts: answer.attempts, answer })
  } catch (failure) {
    show({ phase: 'done', attempts: [], failure })
  }
  controller.abort()
  await store.afterAttempts(latest.get()?.attempts ?? [])
}
