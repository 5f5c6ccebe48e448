/** The mode that the control shows: the composer's own on a blank session, and afterwards what the host has saved. */

import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react'
import type { Mode, ModeView } from '#types'
import type { Context } from '../dsh.ts'
import { follow } from '../feed.ts'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Draft, draftView, noDraft } from './draft.ts'
import { inTurn } from './queue.ts'
import { gateMessages } from './sending.ts'
import { modeText } from './text.ts'

export interface SessionMode {
  view: ModeView | undefined
  /** No message has been sent yet. */
  isDraft: boolean
  /** Why the last change failed, or the first message was held back. */
  error: string | undefined
  refresh(): void
  /** Resolves to whether it holds. */
  choose(mode: Mode): Promise<boolean>
}

const changes = new EventTarget()

/** Lets every control follow what is chosen in another window, or in the settings. */
export function followModes(ctx: Context): void {
  let last: string | undefined
  ctx.effect(() =>
    follow('GET mode.watch', ({ revision }) => {
      if (revision !== last) changes.dispatchEvent(new Event('change'))
      last = revision
    }),
  )
}

export function useMode(ctx: Context, sessionId: string, blank: boolean): SessionMode {
  const { language } = modeText.use()
  const [view, setView] = useState(blank ? draftView() : undefined)
  const { run, error } = useAction()
  const draft = useRef<Draft>(undefined)
  const latest = useRef({ blank, run })
  latest.current = { blank, run }

  useLayoutEffect(() => {
    if (!blank) return noDraft()
    const own = new Draft(sessionId, setView)
    draft.current = own
    const ungate = gateMessages(ctx, sessionId, {
      before: () => latest.current.run(() => own.beforeSending()),
      after: (sent) => (sent ? own.sent() : own.notSent()),
    })
    return () => {
      ungate()
      draft.current = undefined
      if (latest.current.blank) own.leave()
      else own.sent()
    }
  }, [ctx, sessionId, blank])

  const refresh = useCallback(() => {
    const saved = (): Promise<ModeView> => api('GET mode', { sessionId, language })
    // While the host is away, what it said last is still the best answer.
    void (blank ? draft.current?.refresh() : inTurn(saved).then(setView))?.catch(() => {})
  }, [sessionId, language, blank])

  // `/web` speaks the language that it was last told.
  useEffect(() => {
    if (blank) void api('GET mode', { sessionId, language }).catch(() => {})
  }, [sessionId, language, blank])

  useEffect(() => {
    refresh()
    const listening = new AbortController()
    // Another DSH process on the same home announces nothing.
    window.addEventListener('focus', refresh, { signal: listening.signal })
    changes.addEventListener('change', refresh, { signal: listening.signal })
    return () => listening.abort()
  }, [refresh])

  const choose = (mode: Mode): Promise<boolean> =>
    run(() =>
      draft.current ? draft.current.choose(mode) : inTurn(() => api('POST mode', { sessionId, mode })).then(setView),
    )
  return { view, isDraft: blank, error, refresh, choose }
}
