/** Looks up the keys that the core asks for. */

import type { Credential } from '#types'
import type { Core } from '../core.ts'

/** Finds a key by name. */
export type Keychain = (name: string) => Promise<Credential | undefined> | Credential | undefined

/** The keys of all engines, or of those in the chain. */
export async function findKeys(core: Core, keychain: Keychain, all: boolean): Promise<Record<string, Credential>> {
  const keys: Record<string, Credential> = {}
  for (const name of core.call('keys.names', all)) {
    const found = await keychain(name)
    if (found) keys[name] = { value: found.value, source: found.source }
  }
  return keys
}
