/** Search in the host: the provider, and the routes behind the settings page and the panel. */

import type { Credential, SearchState, Surroundings } from '#types'
import type { Context } from '../cordis.ts'
import { CoreError, messageOf } from '../core.ts'
import type { Host } from '../host.ts'
import { verbatim } from '../message.ts'
import { Driver } from './driver.ts'
import { findKeys, type Keychain } from './keys.ts'
import { type Provider, provide } from './provider.ts'

export type Search = Pick<Driver, 'run'>

interface Credentials {
  resolve(name: string): Promise<Credential | undefined>
  set(name: string, value: string): Promise<void>
  unset(name: string): Promise<void>
}

const conflict = (message: string): CoreError =>
  new CoreError({ status: 409, code: 'UNAVAILABLE', message: verbatim(message) })

export function mountSearch(ctx: Context, host: Host): Search {
  const { core, router } = host
  const credentials = (): Credentials | undefined => ctx.get<Credentials>('credentials')
  const keychain: Keychain = async (name) => {
    const stored = await credentials()
      ?.resolve(name)
      .catch((error) => host.report('keys', error))
    return stored ?? (process.env[name] ? { value: process.env[name], source: 'env' } : undefined)
  }
  const driver = new Driver(core, keychain)
  ctx.effect(() => () => driver.close())

  let provider: Provider | undefined
  ctx.inject(['web'], (ctx) => {
    provider = host.attempt('search', () => provide(ctx, host, driver))
  })

  const surroundings = async (): Promise<Surroundings> => {
    return { keys: await findKeys(core, keychain, true), selection: provider?.selection() ?? null }
  }
  const state = async (): Promise<SearchState> => core.call('search.state', await surroundings())

  router.on(ctx, 'GET state', state)
  router.on(ctx, 'GET probe', async () => core.call('doctor.probe', { surroundings: await surroundings(), fix: false }))
  router.on(ctx, 'POST search', (request, signal) => driver.run(request, signal))
  router.on(ctx, 'GET progress', (request) => core.call('search.progress', request))
  router.on(ctx, 'POST takeover', async (choice) => {
    if (!provider) throw conflict('this DSH has no web service')
    await provider.switch(choice)
    return state()
  })
  router.on(ctx, 'POST key', async (change) => {
    const { name, value } = core.call('keys.check', change)
    const store = credentials()
    if (!store) throw conflict(`this DSH stores no keys; set ${name} in the environment`)
    await (value === null ? store.unset(name) : store.set(name, value)).catch((error) => {
      throw conflict(value === null ? messageOf(error) : messageOf(error).replaceAll(value, '***'))
    })
    core.call('keys.saved', { engine: change.engine, present: value !== null })
    return state()
  })
  return driver
}
