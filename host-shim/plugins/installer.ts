/** Runs the steps of an install or a removal, for the CLI and the page alike. */

import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { setImmediate as breathe } from 'node:timers/promises'
import type { InstallPreview, InstallRequest, InstallStep, PackageMove, PackageView, UninstallRequest } from '#types'
import { type Core, whenUnlocked } from '../core.ts'
import type { Keys } from '../keys.ts'
import { type Message, message } from '../message.ts'
import { type Fetching, fetchSource } from './fetch.ts'
import { dropKeys } from './keys.ts'

const current = message<'name'>('plugins.up_to_date', '{name} is up to date.', '{name} 已是最新。')
const installed = message<'name' | 'folder'>(
  'plugins.installed',
  'Installed {name} in {folder}.',
  '已将 {name} 安装到 {folder}。',
)
const updated = message<'old' | 'name'>('plugins.updated', 'Updated {old} to {name}.', '已将 {old} 更新为 {name}。')
const removed = message<'name'>('plugins.removed', 'Removed {name}.', '已移除 {name}。')
const disapproved = message<'name' | 'folder'>(
  'plugins.disapproved',
  '{name} is no longer approved. Its folder is yours, and was left: {folder}',
  '已撤销对 {name} 的批准。它的文件夹是你自己的，已原样保留：{folder}',
)
const keptAside = message<'done' | 'folder'>(
  'plugins.kept',
  '{done} The former folder is kept as {folder}',
  '{done}原文件夹已保留为 {folder}',
)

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
  return { ...move, said: move.kept ? keptAside({ done, folder: move.kept }) : done }
}

export const upToDate = ({ package: view }: InstallPreview): Message => current({ name: title(view) })

export function commit(world: World, { package: view, replaces }: InstallPreview): Promise<Outcome> {
  const name = title(view)
  const done = replaces ? updated({ old: title(replaces), name }) : installed({ name, folder: view.folder })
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
  return conclude(world, move, source ? removed({ name }) : disapproved({ name, folder }))
}
