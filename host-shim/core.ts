/** The wasm core in Node: typed calls, and a fresh instance after a trap. */

import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Core as Instance } from '#bindings'
import type { Calls, Place, Refusal } from '#types'
import { Files } from './files.ts'
import { type Message, say, verbatim } from './message.ts'
import { instantiate } from './wasm.ts'

export class CoreError extends Error {
  readonly status: number
  readonly code: string
  /** `message` in both languages. */
  readonly text: Message

  constructor({ status, code, message }: Refusal) {
    super(message.en)
    this.text = message
    this.status = status
    this.code = code
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** What to tell a person about anything that was thrown. */
export const explain = (error: unknown): Message =>
  error instanceof CoreError ? error.text : verbatim(messageOf(error))

/** Long enough for the lock of a process that has just been killed to count as dead. */
const LOCK_PATIENCE_MS = 6000

/** Repeats `work` while another process holds a lock that it needs. The event loop runs meanwhile. */
export async function whenUnlocked<T>(work: () => T | Promise<T>): Promise<T> {
  for (const deadline = performance.now() + LOCK_PATIENCE_MS; ; ) {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof CoreError && error.code === 'LOCKED') || performance.now() > deadline) throw error
      await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 20))
    }
  }
}

export function here(rowConfig: unknown): Place {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : join(homedir(), '.dsh')
  return {
    dshHome: resolve(home.replace(/^~(?=$|[\\/])/, () => homedir())),
    userHome: homedir(),
    cwd: process.cwd(),
    platform: process.platform,
    env: { ...process.env } as Place['env'],
    root: process.getuid?.() === 0,
    utcOffsetMinutes: -new Date().getTimezoneOffset(),
    rowConfig,
  }
}

export class Core {
  readonly place: Place
  /** Told after a trap, when all state that was not on disk is gone. */
  readonly onTrap = new Set<(error: CoreError) => void>()
  private readonly files: Files
  private instance: Instance | undefined
  private lastTrap: Message | undefined

  /** Only a process that has nothing else to do, such as the CLI, may wait for a lock. */
  constructor(place: Place, { waitsForLocks = false } = {}) {
    this.place = place
    this.files = new Files(waitsForLocks)
  }

  /** Throws a `CoreError`: the core's own refusal, or `TRAPPED`. */
  call<K extends keyof Calls>(name: K, input: Calls[K]['input']): Calls[K]['output'] {
    return this.enter((instance, now) => instance.call(name, input, now))
  }

  /** For the few exports that take bytes. */
  enter<T>(work: (instance: Instance, now: number) => T): T {
    try {
      this.instance ??= this.start()
      return work(this.instance, this.now())
    } catch (thrown) {
      if (!(thrown instanceof Error)) throw new CoreError(thrown as Refusal)
      this.lastTrap = say('core.restarted', { why: thrown.message })
      const error = new CoreError({ status: 500, code: 'TRAPPED', message: this.lastTrap })
      this.instance = undefined
      this.files.unlockAll()
      for (const listener of this.onTrap) listener(error)
      throw error
    }
  }

  now(): number {
    return Date.now()
  }

  private start(): Instance {
    const instance = new (instantiate().Core)(this.place, this.files)
    if (this.lastTrap) instance.call('doctor.notice', { area: 'core', message: this.lastTrap }, this.now())
    return instance
  }
}
