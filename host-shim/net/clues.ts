/** Finds what the core needs to know to choose a proxy. */

import type { ProxyClues } from '#types'
import type { Core } from '../core.ts'
import { readEnvFile } from '../env-file.ts'
import type { Keys } from '../keys.ts'

/** Asking the system starts a process, and a proxy app may be switched on at any time. */
const SYSTEM_FRESH_MS = 10_000

/** `null` if the command fails, as where a policy forbids `reg.exe`. */
async function outputOf([program = '', ...args]: string[]): Promise<string | null> {
  const { execFile } = await import('node:child_process')
  return new Promise((resolve) => {
    execFile(program, args, { timeout: 3000, windowsHide: true }, (error, output) => resolve(error ? null : output))
  })
}

export class Clues {
  private readonly core: Core
  private readonly keys: Keys
  private system: { at: number; output: Promise<string | null> } | undefined

  constructor(core: Core, keys: Keys) {
    this.core = core
    this.keys = keys
  }

  async gather(): Promise<ProxyClues> {
    const { systemCommand, loginKey } = this.core.call('network.needs', null)
    if (systemCommand && (!this.system || performance.now() - this.system.at > SYSTEM_FRESH_MS)) {
      this.system = { at: performance.now(), output: outputOf(systemCommand).catch(() => null) }
    }
    const variables = Object.entries(readEnvFile(this.core.place.dshHome)).filter(([name]) => /_proxy$/i.test(name))
    return {
      dotenv: Object.fromEntries(variables) as ProxyClues['dotenv'],
      system: (systemCommand && (await this.system?.output)) ?? null,
      login: (loginKey && (await this.keys.find(loginKey))?.value) ?? null,
    }
  }

  forget(): void {
    this.system = undefined
  }
}
