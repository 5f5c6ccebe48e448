/** Carries servers' keys between the core and DSH's credential store. */

import type { PluginKey } from '#types'
import type { Core } from '../core.ts'
import type { Keys } from '../keys.ts'

interface World {
  core: Core
  keys: Keys
}

export async function loadKeys({ core, keys }: World): Promise<void> {
  const values: Record<string, string> = {}
  for (const name of core.call('plugins.credentials', null)) {
    const found = await keys.find(name)
    if (found) values[name] = found.value
  }
  core.call('plugins.useKeys', values)
}

export async function changeKey({ core, keys }: World, change: PluginKey): Promise<void> {
  const { name, value } = core.call('plugins.key', change)
  await keys.save(name, value)
}

export async function dropKeys({ keys }: World, names: string[]): Promise<void> {
  for (const name of names) await keys.save(name, null)
}
