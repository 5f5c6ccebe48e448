/** Ties the committed `pkg/` to the sources it was built from. Compilers differ, so the built bytes cannot. */

import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { outputOf, root } from './shell.mjs'

const INPUTS = ['src', 'host-shim', 'client-shim', 'Cargo.toml', 'Cargo.lock', 'package-lock.json', 'scripts/build.mjs']

export const stampFile = join(root, 'pkg/sources.sha256')

export function sourceStamp() {
  const hash = createHash('sha256')
  const files = outputOf('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...INPUTS]).split('\n')
  for (const file of files.sort().filter((file) => existsSync(join(root, file)))) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  }
  return `${hash.digest('hex')}\n`
}
