/** What every feature in the host shim is given: the core, the routes, and news of changed state. */

import { join } from 'node:path'
import type { Settings } from '#types'
import type { Context, Fiber } from './cordis.ts'
import { Core, explain, here, whenUnlocked } from './core.ts'
import { followFolder } from './follow.ts'
import { Keys } from './keys.ts'
import { isMessage } from './message.ts'
import { Net } from './net/index.ts'
import { Pages } from './reader/pages.ts'
import { Router } from './router.ts'

export class Host {
  readonly core: Core
  readonly router: Router
  readonly keys: Keys
  readonly net: Net
  readonly pages: Pages
  /** The language of the page that was last in use. DSH itself tells a plugin none. */
  language: 'en' | 'zh' = 'en'
  private readonly ctx: Context
  private readonly listeners = new Set<(file: string) => void>()

  constructor(ctx: Context, config: unknown) {
    this.ctx = ctx
    // Through JSON, because a row's config may hold values that are not plain data.
    this.core = new Core(here(JSON.parse(JSON.stringify(config ?? {}))))
    this.router = new Router(this.core)
    this.keys = new Keys(this.core, ctx)
    this.net = new Net(this.core, this.keys)
    this.pages = new Pages(this.core, this.net, this.keys)
    ctx.effect(() => () => this.net.close())
    ctx.effect(() => () => this.pages.close())
    this.core.onTrap.add((error) => ctx.logger('sextant').warn('%s', error.message))
    // Before anything makes the state folder, whose absence is what marks a new home.
    this.attempt('state', () => this.core.call('settings.upgrade', null))
    this.watch(ctx, '', (file) => this.changed(file))
  }

  get settings(): Settings {
    return this.core.call('settings.get', null).settings
  }

  /** Logs a problem, and keeps it for the settings page and `probe`. */
  report(area: string, problem: unknown): void {
    const message = isMessage(problem) ? problem : explain(problem)
    this.ctx.logger('sextant').warn('%s: %s', area, message.en)
    try {
      this.core.call('doctor.notice', { area, message })
    } catch {
      // The core itself is failing, and the log has the cause.
    }
  }

  /** Runs `work`; a failure is reported and never reaches DSH. */
  attempt<T>(area: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      this.report(area, error)
      return undefined
    }
  }

  /** The same for work that saves, which may have to wait for another process's lock. It starts at once. */
  save<T>(area: string, work: () => T): Promise<T | undefined> {
    return whenUnlocked(work).catch((error) => void this.report(area, error))
  }

  /** Calls `listener` after this or another process changes an entry of the state folder, for as long as `ctx` lives. */
  onChange(ctx: Context, file: string, listener: () => void): void {
    const filtered = (changed: string): void => (changed === file ? listener() : undefined)
    ctx.effect(() => {
      this.listeners.add(filtered)
      return () => this.listeners.delete(filtered)
    })
  }

  /** Tells the listeners at once, without waiting for the watcher. */
  changed(file: string): void {
    for (const listener of [...this.listeners]) this.attempt('state', () => listener(file))
  }

  /** Keeps a feature mounted, in a context of its own, while `enabled` holds. */
  feature(area: string, enabled: (settings: Settings) => boolean, mount: (ctx: Context, host: Host) => void): void {
    let fiber: Fiber | undefined
    const sync = (): void => {
      if (enabled(this.settings)) {
        const apply = (ctx: Context): void => void this.attempt(area, () => mount(ctx, this))
        fiber ??= this.ctx.plugin({ name: `sextant-${area}`, apply })
      } else {
        void fiber?.dispose()
        fiber = undefined
      }
    }
    this.onChange(this.ctx, 'settings.json', sync)
    this.attempt(area, sync)
  }

  /** Follows what any process writes in a folder of ours, for as long as `ctx` lives. */
  watch(ctx: Context, subfolder: string, listener: (file: string) => void): void {
    this.attempt('state', () => {
      const folder = join(this.core.place.dshHome, 'sextant', subfolder)
      ctx.effect(() => followFolder(folder, listener, (error) => this.report('state', error)))
    })
  }
}
