/** Runs the browser: no shell, a fresh profile, and nothing left behind. */

import { rmSync } from 'node:fs'
import { lstat, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import type { PageToRender } from '#types'
import { CoreError } from '../core.ts'
import { type Message, say } from '../message.ts'
import { reasonOf } from '../net/failures.ts'
import { endTree, startTree } from '../processes.ts'
import { DevTools } from './devtools.ts'

const PROFILE_PREFIX = 'sextant-chrome-'
/** No browser of ours runs for this long. */
const ABANDONED_MS = 3_600_000
/** Its helper processes may hold files for a moment after they are killed. */
const THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 }

export const browserError = (message: Message): CoreError => new CoreError({ status: 502, code: 'BROWSER', message })

/** A process that was killed outright could not remove its browser's profile. */
async function removeAbandonedProfiles(): Promise<void> {
  const names = (await readdir(tmpdir())).filter((name) => name.replace(/[a-z\d]{6}$/i, '') === PROFILE_PREFIX)
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(tmpdir(), name)
      if (Date.now() - (await lstat(path)).mtimeMs > ABANDONED_MS) await rm(path, THOROUGHLY)
    }),
  )
}

/** `run` is aborted when the browser fails and when `work` is over; aborting it ends `work`. */
export async function withBrowser<T>(
  { program, args, preferences }: PageToRender,
  run: AbortController,
  work: (devTools: DevTools) => Promise<T>,
): Promise<T> {
  removeAbandonedProfiles().catch(() => {})
  const profile = await mkdtemp(join(tmpdir(), PROFILE_PREFIX))
  let end = async (): Promise<void> => {}
  const onExit = (): void => {
    void end()
    try {
      rmSync(profile, THOROUGHLY)
    } catch {
      // Left for a later run, rather than spoil DSH's exit.
    }
  }
  try {
    await mkdir(join(profile, 'Default'))
    await writeFile(join(profile, 'Default', 'Preferences'), preferences)
    run.signal.throwIfAborted()
    const child = startTree(program, [`--user-data-dir=${profile}`, ...args], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
      // Its own temporary files then go with the profile.
      env: { ...process.env, TMPDIR: profile, TEMP: profile, TMP: profile },
    })
    end = async () => {
      await endTree(child)
      // A helper outside the tree, such as an updater, may hold the pipes open.
      for (const pipe of child.stdio) pipe?.destroy()
    }
    process.once('exit', onExit)
    child.on('error', (error) => run.abort(browserError(say('browser.not_started', { why: reasonOf(error) }))))
    child.on('exit', (code, signal) => run.abort(browserError(say('browser.exited', { code: code ?? `${signal}` }))))
    const devTools = new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable, run.signal)
    return await work(devTools)
  } finally {
    await end()
    run.abort()
    // A file that a virus scanner still holds must not cost the caller its page.
    await rm(profile, THOROUGHLY).catch(() => {})
    process.off('exit', onExit)
  }
}
