/** Looks up the keys that the core asks for, and stores those that it has checked. */

import type { AccessChange, Credential } from '#types'
import { type Core, whenUnlocked } from '../core.ts'
import type { Keys } from '../keys.ts'

export interface KeyAccess {
  core: Core
  keys: Keys
}

/** By name. Those of engines that are off too, since no query may hold any of them. */
export async function findKeys({ core, keys }: KeyAccess): Promise<Record<string, Credential>> {
  const found: Record<string, Credential> = {}
  const find = keys.finder()
  for (const name of core.call('keys.names', null)) {
    const key = await find(name)
    if (key) found[name] = { ...key, readOnly: await keys.isReadOnly(name) }
  }
  return found
}

/** Saves or removes an engine's key or address. The settings change only once the store has. */
export async function changeAccess(access: KeyAccess, input: AccessChange): Promise<void> {
  const { core, keys } = access
  const { write, ops } = core.call('keys.prepare', { input, keys: await findKeys(access) })
  if (write) await keys.save(write.name, write.value)
  await whenUnlocked(() => core.call('keys.settle', ops))
}
