/** Runs one `render` command: no shell, a fresh profile, and nothing left behind. */

import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { SearchCommand } from '#types'
import type { Sink } from './http.ts'

type Render = Extract<SearchCommand, { kind: 'render' }>

const windows = process.platform === 'win32'
/** Its helper processes may hold files for a moment after they are killed. */
const THOROUGHLY = { recursive: true, force: true, maxRetries: 8, retryDelay: 50 }

function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return
  try {
    if (!windows) process.kill(-child.pid, 'SIGKILL')
    else if (child.exitCode === null) {
      const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
      spawnSync(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true })
    }
  } catch {
    // They have all ended already.
  }
}

async function run({ program, args }: Render, profile: string, sink: Sink, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  const child = spawn(program, [`--user-data-dir=${profile}`, ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
    // A process group of its own lets one signal end the whole tree.
    detached: !windows,
    windowsHide: true,
    // Its own temporary files then go with the profile.
    env: { ...process.env, TMPDIR: profile },
  })
  const kill = (): void => killTree(child)
  const onExit = (): void => {
    kill()
    rmSync(profile, THOROUGHLY)
  }
  signal.addEventListener('abort', kill)
  process.once('exit', onExit)
  child.once('exit', kill)
  child.stdout.once('data', () => sink.head(200, []))
  child.stdout.on('data', (chunk) => sink.bytes(chunk))
  try {
    const [code] = await once(child, 'close')
    if (code !== 0) throw new Error(`the browser exited with code ${code}`)
  } finally {
    signal.removeEventListener('abort', kill)
    process.off('exit', onExit)
  }
}

let previous: Promise<unknown> = Promise.resolve()

/** Starts only once the browser before it has been cleared away. */
export function render(command: Render, sink: Sink, signal: AbortSignal): Promise<void> {
  const done = previous.then(async () => {
    const profile = await mkdtemp(join(tmpdir(), 'sextant-chrome-'))
    await run(command, profile, sink, signal).finally(() => rm(profile, THOROUGHLY))
  })
  previous = done.catch(() => {})
  return done
}
