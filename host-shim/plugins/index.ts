/** Keeps a running DSH in line with the stores, the ledger and the settings. */

import { isDeepStrictEqual } from 'node:util'
import type { PluginPage } from '#types'
import type { Context, Loader, Row } from '../cordis.ts'
import type { Host } from '../host.ts'
import { Children } from './children.ts'
import { profileOf, type Skills, serverOf } from './dsh.ts'
import { skillProvider } from './skills.ts'
import { Watchers } from './watchers.ts'

/** How long changes are gathered before they are acted on. */
const GATHER_MS = 100
/** How long we wait for a DSH that is slow to boot. */
const BOOT_PATIENCE_MS = 5000

/** Runs `work` once DSH has booted, so that reading packages adds nothing to the wait. */
function afterBoot(ctx: Context, work: () => void): void {
  ctx.effect(() => {
    let timer: NodeJS.Timeout | undefined
    const runIn = (ms: number): void => {
      clearTimeout(timer)
      timer = setTimeout(() => {
        timer = undefined
        work()
      }, ms).unref()
    }
    runIn(BOOT_PATIENCE_MS)
    void Promise.allSettled([ctx.get<Loader>('loader')?.await?.()]).then(() => timer && runIn(0))
    return () => {
      clearTimeout(timer)
      timer = undefined
    }
  })
}

export function mountPlugins(ctx: Context, host: Host): void {
  const { core, router } = host
  const children = new Children(ctx, host)
  const watchers = new Watchers(notice, (why) => host.report('plugins', why))
  /** What has changed since the last plan; `null` for anything. */
  let changed: Set<string> | null = null
  let timer: NodeJS.Timeout | undefined
  let warnings: string[] = []
  let logged = new Set<string>()
  let invalidateSkills = (): void => {}

  function soon(): void {
    timer ??= setTimeout(() => host.attempt('plugins', apply), GATHER_MS).unref()
  }

  function notice(path: string | null): void {
    if (path === null) changed = null
    else changed?.add(path)
    soon()
  }

  function apply(): void {
    clearTimeout(timer)
    timer = undefined
    const plan = core.call('plugins.plan', { profile: profileOf(ctx), changed: changed && [...changed] })
    changed = new Set()
    const lines = new Set([...plan.warnings, ...plan.problems])
    for (const line of lines) if (!logged.has(line)) ctx.logger('sextant').warn('%s', line)
    logged = lines
    warnings = plan.warnings
    children.keep(plan.servers)
    watchers.keep(plan.watches)
    invalidateSkills()
  }

  function page(): PluginPage {
    apply()
    const list = core.call('plugins.list', null)
    return { ...list, warnings: [...list.warnings, ...warnings], health: children.health() }
  }

  ctx.effect(() => () => {
    watchers.keep([])
    // Left set, so that nothing can start it again.
    soon()
    clearTimeout(timer)
  })
  host.onChange(ctx, 'plugins.json', soon)
  let settings = host.settings.plugins
  host.onChange(ctx, 'settings.json', () => {
    const before = settings
    settings = host.settings.plugins
    if (!isDeepStrictEqual(before, settings)) apply()
  })
  // When a row goes, its server may be ours to run again.
  ctx.on('loader/partial-dispose', (row: Row, _: unknown, stays: boolean) => void (stays || (serverOf(row) && soon())))
  afterBoot(ctx, () => host.attempt('plugins', apply))

  ctx.inject(['skills'], (ctx) => {
    host.attempt('plugins', () =>
      ctx.get<Skills>('skills')?.registerProvider((control) => {
        invalidateSkills = () => control.invalidate()
        return skillProvider(core, soon)
      }),
    )
  })
  afterBoot(ctx, () => ctx.get('skills') || host.report('plugins', 'this DSH has no skill registry, so skills are off'))

  router.on(ctx, 'GET plugins', () => {
    changed = null
    return page()
  })
  router.on(ctx, 'POST plugins.switch', (choice) => {
    core.call('plugins.switch', choice)
    return page()
  })
  router.on(ctx, 'POST plugins.approve', (seen) => {
    core.call('plugins.approve', [seen])
    return page()
  })
}

/** Mounted while the feature is off, to take our rows out of the managed patch. */
export function mountPluginsOff(ctx: Context, host: Host): void {
  afterBoot(ctx, () =>
    host.attempt('plugins', () => host.core.call('plugins.plan', { profile: profileOf(ctx), changed: null })),
  )
}
