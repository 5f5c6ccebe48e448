/** The steps of an install that touch the world: git, and asking the user. */

import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import type { GitCommand, InstallPreview, InstallRequest } from '#types'
import type { Core } from '../core.ts'
import { printable } from './command.ts'
import { describe, title } from './plugins-text.ts'

const CLONE_TIMEOUT_MS = 10 * 60_000

export const nonce = (): string => randomUUID().slice(0, 8)

/** On stderr, so that `--json` output stays clean. */
export const show = (text: string): void => console.error(printable(text))

/** Throws unless the next line of input is a yes. */
export async function confirm(question: string): Promise<void> {
  process.stderr.write(`${question} [y/N] `)
  const lines = createInterface({ input: process.stdin })
  const { value } = await lines[Symbol.asyncIterator]().next()
  lines.close()
  if (!process.stdin.isTTY) show('')
  if (!/^\s*y(es)?\s*$/i.test(value ?? '')) throw new Error('not confirmed, so nothing was changed; --yes confirms')
}

async function clone({ args, cwd, protocols }: GitCommand): Promise<void> {
  // A caller that is itself a git hook would otherwise point git at its own repository.
  const outer = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined }
  const env = { GIT_TERMINAL_PROMPT: process.stdin.isTTY ? '1' : '0', ...process.env, ...outer }
  try {
    await promisify(execFile)('git', args, {
      cwd,
      env: { ...env, GIT_ALLOW_PROTOCOL: protocols },
      timeout: CLONE_TIMEOUT_MS,
    })
  } catch (error) {
    const { code, stderr, killed } = error as { code?: string; stderr?: string; killed?: boolean }
    if (code === 'ENOENT') throw new Error('git is not installed; download the package and install its folder')
    throw new Error(`git could not clone it: ${killed ? 'it took over ten minutes' : stderr?.trim() || code}`)
  }
}

/** Installs or updates one package. Whatever goes wrong, the previous state remains. */
export async function install(
  core: Core,
  request: Omit<InstallRequest, 'nonce'>,
  yes: boolean,
): Promise<InstallPreview> {
  const interrupted = (): void => {
    core.call('plugins.finish', null)
    process.exit(130)
  }
  process.once('SIGINT', interrupted)
  try {
    const git = core.call('plugins.begin', { ...request, nonce: nonce() })
    if (git) await clone(git)
    const preview = core.call('plugins.stage', null)
    if (preview.upToDate) return preview
    show(describe(preview.package))
    if (preview.replaces?.changed) show('The installed files were changed by hand. Those changes would be lost.')
    if (preview.needsConsent && !yes) {
      await confirm(preview.replaces ? `Replace ${title(preview.replaces)} with this?` : 'Install it?')
    }
    core.call('plugins.commit', null)
    return preview
  } finally {
    process.off('SIGINT', interrupted)
    core.call('plugins.finish', null)
  }
}
