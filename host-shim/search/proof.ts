/** Whether DSH really hands a tool to Sextant. Standing in for its provider relies on private state, which may change. */

import { setTimeout as sleep } from 'node:timers/promises'

/** Another provider may never settle a call. */
const PATIENCE_MS = 1000

/**
 * Calls the tool as DSH would, and sees where the call arrives. It is blank and already aborted, so a provider that
 * gets it in our place has nothing to send.
 */
export class Proof {
  /** Whether the last call that should have reached Sextant did. */
  holds = false
  private arrivals = 0
  /** Until a trial has arrived, a real call outweighs one that has not: DSH may refuse blank calls by itself. */
  private trialsArrive = false
  private readonly call: (signal: AbortSignal) => Promise<unknown>

  constructor(call: (signal: AbortSignal) => Promise<unknown>) {
    this.call = call
  }

  /** Our provider tells of each call, with its query or address. Throws for a trial, which ends there. */
  arrived(subject: string, signal?: AbortSignal): void {
    this.arrivals++
    this.holds = true
    if (subject !== '' || !signal?.aborted) return
    this.trialsArrive = true
    signal.throwIfAborted()
  }

  async try(): Promise<boolean> {
    const before = this.arrivals
    const trial = Promise.resolve(AbortSignal.abort()).then(this.call)
    await Promise.race([trial.catch(() => {}), sleep(PATIENCE_MS, undefined, { ref: false })])
    this.holds = this.arrivals > (this.trialsArrive ? before : 0)
    return this.holds
  }
}
