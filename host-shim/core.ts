/** The wasm core in Node: typed calls, and a fresh instance after a trap. */

import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { bindings, type Core as Instance } from '#bindings'
import type { Calls, Place, Refusal } from '#types'
import { Files } from './files.ts'

export const wasmFile = new URL('core.wasm', import.meta.url)

export class CoreError extends Error {
  readonly status: number
  readonly code: string

  constructor({ status, code, message }: Refusal) {
    super(message)
    this.status = status
    this.code = code
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export function here(rowConfig: unknown): Place {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : join(homedir(), '.dsh')
  return {
    dshHome: resolve(home.replace(/^~(?=$|[\\/])/, () => homedir())),
    userHome: homedir(),
    cwd: process.cwd(),
    platform: process.platform,
    env: { ...process.env } as Place['env'],
    root: process.getuid?.() === 0,
    rowConfig,
  }
}

let compiled: WebAssembly.Module | undefined

/** Compiles the module off the main thread. If that fails, the first call reports why. */
export async function precompile(): Promise<void> {
  try {
    compiled = await WebAssembly.compile(readFileSync(wasmFile))
  } catch {
    // `instantiate` tries again.
  }
}

export class Core {
  readonly place: Place
  /** Told after a trap, when all state that was not on disk is gone. */
  readonly onTrap = new Set<(error: CoreError) => void>()
  private readonly files = new Files()
  private instance: Instance | undefined
  private lastTrap: string | undefined
  private last = 0
  private skew = 0

  constructor(place: Place) {
    this.place = place
  }

  /** Throws a `CoreError`: the core's own refusal, or `TRAPPED`. */
  call<K extends keyof Calls>(name: K, input: Calls[K]['input']): Calls[K]['output'] {
    return this.enter((instance, now) => instance.call(name, input, now))
  }

  /** For the few exports that take bytes. */
  enter<T>(work: (instance: Instance, now: number) => T): T {
    try {
      this.instance ??= this.instantiate()
      return work(this.instance, this.now())
    } catch (thrown) {
      if (!(thrown instanceof Error)) throw new CoreError(thrown as Refusal)
      const message = `Sextant's core failed and was restarted: ${thrown.message}`
      const error = new CoreError({ status: 500, code: 'TRAPPED', message })
      this.lastTrap = message
      this.instance = undefined
      this.files.unlockAll()
      for (const listener of this.onTrap) listener(error)
      throw error
    }
  }

  /** Wall-clock time that never goes back, so that setting the clock cannot stall a deadline. */
  now(): number {
    this.skew = Math.max(this.skew, this.last - Date.now())
    this.last = Date.now() + this.skew
    return this.last
  }

  private instantiate(): Instance {
    compiled ??= new WebAssembly.Module(readFileSync(wasmFile))
    const wasm = bindings()
    wasm.initSync({ module: compiled })
    const instance = new wasm.Core(this.place, this.files)
    if (this.lastTrap) instance.call('doctor.notice', { area: 'core', message: this.lastTrap }, this.now())
    return instance
  }
}
