/** Runs packages' install steps, each in a copy of its package, and deletes the copies that are no longer needed. */

import { randomUUID } from 'node:crypto'
import { cp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { SetupJob, SetupOutcome } from '#types'
import { factsOf } from './failure.ts'
import { inheritedEnvironment, loadSdk } from './sdk.ts'
import type { Surroundings } from './server.ts'

const TIMEOUT_MS = 10 * 60_000
/** Stands for whichever registry the user has set, when the proxy is chosen. */
const REGISTRY = 'https://registry.npmjs.org/'

/** A copy that stays, as one in use does on Windows, is named again by a later plan. */
export const discard = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true }).catch(() => {})

export class Setups {
  private readonly around: Surroundings
  private readonly running = new Map<string, AbortController>()

  constructor(around: Surroundings) {
    this.around = around
    around.ctx.effect(() => () => this.keep([]))
  }

  /** Starts the jobs that are new, and cancels those that are no longer wanted. */
  keep(jobs: SetupJob[]): void {
    for (const [prefix, controller] of this.running) if (jobs.every((job) => job.prefix !== prefix)) controller.abort()
    for (const job of jobs.filter(({ prefix }) => !this.running.has(prefix))) {
      const controller = new AbortController()
      this.running.set(job.prefix, controller)
      void this.run(job, controller.signal).then(() => {
        this.running.delete(job.prefix)
        this.around.due()
      })
    }
  }

  private async run(job: SetupJob, signal: AbortSignal): Promise<void> {
    const { host } = this.around
    const folder = job.prefix + randomUUID().slice(0, 8)
    const ending = await this.install(job, folder, signal).catch((error) => ({ ...factsOf(error), stderr: '' }))
    const outcome = { package: job.package, stamp: job.stamp, folder, ...ending }
    const isKept = !signal.aborted && (await host.save('plugins', () => host.core.call('plugins.setupEnded', outcome)))
    if (!isKept) await discard(folder)
  }

  private async install(job: SetupJob, folder: string, signal: AbortSignal) {
    const { ctx, host } = this.around
    const omitted = job.omit.map((name) => join(job.source, name).toLowerCase())
    const filter = (path: string): boolean => !signal.aborted && !omitted.includes(path.toLowerCase())
    await cp(job.source, folder, { recursive: true, verbatimSymlinks: true, filter })
    const env = { ...(await inheritedEnvironment(ctx)), ...(await host.net.gitEnv(REGISTRY)), ...job.env }
    const { Program } = await loadSdk()
    signal.throwIfAborted()
    const program = new Program(job.program, job.args, { cwd: folder, env })
    program.child.stdout?.resume()
    const stop = (): void => void program.stop()
    const timer = setTimeout(stop, TIMEOUT_MS).unref()
    signal.addEventListener('abort', stop)
    await program.started.then(() => program.ended).finally(() => clearTimeout(timer))
    return program.ending satisfies Partial<SetupOutcome>
  }
}
