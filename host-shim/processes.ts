/** Starts a program so that everything it starts in turn ends with it, and with us. */

import { type ChildProcess, execFile, type SpawnOptions, spawn, spawnSync } from 'node:child_process'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { codeOf } from './retry.ts'

const windows = process.platform === 'win32'
const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
const taskkillArgs = (pid: number): string[] => ['/pid', String(pid), '/t', '/f']

/** Each line names the process groups that are running. Its input ends when we do, even by SIGKILL. */
const REAPER = 'while read -r line; do running=$line; done; for group in $running; do kill -s KILL -- "-$group"; done'

const running = new Set<number>()
let reaper: ChildProcess | undefined

function endAllOnWindows(): void {
  for (const pid of running) spawnSync(taskkill, taskkillArgs(pid), { windowsHide: true })
}

/** Sees to it that the trees which are running now do not outlive this process. */
function watchOver(): void {
  if (windows) {
    process.off('exit', endAllOnWindows)
    if (running.size > 0) process.once('exit', endAllOnWindows)
    return
  }
  if (!reaper) {
    reaper = spawn('/bin/sh', ['-c', REAPER], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      cwd: '/',
      env: {},
    })
    // Without it, trees still end when they are told to.
    reaper.on('error', () => {}).unref()
    ;(reaper.stdin as Socket | null)?.on('error', () => {}).unref()
  }
  reaper.stdin?.write(`${[...running].join(' ')}\n`)
  if (running.size > 0) return
  reaper.stdin?.end()
  reaper = undefined
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal)
  } catch {
    // They have all ended already.
  }
}

/** Only when the system says that there is no such process. */
export function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}

/** As `spawn`, with no window. When the program exits, what it left running is ended. */
export function startTree(program: string, args: string[], options: SpawnOptions = {}): ChildProcess {
  // A process group of its own lets one signal reach the whole tree.
  const child = spawn(program, args, { ...options, detached: !windows, windowsHide: true })
  const { pid } = child
  if (pid === undefined) return child
  running.add(pid)
  watchOver()
  child.once('exit', () => {
    if (!windows) signalGroup(pid, 'SIGKILL')
    running.delete(pid)
    watchOver()
  })
  return child
}

/**
 * Ends a tree from `startTree`, and resolves once its first process has exited.
 * With `graceMs`, it is first asked to end. Windows has no way to ask.
 */
export async function endTree(child: ChildProcess, graceMs = 0): Promise<void> {
  const { pid } = child
  if (pid === undefined || !running.has(pid)) return
  const exited = new Promise((resolve) => child.once('exit', resolve))
  if (windows) {
    const failed = await new Promise((resolve) => execFile(taskkill, taskkillArgs(pid), { windowsHide: true }, resolve))
    if (failed) child.kill()
    await exited
    return
  }
  signalGroup(pid, graceMs > 0 ? 'SIGTERM' : 'SIGKILL')
  const timer = setTimeout(signalGroup, graceMs, pid, 'SIGKILL')
  await exited
  clearTimeout(timer)
}
