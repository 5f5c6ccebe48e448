/** Answers the settings section. */

import type { PluginPage, Routes } from '#types'
import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'
import { BackgroundInstall } from './background.ts'
import { commit, nonce, uninstall } from './installer.ts'
import type { Keeper } from './keeper.ts'
import { changeKey } from './keys.ts'
import { commandFor } from './services.ts'

type Change = Extract<keyof Routes, `POST plugins.${string}`>

export function serveRoutes(ctx: Context, host: Host, keeper: Keeper): void {
  const { core, router } = host
  const install = new BackgroundInstall(host, keeper.revise)
  const cancel = (): Promise<void> => install.replace(() => core.call('plugins.cancel', null))
  ctx.effect(() => () => void cancel().catch((error) => host.report('plugins', error)))

  function page(): PluginPage {
    const list = core.call('plugins.list', null)
    return {
      ...list,
      warnings: [...list.warnings, ...keeper.warnings],
      health: { ...list.health, ...keeper.health() },
      revision: keeper.revision,
      command: commandFor(ctx),
      ...install.view(),
    }
  }

  const onChange = <K extends Change>(route: K, work: (input: Routes[K]['input']) => unknown): void =>
    router.on(ctx, route, async (input) => {
      try {
        await work(input)
      } finally {
        // A refusal may have found that a package has changed. A change that is made must not be made again
        // because the plan met a lock.
        await keeper.attempt()
      }
      return page()
    })

  router.on(ctx, 'GET plugins', async () => {
    keeper.notice(null)
    keeper.ping()
    await keeper.sync()
    return page()
  })
  router.on(ctx, 'GET plugins.news', ({ seen }) => {
    keeper.ping()
    return seen === keeper.revision ? null : page()
  })
  router.on(ctx, 'GET plugins.skill', (request) => core.call('plugins.skillText', request))
  router.on(ctx, 'GET plugins.diff', (request) => core.call('plugins.diff', request))

  onChange('POST plugins.switch', (choice) => core.call('plugins.switch', choice))
  onChange('POST plugins.approve', (seen) => core.call('plugins.approve', [seen]))
  onChange('POST plugins.key', (change) => changeKey(host, change))
  onChange('POST plugins.restart', ({ server }) => keeper.restart(server))
  onChange('POST plugins.install', (request) => install.replace(() => core.call('plugins.begin', [nonce(), request])))
  onChange('POST plugins.updateAll', () => install.replace(() => core.call('plugins.queueAll', null)))
  onChange('POST plugins.choose', ({ plugin }) => {
    // Before the step that is under way is stopped, which may be that of another window's install.
    core.call('plugins.requireList', null)
    return install.replace(() => core.call('plugins.choose', plugin ?? null))
  })
  onChange('POST plugins.commit', ({ stamp }) => install.conclude(() => commit(host, stamp)))
  onChange('POST plugins.skip', ({ stamp }) => install.conclude(() => core.call('plugins.skip', stamp)))
  onChange('POST plugins.cancel', cancel)
  onChange('POST plugins.uninstall', (request) => uninstall(host, request))
}
