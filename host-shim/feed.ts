/** Tells the page of changes, by holding its request until there is one. */

import type { Context } from './cordis.ts'
import { hasLogin } from './dsh.ts'

/** Below the five minutes after which Firefox and Node's `fetch` give up on a reply. */
const HOLD_MS = 240_000

export class Feed<State extends { revision: string }> {
  private readonly ctx: Context
  private readonly read: () => State
  private readonly held = new Set<() => void>()
  private readonly gone = new AbortController()

  constructor(ctx: Context, read: () => State) {
    this.ctx = ctx
    this.read = read
    ctx.effect(() => () => this.gone.abort())
  }

  /** The state may have changed. */
  wake(): void {
    for (const wake of this.held) wake()
  }

  /** The state, once its revision is another than `since`. */
  async after(since: string | null | undefined, signal: AbortSignal): Promise<State & { login: boolean }> {
    const expired = new AbortController()
    const timer = setTimeout(() => expired.abort(), HOLD_MS).unref()
    const over = AbortSignal.any([signal, this.gone.signal, expired.signal])
    try {
      for (;;) {
        const state = this.read()
        if (state.revision !== since || over.aborted) return { ...state, login: hasLogin(this.ctx) }
        await this.nextChange(over)
      }
    } finally {
      clearTimeout(timer)
    }
  }

  private nextChange(over: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.held.delete(wake)
        over.removeEventListener('abort', wake)
        // One action may make several changes; the page needs only the last.
        setImmediate(resolve)
      }
      this.held.add(wake)
      over.addEventListener('abort', wake)
    })
  }
}
