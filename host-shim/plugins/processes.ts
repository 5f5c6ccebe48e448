/**
 * Sees the processes of our servers. DSH's MCP client starts them with its own standard error and tells nobody
 * when one ends, so we ask Node for each new child process, and give ours a pipe just before it starts.
 */

import type { ChildProcess } from 'node:child_process'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { Dispose } from '../cordis.ts'

/** The variable by which a process is known as one of ours. Its value is the server's name. */
export const MARK = 'SEXTANT_SERVER'
const KEPT_CHARACTERS = 32_000
/** A process that it started may hold the pipe open for ever. */
const LAST_WORDS_MS = 200

export interface Ending {
  /** Its exit code or signal, unless DSH ended it. */
  exit?: string
  /** Whole lines only: half a secret could not be recognised. */
  stderr: string
}

export interface ServerProcess {
  /** What is known so far. */
  now: Ending
  ended: Promise<Ending>
}

interface Spawning extends ChildProcess {
  spawn(options: { envPairs?: string[]; stdio?: unknown }): unknown
}

function observe(child: ChildProcess): ServerProcess {
  const now: Ending = { stderr: '' }
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    now.stderr += text
    if (now.stderr.length > KEPT_CHARACTERS) now.stderr = now.stderr.slice(-KEPT_CHARACTERS).replace(/.*/, '')
  })
  child.stderr?.on('error', () => {})
  child.once('exit', (code, signal) => {
    if (!child.killed && !child.stdin?.writableEnded) now.exit = String(signal ?? code)
    setTimeout(() => child.stderr?.destroy(), LAST_WORDS_MS).unref()
  })
  return { now, ended: new Promise((resolve) => child.once('close', () => resolve(now))) }
}

/** Tells `started` of each process that has the {@link MARK} of a server for which `isOurs` holds. */
export function watchProcesses(
  isOurs: (server: string) => boolean,
  started: (server: string, process: ServerProcess) => void,
): Dispose {
  const created = (event: unknown): void => {
    const child = (event as { process: Spawning }).process
    const { spawn } = child
    child.spawn = (options) => {
      const server = options.envPairs?.find((pair) => pair.startsWith(`${MARK}=`))?.slice(MARK.length + 1)
      if (server === undefined || !isOurs(server) || !Array.isArray(options.stdio)) return spawn.call(child, options)
      const result = spawn.call(child, { ...options, stdio: options.stdio.with(2, 'pipe') })
      started(server, observe(child))
      return result
    }
  }
  subscribe('child_process', created)
  return () => unsubscribe('child_process', created)
}
