import { useEffect, useState } from 'react'
import type { Message } from '#types'
import { OFFLINE, onReply } from './api.ts'
import { say, useSay } from './text.ts'

/** The message of a `Refusal` or an `Error`, in the page's language. */
export function messageOf(error: unknown): string {
  const message = (error as { message?: Message | string } | null)?.message ?? String(error)
  return typeof message === 'string' ? message : say(message)
}

const BACK = {
  message: {
    code: 'page.back',
    args: {},
    en: 'That got no answer, but DSH is back. Try again if it has not taken effect.',
    zh: '刚才的操作没有得到回应，现在 DSH 已恢复连接。若未生效，请重试。',
  } satisfies Message,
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
  // Once DSH is back, what is still true is that the work was not done.
  useEffect(() => (failure === OFFLINE ? onReply(() => setFailure(BACK)) : undefined), [failure])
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
