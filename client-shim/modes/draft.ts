/** This window's choice of mode before a first message. It goes wherever the composer goes, until that message is sent. */

import type { DraftStep, Mode, ModeView } from '#types'
import { api } from '../kit/api.ts'
import { inTurn } from './queue.ts'
import { MODES } from './text.ts'

const KEY = 'dsh-sextant:draft-mode'

let choice: Mode | null = MODES.find((mode) => mode === sessionStorage.getItem(KEY)) ?? null
/** What the control showed last, unless the composer has been on a started session since and had no choice. */
let shown: ModeView | undefined

function keep(mode: Mode | null): void {
  choice = mode
  if (mode) sessionStorage.setItem(KEY, mode)
  else sessionStorage.removeItem(KEY)
}

/** The composer is on a session that has started. */
export function noDraft(): void {
  if (!choice) shown = undefined
}

export const draftView = (): ModeView | undefined => shown

/** The composer's stay on one blank session. */
export class Draft {
  private readonly sessionId: string
  private readonly show: (view: ModeView) => void
  private state: 'open' | 'sending' | 'over' = 'open'
  private seen: number | undefined
  /** Counts what the user did here, so that a reply to an earlier request cannot undo it. */
  private actions = 0

  constructor(sessionId: string, show: (view: ModeView) => void) {
    this.sessionId = sessionId
    this.show = show
  }

  refresh(): Promise<void> {
    return inTurn(async () => {
      if (this.state !== 'open') return
      const { actions, seen } = this
      const first: DraftStep = { kind: choice || shown ? 'arrive' : 'open' }
      const step: DraftStep = seen === undefined ? first : { kind: 'stay', seen }
      const reply = await api('POST draft', { sessionId: this.sessionId, choice, step })
      if (actions !== this.actions) return
      this.seen = reply.seen
      keep(reply.choice)
      shown = reply.view
      this.show(shown)
    })
  }

  /** It holds at once. If the host does not hear of it now, it does when the message is sent. */
  choose(mode: Mode): void {
    this.actions++
    keep(mode)
    shown = { mode, chosen: true, enabled: true }
    this.show(shown)
    void inTurn(() => api('POST mode', { sessionId: this.sessionId, mode })).catch(() => {})
  }

  /** Gives the session what the control shows. Rejects if the session might then search more than that. */
  async beforeSending(): Promise<void> {
    if (!shown && !choice) return
    const draft = { sessionId: this.sessionId, choice, step: { kind: 'send' } } as const
    const mayFail = (choice ?? shown?.mode) === 'always' || (!choice && this.seen !== undefined)
    this.actions++
    this.state = 'sending'
    await inTurn(() => api('POST draft', draft)).catch((error) => (mayFail ? undefined : Promise.reject(error)))
  }

  notSent(): void {
    if (this.state === 'sending') this.state = 'open'
  }

  /** The session has had its first message, from this window or another, and the choice is its own. */
  sent(): void {
    if (this.state === 'over') return
    this.actions++
    this.state = 'over'
    keep(null)
    shown = undefined
  }

  leave(): void {
    if (this.state === 'sending') this.sent()
    if (this.state === 'over') return
    this.actions++
    this.state = 'over'
    const draft = { sessionId: this.sessionId, choice, step: { kind: 'leave' } } as const
    // A choice that stays behind is replaced when a composer next arrives there.
    void inTurn(() => api('POST draft', draft)).catch(() => {})
  }
}
