/** Runs one `render` command: no shell, a fresh profile, and nothing left behind. */

import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Render } from '#types'
import { CoreError } from '../core.ts'
import { say } from '../message.ts'
import type { Net } from '../net/index.ts'
import type { Sink } from '../search/http.ts'

const windows = process.platform === 'win32'
/** Its helper processes may hold files for a moment after they are killed. */
const THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 }
const PRINTED = /<\/html>\r?\n$/

/** `exiting` is for when nothing asynchronous will run any more. */
function killTree(child: ChildProcess, exiting = false): void {
  if (child.pid === undefined) return
  try {
    if (!windows) process.kill(-child.pid, 'SIGKILL')
    else if (child.exitCode === null) {
      const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
      const args = ['/pid', String(child.pid), '/t', '/f']
      if (exiting) spawnSync(taskkill, args, { windowsHide: true })
      else execFile(taskkill, args, { windowsHide: true }, (error) => error && child.kill())
    }
  } catch {
    // They have all ended already.
  }
}

async function run({ program, args, url }: Render, profile: string, sink: Sink, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  const child = spawn(program, [`--user-data-dir=${profile}`, ...args, url], {
    stdio: ['ignore', 'pipe', 'ignore'],
    // A process group of its own lets one signal end the whole tree.
    detached: !windows,
    windowsHide: true,
    // Its own temporary files then go with the profile.
    env: { ...process.env, TMPDIR: profile, TEMP: profile, TMP: profile },
  })
  const stop = (): void => {
    killTree(child)
    // A helper outside the tree, such as an updater, may hold the pipe open.
    child.stdout.destroy()
  }
  const onExit = (): void => {
    killTree(child, true)
    try {
      rmSync(profile, THOROUGHLY)
    } catch {
      // Left for the system, rather than spoil DSH's exit.
    }
  }
  let tail = ''
  signal.addEventListener('abort', stop)
  process.once('exit', onExit)
  child.once('exit', () => killTree(child))
  child.stdout.once('data', () => sink.head({ status: 200, headers: [] }))
  child.stdout.on('data', (chunk: Buffer) => {
    sink.bytes(chunk)
    tail = (tail + chunk.subarray(-16)).slice(-16)
    // The page is all we need, and a browser may linger long after printing it.
    if (PRINTED.test(tail)) stop()
  })
  try {
    const [code] = await once(child, 'close')
    if (code !== 0 && !PRINTED.test(tail))
      throw new CoreError({ status: 502, code: 'BROWSER', message: say('search.browser_exited', { code }) })
  } finally {
    signal.removeEventListener('abort', stop)
    process.off('exit', onExit)
  }
}

let previous: Promise<unknown> = Promise.resolve()

/** Starts only once the browser before it has been cleared away. */
export function render(net: Net, command: Render, sink: Sink, signal: AbortSignal): Promise<void> {
  const done = previous.then(async () => {
    const args = [...command.args, ...(await net.browserArgs(command.url))]
    const profile = await mkdtemp(join(tmpdir(), 'sextant-chrome-'))
    // A file that a virus scanner still holds must not cost the search its results.
    await run({ ...command, args }, profile, sink, signal).finally(() => rm(profile, THOROUGHLY).catch(() => {}))
  })
  previous = done.catch(() => {})
  return done
}
