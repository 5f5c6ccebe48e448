/** Carries packages' keys between the core and DSH's credential store. */

import type { Finding, PluginKey } from '#types'
import { type Core, whenUnlocked } from '../core.ts'
import type { Keys } from '../keys.ts'

export interface World {
  core: Core
  keys: Keys
}

export async function loadKeys({ core, keys }: World): Promise<void> {
  const values: Record<string, string> = {}
  const names = core.call('plugins.credentials', null)
  const find = names.length ? keys.finder() : undefined
  for (const name of names) {
    const found = await find?.(name)
    if (found) values[name] = found.value
  }
  core.call('plugins.useKeys', values)
}

export async function changeKey(world: World, change: PluginKey): Promise<void> {
  const { name, value } = world.core.call('plugins.key', change)
  await (value === null ? dropStaleKeys(world) : world.keys.save(name, value))
}

/** Deletes the keys that the ledger has given up, and any of ours among `stored` that it does not know. */
export async function dropStaleKeys({ core, keys }: World, stored: string[] = []): Promise<void> {
  const names = await whenUnlocked(() => core.call('plugins.staleKeys', stored))
  for (const name of names) await keys.save(name, null)
  await whenUnlocked(() => core.call('plugins.keysDropped', names))
}

/** For `doctor`, after the core's own checks: with `fix`, those forget the packages whose folders are gone. */
export async function checkPackageKeys(world: World, fix: boolean): Promise<Finding[]> {
  const { core } = world
  const stored = Object.keys(core.call('profile.keys', null))
  const left = core.call('plugins.staleKeys', stored).filter((name) => stored.includes(name))
  if (fix) await dropStaleKeys(world, stored)
  return core.call('plugins.keyFindings', [left.length, fix])
}
