/** Running programs from the project's root. */

import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = resolve(fileURLToPath(new URL('..', import.meta.url)))

/**
 * On Windows these are `.cmd` files, which only a shell starts.
 * @param {string} program
 */
const needsShell = (program) => process.platform === 'win32' && ['npm', 'npx', 'pnpm'].includes(program)

/**
 * Runs a program with its output shown, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const words = needsShell(program) ? args.map((arg) => `"${arg}"`) : args
  const result = spawnSync(program, words, { cwd: root, stdio: 'inherit', shell: needsShell(program), ...options })
  if (result.status !== 0) throw new Error(`failed: ${program} ${args.join(' ')}`, { cause: result.error })
  return String(result.stdout ?? '')
}

/**
 * What a program prints, or an empty string if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: 'utf8', shell: needsShell(program) })
  return result.status === 0 ? result.stdout.trim() : ''
}
