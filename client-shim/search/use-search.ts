import { useCallback, useEffect, useRef, useState } from 'react'
import type { Attempt, SearchAnswer, SearchRequest } from '#types'
import type { PageCore } from '../kit/core.ts'
import { store } from './store.ts'

const PROGRESS_MS = 200

export interface Run {
  phase: 'running' | 'cancelled' | 'done'
  attempts: Attempt[]
  answer?: SearchAnswer
  /** Why the host refused the search. */
  failure?: unknown
}

export interface Searching {
  run: Run | undefined
  /** Replaces the search that is running, if any. */
  start(core: PageCore, request: SearchRequest): Promise<void>
  cancel(): void
}

const cutShort = (attempt: Attempt): Attempt =>
  attempt.outcome === 'running' ? { ...attempt, outcome: 'cancelled' } : attempt

/** One search at a time, followed while it runs and cancelled when its component goes. */
export function useSearch(): Searching {
  const [run, setRun] = useState<Run>()
  const current = useRef<AbortController>(undefined)

  const cancel = useCallback(() => {
    current.current?.abort()
    setRun((run) => (run?.phase === 'running' ? { phase: 'cancelled', attempts: run.attempts.map(cutShort) } : run))
  }, [])
  useEffect(() => cancel, [cancel])

  const start = async (core: PageCore, request: SearchRequest): Promise<void> => {
    current.current?.abort()
    const controller = new AbortController()
    const { signal } = controller
    current.current = controller
    const show = (run: Run): void => (signal.aborted ? undefined : setRun(run))
    // `crypto.randomUUID` is missing when DSH is reached over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-')
    const follow = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, PROGRESS_MS))
      if (signal.aborted) return
      const attempts = await core.api('GET progress', { id }, signal).catch(() => [])
      if (attempts.length > 0) show({ phase: 'running', attempts })
      void follow()
    }
    show({ phase: 'running', attempts: [] })
    void follow()
    try {
      const answer = await core.api('POST search', { ...request, id }, signal)
      show({ phase: 'done', attempts: answer.attempts, answer })
    } catch (failure) {
      show({ phase: 'done', attempts: [], failure })
    }
    controller.abort()
    await store.refresh()
  }
  return { run, start, cancel }
}
