/** Keeps a running DSH in line with the stores, the ledger, the keys and the settings. */

import { randomUUID } from 'node:crypto'
import type { Message, PluginPlan, ServerHealth } from '#types'
import type { Context } from '../cordis.ts'
import { whenUnlocked } from '../core.ts'
import type { Host } from '../host.ts'
import { loadKeys } from './keys.ts'
import { Servers } from './servers/index.ts'
import { serveSignIns } from './servers/routes.ts'
import { profileOf } from './services.ts'
import { Watchers } from './watchers.ts'

/** How long changes are gathered before they are acted on. */
const GATHER_MS = 100

export class Keeper {
  readonly servers: Servers
  /** Differs whenever what the page shows may. */
  revision = randomUUID()
  warnings: Message[] = []
  /** Told after each plan. */
  onPlan = (): void => {}
  private readonly ctx: Context
  private readonly host: Host
  private readonly watchers: Watchers
  private readonly signIns: ReturnType<typeof serveSignIns>
  /** What has changed since the last plan; `null` for anything. */
  private changed: Set<string> | null = null
  private timer: NodeJS.Timeout | undefined
  private last: Promise<void> | undefined
  private logged = new Set<string>()
  private isDisposed = false

  constructor(ctx: Context, host: Host) {
    this.ctx = ctx
    this.host = host
    this.servers = new Servers({ ctx, host, changed: this.revise, due: () => this.notice(null) })
    this.signIns = serveSignIns(ctx, host, this)
    this.watchers = new Watchers(this.notice, (why) => host.report('plugins', why))
    ctx.effect(() => () => {
      this.isDisposed = true
      this.watchers.keep([])
      clearTimeout(this.timer)
    })
  }

  readonly revise = (): void => {
    this.revision = randomUUID()
  }

  readonly soon = (): void => {
    this.timer ??= setTimeout(() => void this.attempt(), GATHER_MS).unref()
  }

  /** `null` says that any package may have changed. */
  readonly notice = (path: string | null): void => {
    if (path === null) this.changed = null
    else this.changed?.add(path)
    this.soon()
  }

  /** Makes a plan now, and carries it out. */
  sync(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    const work = async (): Promise<void> => {
      await loadKeys(this.host)
      if (this.isDisposed) return
      const news = { profile: profileOf(this.ctx), changed: this.changed && [...this.changed] }
      const plan = this.host.core.call('plugins.plan', news)
      this.changed = new Set()
      this.carryOut(plan)
    }
    this.last = Promise.allSettled([this.last]).then(() => whenUnlocked(work))
    return this.last
  }

  /** Like {@link sync}, but a failure is only reported. */
  attempt(): Promise<void> {
    return this.sync().catch((error) => {
      this.revise()
      this.host.report('plugins', error)
    })
  }

  /** Resolves when all that has been noticed is carried out. */
  async settled(): Promise<void> {
    await (this.timer || !this.last ? this.attempt() : Promise.allSettled([this.last]))
  }

  /** Of the servers that this DSH runs. It replaces their entries in the core's list. */
  health(): Record<string, ServerHealth> {
    const [known, signIns] = [this.host.core.call('plugins.health', null), this.signIns()]
    const whole = ([key, now]: [string, ServerHealth]): [string, ServerHealth] => {
      const { signedIn, lastCrash } = known[key] ?? {}
      return [key, { ...now, signedIn, lastCrash, ...signIns[key] }]
    }
    return Object.fromEntries(Object.entries(this.servers.health()).map(whole))
  }

  /** Checks the servers that have a URL, while somebody is looking. */
  ping(): void {
    this.servers.ping()
  }

  /** Has the next plan start the servers of that name in DSH afresh. */
  restart(name: string): void {
    this.host.core.call('plugins.restart', name)
    void this.servers.stop(name)
    this.notice(null)
  }

  private carryOut(plan: PluginPlan): void {
    const lines = new Set([...plan.warnings, ...plan.problems].map(({ en }) => en))
    for (const line of lines) if (!this.logged.has(line)) this.ctx.logger('sextant').warn('%s', line)
    this.logged = lines
    this.warnings = plan.warnings
    this.servers.keep(plan)
    this.watchers.keep(plan.watches)
    this.revise()
    this.onPlan()
  }
}
