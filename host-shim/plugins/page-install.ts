/** The one install that the page can have under way. It goes on when a window closes, and every window shows it. */

import type { InstallRequest, InstallState, Message } from '#types'
import { CoreError, explain } from '../core.ts'
import type { Host } from '../host.ts'
import { say } from '../message.ts'
import type { Fetching } from './fetch.ts'
import { begin, choose, commit, finish, type Pause, upToDate } from './installer.ts'

export class PageInstall {
  state: InstallState | null = null
  /** How the last install or removal ended. */
  outcome: Message | null = null
  private readonly host: Host
  private readonly changed: () => void
  private stopping = new AbortController()
  /** The core has room for one install, so each piece of work waits for the one before. */
  private work: Promise<unknown> = Promise.resolve()

  constructor(host: Host, changed: () => void) {
    this.host = host
    this.changed = changed
  }

  begin(request: InstallRequest): void {
    this.cancel()
    const label = request.source ?? request.update?.split('/').at(-1) ?? ''
    this.run({ label }, (fetching) => begin(fetching, request))
  }

  choose(plugin: string | null): void {
    const { label, plugins } = this.state ?? {}
    if (label === undefined || !plugins)
      throw new CoreError({ status: 409, code: 'CHANGED', message: say('plugins.install_overtaken') })
    this.outcome = null
    this.stopping.abort()
    this.run({ label, plugins }, (fetching) => choose(fetching, plugin))
  }

  async commit(stamp: string): Promise<void> {
    const preview = this.state?.preview
    if (preview?.package.stamp !== stamp)
      throw new CoreError({ status: 409, code: 'CHANGED', message: say('plugins.install_overtaken') })
    this.end((await commit(this.host, preview)).said)
  }

  cancel(): void {
    this.stopping.abort()
    this.work = this.work.then(() => finish(this.host.core)).catch((error) => this.host.report('plugins', error))
    this.outcome = null
    this.show(null)
  }

  /** After a plugin of a marketplace, its list is shown again. */
  private end(outcome: Message): void {
    if (this.state?.plugins) this.choose(null)
    else this.cancel()
    this.outcome = outcome
  }

  private run(base: InstallState, steps: (fetching: Fetching) => Promise<Pause>): void {
    this.stopping = new AbortController()
    const { signal } = this.stopping
    const show = (more: Partial<InstallState>): void => (signal.aborted ? undefined : this.show({ ...base, ...more }))
    const { core, net } = this.host
    show({ progress: { activity: 'copy', done: 0 } })
    this.work = this.work.then(async () => {
      try {
        signal.throwIfAborted()
        const pause = await steps({ core, net, signal, progress: (progress) => show({ progress }) })
        signal.throwIfAborted()
        if (pause.step === 'choose') show({ plugins: pause.plugins })
        else if (pause.preview.upToDate) this.end(upToDate(pause.preview))
        else show({ preview: pause.preview })
      } catch (error) {
        show({ error: explain(error) })
        // A refusal stays until it is read, but its files need not.
        if (!base.plugins) await finish(core).catch((error) => this.host.report('plugins', error))
      }
    })
  }

  private show(state: InstallState | null): void {
    this.state = state
    this.changed()
  }
}
