import { useState } from 'react'
import type { Message } from '#types'
import { say, useSay } from './text.ts'

/** The message of a `Refusal` or an `Error`, in the page's language. */
export function messageOf(error: unknown): string {
  const message = (error as { message?: Message | string } | null)?.message ?? String(error)
  return typeof message === 'string' ? message : say(message)
}

export interface Action {
  /** Resolves to whether `work` succeeded. */
  run(work: () => unknown): Promise<boolean>
  busy: boolean
  /** Why the last run failed. */
  error: string | undefined
}

/** Something that a control does, which may take time and may fail. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  useSay()
  const run = async (work: () => unknown): Promise<boolean> => {
    setBusy(true)
    setFailure(undefined)
    try {
      await work()
      return true
    } catch (thrown) {
      setFailure(thrown)
      return false
    } finally {
      setBusy(false)
    }
  }
  return { run, busy, error: failure === undefined ? undefined : messageOf(failure) }
}
