/** Keys as DSH would find them: the environment, its store, then the `.env` files. */

import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import type { Core } from '../core.ts'
import type { Keychain } from '../search/keys.ts'

type Layer = [source: string, values: Record<string, string | undefined>]

function envFile(folder: string): Layer {
  const path = join(folder, '.env')
  return [
    'env',
    statSync(path, { throwIfNoEntry: false })?.isFile()
      ? (parseEnv(new TextDecoder().decode(readFileSync(path))) as Layer[1])
      : {},
  ]
}

export function keychain(core: Core): Keychain {
  let layers: Layer[] | undefined
  return (name) => {
    const { cwd, dshHome } = core.place
    layers ??= [['env', process.env], ['file', core.call('profile.keys', null)], envFile(cwd), envFile(dshHome)]
    const [source, values] = layers.find(([, values]) => values[name]) ?? []
    return source && values?.[name] ? { source, value: values[name] } : undefined
  }
}
