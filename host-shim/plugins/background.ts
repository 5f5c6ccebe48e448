/** Runs the page's install apart from any request, so that it goes on when a window closes. */

import type { InstallProgress, InstallStep, PluginInstalls } from '#types'
import { CoreError } from '../core.ts'
import type { Host } from '../host.ts'
import { clearLeftovers, drive, nonce } from './installer.ts'

export class BackgroundInstall {
  private readonly host: Host
  private readonly changed: () => void
  private stopping = new AbortController()
  private running: Promise<unknown> = Promise.resolve()
  /** The user's requests, one at a time. */
  private requests: Promise<unknown> = Promise.resolve()
  private progress: InstallProgress | undefined

  constructor(host: Host, changed: () => void) {
    this.host = host
    this.changed = changed
  }

  /** The core's account, with the bytes and files that only the shim counts. */
  view(): PluginInstalls {
    const installs = this.host.core.call('plugins.installs', null)
    if (installs.install?.progress && this.progress) installs.install.progress = this.progress
    return installs
  }

  /** Stops the step that is under way, does `work`, and goes on from the step that it returns. */
  replace(work: () => InstallStep | null): Promise<void> {
    return this.request(async () => {
      this.stopping.abort()
      await this.running
      this.proceed(this.shown(work))
    })
  }

  /** Does `work`, which may end a review, and then goes on with any queue of updates. */
  conclude(work: () => unknown): Promise<void> {
    return this.request(async () => {
      try {
        await work()
      } finally {
        if (!this.view().install?.progress) this.proceed(null)
      }
    })
  }

  private request(work: () => Promise<void>): Promise<void> {
    const done = this.requests.then(work)
    this.requests = done.catch(() => {})
    return done
  }

  /** The core keeps a refusal of an install for the page to show. */
  private shown(work: () => InstallStep | null): InstallStep | null {
    try {
      return work()
    } catch (error) {
      if (!(error instanceof CoreError) || ['LOCKED', 'TRAPPED'].includes(error.code)) throw error
      return null
    }
  }

  private proceed(first: InstallStep | null): void {
    this.stopping = new AbortController()
    const { signal } = this.stopping
    const { core, net } = this.host
    const progress = (progress: InstallProgress): void => {
      this.progress = progress
      this.changed()
    }
    const next = (): InstallStep | null => this.shown(() => core.call('plugins.next', nonce()))
    const run = async (): Promise<void> => {
      let step = first ?? next()
      do {
        // A failure is in the core's account already.
        if (step) await drive({ core, net, signal, progress }, step).catch(() => {})
        this.changed()
        void clearLeftovers(core).catch((error) => this.host.report('plugins', error))
        step = signal.aborted ? null : next()
      } while (step)
    }
    this.progress = undefined
    this.running = run().catch((error) => this.host.report('plugins', error))
  }
}
