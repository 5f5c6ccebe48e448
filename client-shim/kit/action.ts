import { useState } from 'react'

/** The message of a `Refusal` or an `Error`. */
export const messageOf = (error: unknown): string => (error as { message?: string } | null)?.message ?? String(error)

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
  const [error, setError] = useState<string>()
  const run = async (work: () => unknown): Promise<boolean> => {
    setBusy(true)
    setError(undefined)
    try {
      await work()
      return true
    } catch (thrown) {
      setError(messageOf(thrown))
      return false
    } finally {
      setBusy(false)
    }
  }
  return { run, busy, error }
}
