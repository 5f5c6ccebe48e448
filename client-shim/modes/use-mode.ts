/** A session's mode, as the host last reported it. Nothing is shown as chosen before the host has saved it. */

import { useCallback, useEffect, useRef, useState } from 'react'
import type { Mode, ModeView, Refusal } from '#types'
import { type Context, isBlank } from '../dsh.ts'
import { api } from '../kit/api.ts'
import { onSettingsSaved } from '../kit/news.ts'

interface Composer {
  sessionId: string
  draft: string | undefined
  view: ModeView | undefined
}

/** The composer that was on screen last. DSH mounts a new one for each session. */
let previous: Composer | undefined

/**
 * DSH moves a draft to another workspace by opening a blank session there and handing it the text.
 * The choice moves with it, and leaves the old blank session, which DSH will reuse for a new chat.
 */
async function followDraft(ctx: Context, from: Composer | undefined, to: Composer): Promise<void> {
  if (!from?.view?.chosen || from.sessionId === to.sessionId) return
  if (!isBlank(ctx, from.sessionId) || !isBlank(ctx, to.sessionId) || (from.draft && from.draft !== to.draft)) return
  // A host that does not show us the draft may just have changed chats. Off must then survive on both sides.
  const moved = from.draft !== undefined
  if (moved || from.view.mode === 'off') await api('POST mode', { sessionId: to.sessionId, mode: from.view.mode })
  if (moved) await api('POST mode', { sessionId: from.sessionId, mode: null })
}

export interface SessionMode {
  view: ModeView | undefined
  /** Why the last change failed. */
  error: string | undefined
  refresh(): void
  /** Resolves to whether it was saved. */
  choose(mode: Mode): Promise<boolean>
}

/** `running` is only a cue to read again: a turn is when a mode set elsewhere starts to matter. */
export function useMode(ctx: Context, sessionId: string, draft: string | undefined, running: unknown): SessionMode {
  const [view, setView] = useState<ModeView>()
  const [error, setError] = useState<string>()
  const queue = useRef(Promise.resolve(true))

  /** One request at a time, so that an old reply never overwrites a newer choice. */
  const send = useCallback((work: () => Promise<unknown>): Promise<boolean> => {
    queue.current = queue.current.then(work).then(
      () => true,
      (refusal: Refusal) => {
        setError(refusal.message)
        return false
      },
    )
    return queue.current
  }, [])

  const refresh = useCallback(() => {
    // While the host is away, what it said last is still the best answer.
    void send(() => api('GET mode', { sessionId }).then(setView, () => {}))
  }, [send, sessionId])

  useEffect(() => {
    const from = previous
    const to = { sessionId, draft, view }
    previous = to
    if (from?.sessionId !== sessionId) void send(() => followDraft(ctx, from, to))
  }, [ctx, send, sessionId, draft, view])

  // biome-ignore lint/correctness/useExhaustiveDependencies: `running` is the cue
  useEffect(refresh, [refresh, running])

  useEffect(() => {
    window.addEventListener('focus', refresh)
    const stops = [onSettingsSaved(refresh), ctx.on?.('command/executed', refresh)]
    return () => {
      window.removeEventListener('focus', refresh)
      for (const stop of stops) stop?.()
    }
  }, [ctx, refresh])

  const choose = (mode: Mode): Promise<boolean> => {
    setError(undefined)
    return send(() => api('POST mode', { sessionId, mode }).then(setView))
  }
  return { view, error, refresh, choose }
}
