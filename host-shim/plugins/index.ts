/** Packages in a running DSH: their skills, their servers and their settings section. */

import { isDeepStrictEqual } from 'node:util'
import { afterBoot } from '../boot.ts'
import type { Context, Row } from '../cordis.ts'
import type { Host } from '../host.ts'
import { Keeper } from './keeper.ts'
import { serveRoutes } from './routes.ts'
import { serverOf } from './servers/hosted.ts'
import { profileOf, type Step } from './services.ts'
import { mountSession } from './session/index.ts'

/** How long after its start a project's server may still hold up a message. */
const SERVER_PATIENCE_MS = 10_000

/**
 * A project is known only once it has a session, so its servers start just as its first message is sent.
 * DSH has listed the tools before it calls this hook, so when they have changed it is asked to gather them again.
 */
function serveProjects(ctx: Context, host: Host, keeper: Keeper): void {
  const repeated = new WeakSet<Step>()
  const gather = async (_: unknown, step: Step | undefined, next: () => unknown): Promise<unknown> => {
    const [agent, cwd] = [step?.agent, step?.agent?.session.header.cwd]
    if (!step || !agent || !cwd || repeated.has(step)) return next()
    if (host.attempt('plugins', () => host.core.call('plugins.openProject', cwd))) keeper.soon()
    await keeper.settled()
    const keys = host.attempt('plugins', () => host.core.call('plugins.projectServers', cwd)) ?? []
    const hasChanged = await keeper.servers
      .serve(agent, keys, SERVER_PATIENCE_MS, step.signal)
      .catch((error) => host.report('plugins', error))
    if (!hasChanged) return next()
    repeated.add(step)
    return ctx.get<{ assemble(step: Step): unknown }>('systemPrompt')?.assemble(step) ?? next()
  }
  ctx.on('system-prompt/assemble', gather, { prepend: true })
}

export function mountPlugins(ctx: Context, host: Host): void {
  const keeper = new Keeper(ctx, host)
  host.onChange(ctx, 'plugins.json', keeper.soon)
  host.keys.onChange(ctx, (name) => name.startsWith('SEXTANT_PLUGIN_') && keeper.soon())
  const inForce = (): unknown => {
    const { settings, halted } = host.core.call('settings.get', null)
    return [settings.plugins, halted]
  }
  let settings = inForce()
  host.onChange(ctx, 'settings.json', () => {
    const before = settings
    settings = inForce()
    if (!isDeepStrictEqual(before, settings)) void keeper.attempt()
  })
  // When DSH gives up a server of its own, the name may be ours to use again, and when it adds one, ours must go.
  ctx.on(
    'loader/partial-dispose',
    (row: Row, _: unknown, stays: boolean) => void (stays || (serverOf(row) && keeper.soon())),
  )
  ctx.on('mcp-manager/status', keeper.soon)
  afterBoot(ctx, () => void keeper.attempt())

  mountSession(ctx, host, keeper)
  serveProjects(ctx, host, keeper)
  serveRoutes(ctx, host, keeper)
}

/** Mounted while the feature is off, to take our rows out of the managed patch. */
export function mountPluginsOff(ctx: Context, host: Host): void {
  afterBoot(ctx, () =>
    host.save('plugins', () => host.core.call('plugins.plan', { profile: profileOf(ctx), changed: null })),
  )
}
