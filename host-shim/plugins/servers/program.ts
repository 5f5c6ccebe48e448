/** A package's program as it runs: with all that it starts in turn, and with the end of its error output kept. */

import type { ChildProcess, SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import parse from 'cross-spawn/lib/parse.js'
import { endTree, startTree } from '../../processes.ts'

const KEPT_CHARACTERS = 32_000
/** How long its pipes are read after it has exited. A process that left its tree may hold them open for ever. */
const LAST_OUTPUT_MS = 200
/** For each of the two requests to end: closed input, then SIGTERM. */
const GRACE_MS = 1500

export interface Ending {
  /** Its exit code or signal, if it ended by itself. */
  exit?: string
  /** Whole lines only: half a secret could not be recognised. */
  stderr: string
}

export class Program {
  readonly child: ChildProcess
  /** What is known so far. */
  readonly ending: Ending = { stderr: '' }
  /** Rejects if it cannot be started. */
  readonly started: Promise<unknown>
  readonly ended: Promise<void>
  private stopping: Promise<void> | undefined

  /** Throws `ENOENT` for a program that Windows does not have, which `cmd` would only report as an exit code. */
  constructor(command: string, args: string[], options: Pick<SpawnOptions, 'cwd' | 'env'>) {
    // On Windows this finds `npx.cmd` for `npx`, and quotes the arguments for `cmd`.
    const line = parse(command, args, options)
    if (process.platform === 'win32' && !line.file) throw Object.assign(new Error(command), { code: 'ENOENT' })
    const child = startTree(line.command, line.args, { ...line.options, stdio: 'pipe' })
    const pipes = [child.stdin, child.stdout, child.stderr]
    for (const emitter of [child, ...pipes]) emitter?.on('error', () => {})
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      const all = this.ending.stderr + text
      this.ending.stderr = all.length > KEPT_CHARACTERS ? all.slice(-KEPT_CHARACTERS).replace(/.*/, '') : all
    })
    child.once('exit', (code, signal) => {
      if (!this.stopping) this.ending.exit = String(signal ?? code)
      setTimeout(() => pipes.map((pipe) => pipe?.destroy()), LAST_OUTPUT_MS).unref()
    })
    this.child = child
    this.started = once(child, 'spawn')
    this.ended = new Promise((resolve) => child.once('close', () => resolve()))
  }

  /** Resolves when its whole tree has ended. */
  stop(): Promise<void> {
    const stop = async (): Promise<void> => {
      // Windows finds a tree only through its first process, so there that one must not be let go first.
      if (process.platform !== 'win32') {
        this.child.stdin?.end()
        await Promise.race([this.ended, sleep(GRACE_MS, null, { ref: false })])
      }
      await endTree(this.child, GRACE_MS)
      await this.ended
    }
    this.stopping ??= stop()
    return this.stopping
  }
}
