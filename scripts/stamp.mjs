/** Ties the committed `pkg/` to the sources it was built from. Compilers differ, so the built bytes cannot. */

import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './shell.mjs'

/** The parts of the build, each with the sources that it is made from. */
const PARTS = {
  core: ['src', 'Cargo.toml', 'Cargo.lock', 'scripts/wasm.mjs'],
  pdf: ['pdf', 'scripts/wasm.mjs'],
  shims: ['host-shim', 'client-shim', 'src', 'Cargo.lock', 'package-lock.json', 'scripts/build.mjs'],
}

/** @typedef {keyof typeof PARTS} Part */

/** @param {Part} part */
const stampFile = (part) => join(root, `pkg/${part}.sha256`)

/** @param {Part} part */
function digestOf(part) {
  const hash = createHash('sha256')
  const listing = ['ls-files', '--cached', '--others', '--exclude-standard', ...PARTS[part]]
  const files = run('git', listing, { stdio: ['ignore', 'pipe', 'inherit'] })
    .trim()
    .split('\n')
  for (const file of files.sort().filter((file) => existsSync(join(root, file)))) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  }
  return `${hash.digest('hex')}\n`
}

/** @param {Part} part */
export const isFresh = (part) => existsSync(stampFile(part)) && readFileSync(stampFile(part), 'utf8') === digestOf(part)

export const allFresh = () => isFresh('core') && isFresh('pdf') && isFresh('shims')

/**
 * Runs `build`, and notes the sources as they were before it.
 * @param {Part} part
 * @param {() => unknown} build
 * @param {boolean} [dev] A quick build, which is never fresh.
 */
export async function stamped(part, build, dev = false) {
  const digest = dev ? 'development build\n' : digestOf(part)
  await build()
  writeFileSync(stampFile(part), digest)
}
