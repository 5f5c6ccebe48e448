/** Runs the steps of an install or a removal, for the CLI and the page alike. */

import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { setImmediate as breathe } from 'node:timers/promises'
import type { InstallStep, PackageMove, PackageView, UninstallRequest } from '#types'
import { type Core, whenUnlocked } from '../core.ts'
import { type Fetching, runFetch } from './fetch.ts'
import { dropStaleKeys, type World } from './keys.ts'
import { stopServers } from './servers/holds.ts'

/** The steps at which the user is asked. */
export type Pause = Extract<InstallStep, { step: 'choose' | 'review' }>

/** Names a staging folder. */
export const nonce = (): string => randomUUID().slice(0, 8)

/** Goes on from `step` until the user is needed. */
export async function drive(fetching: Fetching, first: InstallStep): Promise<Pause> {
  for (let step = first; ; ) {
    if (step.step === 'choose' || step.step === 'review') return step
    if (step.step === 'copy') fetching.progress({ activity: 'copy', done: step.done, total: step.total })
    const report = step.step === 'fetch' ? await runFetch(fetching, step.fetch) : null
    await breathe()
    fetching.signal.throwIfAborted()
    step = fetching.core.call('plugins.advance', report)
  }
}

/** Windows cannot move a folder that a process works in, so the servers of the package that is there stop meanwhile. */
async function move(world: World, old: PackageView | null | undefined, work: () => PackageMove): Promise<PackageMove> {
  const resume = old && (await stopServers(world.core, old.folder))
  const moved = await whenUnlocked(work).finally(() => resume?.())
  await dropStaleKeys(world)
  return moved
}

/** `stamp` is that of the package in review. */
export function commit(world: World, stamp: string): Promise<PackageMove> {
  const { install } = world.core.call('plugins.installs', null)
  return move(world, install?.preview?.replaces, () => world.core.call('plugins.commit', stamp))
}

export function uninstall(world: World, request: UninstallRequest): Promise<PackageMove> {
  const { core } = world
  return move(world, core.call('plugins.show', request.package), () =>
    core.call('plugins.uninstall', [nonce(), request]),
  )
}

/** Deletes the staging folders of the installs that have ended. */
export async function clearLeftovers(core: Core): Promise<void> {
  for (const staging of await whenUnlocked(() => core.call('plugins.leftovers', null)))
    await rm(staging, { recursive: true, force: true, maxRetries: 3 })
}
