/** What running one of the core's state machines takes: those who wait for its answers, and the timer that wakes it. */

import { addAbortListener } from 'node:events'

interface Driven<Step> {
  /** Carries out a step's commands, and settles the waiters that it answers. */
  carryOut(step: Step): void
  wake(): Step
  /** Tells the core that a caller no longer waits. */
  leave(caller: number): Step
}

export class Machine<Step extends { wakeInMs: number | null }, Answer> {
  private readonly driven: Driven<Step>
  private readonly waiters = new Map<number, PromiseWithResolvers<Answer>>()
  private timer: NodeJS.Timeout | undefined
  private callers = 0

  constructor(driven: Driven<Step>) {
    this.driven = driven
  }

  /** Rejects with the reason of `signal`, when that aborts. */
  async ask(start: (caller: number) => Step, signal?: AbortSignal): Promise<Answer> {
    signal?.throwIfAborted()
    const caller = ++this.callers
    const step = start(caller)
    const waiter = Promise.withResolvers<Answer>()
    const leave = (): void => {
      waiter.reject(signal?.reason)
      this.tell(() => this.driven.leave(caller))
    }
    const listener = signal && addAbortListener(signal, leave)
    this.waiters.set(caller, waiter)
    try {
      this.take(step)
      return await waiter.promise
    } finally {
      this.waiters.delete(caller)
      this.letProcessEnd()
      listener?.[Symbol.dispose]()
    }
  }

  waiter(caller: number): PromiseWithResolvers<Answer> | undefined {
    return this.waiters.get(caller)
  }

  /** `work` is that which the event tells of. After a trap, ids start again: what was stopped must not speak for its namesake. */
  tell(event: () => Step | null, work?: AbortSignal): void {
    try {
      const step = work?.aborted ? null : event()
      if (step) this.take(step)
    } catch {
      // Only a trap can throw here, and `onTrap` has already failed every waiter with its cause.
    }
  }

  failAll(error: Error): void {
    clearTimeout(this.timer)
    for (const waiter of this.waiters.values()) waiter.reject(error)
  }

  private take(step: Step): void {
    clearTimeout(this.timer)
    if (step.wakeInMs !== null) this.timer = setTimeout(() => this.tell(this.driven.wake), step.wakeInMs)
    this.letProcessEnd()
    this.driven.carryOut(step)
  }

  /** With nobody waiting, the timer only tidies up. */
  private letProcessEnd(): void {
    if (this.waiters.size === 0) this.timer?.unref()
  }
}
