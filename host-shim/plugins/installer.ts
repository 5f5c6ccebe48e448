/** Runs the steps of an install or a removal, for the CLI and the page alike. */

import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { setImmediate as breathe } from 'node:timers/promises'
import type { InstallPreview, InstallRequest, InstallStep, PackageMove, PackageView, UninstallRequest } from '#types'
import { type Core, whenUnlocked } from '../core.ts'
import type { Keys } from '../keys.ts'
import { type Message, say } from '../message.ts'
import { type Fetching, fetchSource } from './fetch.ts'
import { dropKeys } from './keys.ts'

/** The steps at which the user is asked. */
export type Pause = Extract<InstallStep, { step: 'choose' | 'review' }>

export interface Outcome extends PackageMove {
  said: Message
}

interface World {
  core: Core
  keys: Keys
}

const nonce = (): string => randomUUID().slice(0, 8)

export const title = ({ name, version }: PackageView): string => (version ? `${name} ${version}` : name)

async function drive(fetching: Fetching, first: () => InstallStep): Promise<Pause> {
  for (let step = await whenUnlocked(first); ; step = fetching.core.call('plugins.advance', null)) {
    if (step.step === 'choose' || step.step === 'review') return step
    if (step.step === 'fetch') await fetchSource(fetching, step.fetch)
    else fetching.progress({ activity: 'copy', done: step.done, total: step.total })
    await breathe()
    fetching.signal.throwIfAborted()
  }
}

export const begin = (fetching: Fetching, request: InstallRequest): Promise<Pause> =>
  drive(fetching, () => fetching.core.call('plugins.begin', [nonce(), request]))

export const choose = (fetching: Fetching, plugin: string | null): Promise<Pause> =>
  drive(fetching, () => fetching.core.call('plugins.choose', plugin))

async function conclude(world: World, move: PackageMove, done: Message): Promise<Outcome> {
  await dropKeys(world, move.staleKeys)
  return { ...move, said: move.kept ? say('plugins.kept', { done, folder: move.kept }) : done }
}

export const upToDate = ({ package: view }: InstallPreview): Message => say('plugins.up_to_date', { name: title(view) })

export function commit(world: World, { package: view, replaces }: InstallPreview): Promise<Outcome> {
  const name = title(view)
  const done = replaces
    ? say('plugins.updated', { old: title(replaces), name })
    : say('plugins.installed', { name, folder: view.folder })
  return conclude(world, world.core.call('plugins.commit', view.stamp), done)
}

/** Ends the install, committed or not. */
export async function finish(core: Core): Promise<void> {
  const staging = await whenUnlocked(() => core.call('plugins.finish', null))
  if (staging) await rm(staging, { recursive: true, force: true, maxRetries: 3 })
}

export function uninstall(world: World, request: UninstallRequest): Promise<Outcome> {
  const move = world.core.call('plugins.uninstall', [nonce(), request])
  const [name, { source, folder }] = [title(move.package), move.package]
  return conclude(world, move, source ? say('plugins.removed', { name }) : say('plugins.disapproved', { name, folder }))
}
