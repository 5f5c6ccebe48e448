/** Search in the host: the provider, and the routes behind the settings page and the panel. */

import type { Probe, SearchState, Surroundings } from '#types'
import type { Context } from '../cordis.ts'
import { CoreError } from '../core.ts'
import type { Host } from '../host.ts'
import { say } from '../message.ts'
import { Driver } from './driver.ts'
import { changeAccess, findKeys } from './keys.ts'
import { checkOnline } from './online.ts'
import { type Provider, provide } from './provider.ts'

export type Search = Pick<Driver, 'run'> & Pick<Provider, 'servesSearch'>

export function mountSearch(ctx: Context, host: Host): Search {
  const { core, net, router } = host
  const driver = new Driver(host, host.pages)
  ctx.effect(() => () => driver.close())

  let provider: Provider | undefined
  ctx.inject(['web'], (ctx) => {
    provider = host.attempt('search', () => provide(ctx, host, driver))
  })

  const surroundings = async (): Promise<Surroundings> => ({
    keys: await findKeys(host),
    selection: (await provider?.selection()) ?? null,
  })
  const state = async (): Promise<SearchState> => core.call('search.state', await surroundings())
  const probe = async (): Promise<Probe> =>
    core.call('doctor.probe', { proxy: await net.check(), surroundings: await surroundings(), fix: false })

  router.on(ctx, 'GET state', state)
  router.on(ctx, 'GET probe', probe)
  router.on(ctx, 'POST search', (request, signal) => driver.run(request, signal))
  router.on(ctx, 'GET progress', (request) => core.call('search.progress', request))
  router.on(ctx, 'POST test', (request, signal) => driver.test(request, signal))
  router.on(ctx, 'POST online', async (request, signal) =>
    checkOnline(host, driver, request, (await probe()).findings, signal),
  )
  router.on(ctx, 'POST engines', async (input) => {
    core.call('engines.change', { input, keys: await findKeys(host) })
    return state()
  })
  router.on(ctx, 'POST key', (key) => changeAccess(host, { key }).then(state))
  router.on(ctx, 'POST address', (address) => changeAccess(host, { address }).then(state))
  router.on(ctx, 'POST takeover', async (choice) => {
    if (!provider) throw new CoreError({ status: 409, code: 'UNAVAILABLE', message: say('search.no_web_service') })
    await provider.switch(choice)
    return state()
  })
  return { run: driver.run.bind(driver), servesSearch: () => provider?.servesSearch() ?? false }
}
