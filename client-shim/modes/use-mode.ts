/** A session's mode, as the host last reported it. Nothing is shown as chosen before the host has saved it. */

import { useCallback, useEffect, useRef, useState } from 'react'
import type { Message, Mode, ModeView } from '#types'
import { type Context, isBlank } from '../dsh.ts'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { onSettingsSaved } from '../kit/news.ts'
import { modeText } from './text.ts'

/** The composer that was on screen last. DSH mounts a new one for each session. */
let previous: { sessionId: string; draft: string } | undefined

export interface SessionMode {
  view: ModeView | undefined
  /** Why the last change failed. */
  error: string | undefined
  /** About a draft that has just arrived. */
  warning: Message | null
  refresh(): void
  /** Resolves to whether it was saved. */
  choose(mode: Mode): Promise<boolean>
}

/** `running` is a cue to read again: a turn is when a mode set elsewhere starts to matter. */
export function useMode(ctx: Context, sessionId: string, draft: string, running: boolean): SessionMode {
  const { language } = modeText.use()
  const [view, setView] = useState<ModeView>()
  const [warning, setWarning] = useState<Message | null>(null)
  const { run, error } = useAction()
  const queue = useRef<Promise<unknown>>(Promise.resolve())

  /** One request at a time, so that an old reply never overwrites a newer choice. */
  const inTurn = useCallback((request: () => Promise<unknown>): Promise<unknown> => {
    queue.current = queue.current.then(request, request)
    return queue.current
  }, [])

  const refresh = useCallback(() => {
    // While the host is away, what it said last is still the best answer.
    void inTurn(() => api('GET mode', { sessionId, language }).then(setView, () => {}))
  }, [inTurn, sessionId, language])

  useEffect(() => {
    const from = previous
    previous = { sessionId, draft }
    if (!from || from.sessionId === sessionId || from.draft !== draft) return
    if (!isBlank(ctx, from.sessionId) || !isBlank(ctx, sessionId)) return
    const move = { from: from.sessionId, to: sessionId, withText: draft !== '' }
    void run(() => inTurn(() => api('POST draft', move).then(({ warning }) => setWarning(warning))))
  })

  useEffect(() => {
    if (running) setWarning(null)
    refresh()
  }, [refresh, running])

  useEffect(() => {
    window.addEventListener('focus', refresh)
    const stops = [onSettingsSaved(refresh), ctx.on?.('command/executed', refresh)]
    return () => {
      window.removeEventListener('focus', refresh)
      for (const stop of stops) stop?.()
    }
  }, [ctx, refresh])

  const choose = (mode: Mode): Promise<boolean> => {
    setWarning(null)
    return run(() => inTurn(() => api('POST mode', { sessionId, mode }).then(setView)))
  }
  return { view, error, warning, refresh, choose }
}
