/** Answers the settings section. */

import type { PluginPage, Routes } from '#types'
import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'
import { uninstall } from './installer.ts'
import type { Keeper } from './keeper.ts'
import { changeKey } from './keys.ts'
import { PageInstall } from './page-install.ts'
import { commandFor } from './services.ts'

type Change = Extract<keyof Routes, `POST plugins.${string}`>

export function serveRoutes(ctx: Context, host: Host, keeper: Keeper): void {
  const { core, router } = host
  const install = new PageInstall(host, keeper.revise)
  ctx.effect(() => () => install.cancel())

  function page(): PluginPage {
    const list = core.call('plugins.list', null)
    return {
      ...list,
      warnings: [...list.warnings, ...keeper.warnings],
      health: { ...list.health, ...keeper.children.health() },
      revision: keeper.revision,
      command: commandFor(ctx),
      install: install.state,
      outcome: install.outcome,
    }
  }

  const onChange = <K extends Change>(route: K, work: (input: Routes[K]['input']) => unknown): void =>
    router.on(ctx, route, async (input) => {
      await work(input)
      // The change is made, and must not be made again because the plan met a lock.
      await keeper.attempt()
      return page()
    })

  router.on(ctx, 'GET plugins', async () => {
    keeper.notice(null)
    await Promise.all([keeper.sync(), keeper.children.ping()])
    return page()
  })
  router.on(ctx, 'GET plugins.news', ({ seen }) => {
    void keeper.children.ping()
    return seen === keeper.revision ? null : page()
  })
  router.on(ctx, 'GET plugins.skill', (request) => core.call('plugins.skillText', request))

  onChange('POST plugins.switch', (choice) => core.call('plugins.switch', choice))
  onChange('POST plugins.approve', (seen) => core.call('plugins.approve', [seen]))
  onChange('POST plugins.key', (change) => changeKey(host, change))
  onChange('POST plugins.restart', ({ server }) => {
    void keeper.children.stop(server)
    keeper.notice(null)
  })
  onChange('POST plugins.install', (request) => install.begin(request))
  onChange('POST plugins.choose', ({ plugin }) => install.choose(plugin ?? null))
  onChange('POST plugins.commit', ({ stamp }) => install.commit(stamp))
  onChange('POST plugins.cancel', () => install.cancel())
  onChange('POST plugins.uninstall', async (request) => {
    install.outcome = (await uninstall(host, request)).said
  })
}
