/** The plugin as Cordis loads it. It needs no service, so nothing that a host lacks can hold up its boot. */

import type { Context } from './cordis.ts'
import { Host } from './host.ts'
import { mountModes } from './modes/index.ts'
import { mountPlugins, mountPluginsOff } from './plugins/index.ts'
import { serveQuestionFeed } from './questions/feed.ts'
import { mountQuestions } from './questions/index.ts'
import { mountReader } from './reader/index.ts'
import { mountSearch } from './search/index.ts'
import { serve } from './serve.ts'
import { precompile } from './wasm.ts'

export const name = 'sextant'

await precompile()

export function apply(ctx: Context, config: unknown): void {
  const host = new Host(ctx, config)
  const search = mountSearch(ctx, host)
  host.attempt('modes', () => mountModes(ctx, host, search))
  host.feature('questions', (settings) => settings.questions.enabled, mountQuestions)
  host.attempt('questions', () => serveQuestionFeed(ctx, host))
  host.feature('plugins', (settings) => settings.plugins.enabled, mountPlugins)
  host.feature('plugins', (settings) => !settings.plugins.enabled, mountPluginsOff)

  host.router.on(ctx, 'GET settings', () => host.core.call('settings.get', null))
  host.router.on(ctx, 'POST mutate', (mutation) => {
    const view = host.core.call('settings.mutate', mutation)
    host.changed('settings.json')
    return view
  })
  host.router.on(ctx, 'POST settings.reset', () => {
    const kept = host.core.call('settings.reset', null)
    host.changed('settings.json')
    return kept
  })
  host.router.on(ctx, 'POST proxy', ({ proxy }) => host.net.setProxy(proxy))
  host.attempt('reader', () => mountReader(ctx, host))
  host.attempt('routes', () => serve(ctx, host))
}
