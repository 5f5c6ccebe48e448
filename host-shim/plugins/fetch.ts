/** Runs one step of getting a source's files, and reports how it went. The core decides what follows. */

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import type { FetchReport, FetchStep, InstallProgress } from '#types'
import { type Core, CoreError, explain } from '../core.ts'
import { verbatim } from '../message.ts'
import type { Net } from '../net/index.ts'
import { endTree, startTree } from '../processes.ts'
import { codeOf } from '../retry.ts'

/** Enough of a file to tell its type. */
const START_BYTES = 64
const STDERR_CHARS = 500

export interface Fetching {
  core: Core
  net: Net
  signal: AbortSignal
  progress(progress: InstallProgress): void
  /** Git may ask for a password. */
  hasTerminal?: boolean
}

type Step<Action> = Extract<FetchStep, { action: Action }>

async function download({ net, signal, progress }: Fetching, step: Step<'download'>): Promise<FetchReport> {
  const stopping = new AbortController()
  const timer = setTimeout(() => stopping.abort('timedOut'), step.silenceMs)
  const start: number[] = []
  async function* counted(response: Response): AsyncGenerator<Uint8Array> {
    const total = Number(response.headers.get('content-length')) || undefined
    let done = 0
    for await (const chunk of response.body ?? []) {
      done += chunk.length
      if (Math.max(done, total ?? 0) > step.maxBytes) stopping.abort('tooLarge')
      stopping.signal.throwIfAborted()
      start.push(...chunk.subarray(0, START_BYTES - start.length))
      timer.refresh()
      progress({ activity: 'download', done, total })
      yield chunk
    }
  }
  try {
    const response = await net.fetch(step.url, { signal: AbortSignal.any([signal, stopping.signal]) })
    if (!response.ok) {
      await response.body?.cancel()
      return { outcome: 'answered', head: { status: response.status, headers: [...response.headers] } }
    }
    await pipeline(counted(response), createWriteStream(step.file))
    return { outcome: 'saved', start }
  } catch (error) {
    if (stopping.signal.aborted) return { outcome: stopping.signal.reason as 'timedOut' | 'tooLarge' }
    throw error
  } finally {
    clearTimeout(timer)
  }
}

async function clone({ net, signal, hasTerminal }: Fetching, step: Step<'clone'>): Promise<FetchReport> {
  const env = {
    GIT_TERMINAL_PROMPT: hasTerminal ? '1' : '0',
    ...process.env,
    // A caller that is itself a git hook would otherwise point git at its own repository.
    ...{ GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined },
    ...(await net.gitEnv(step.url)),
    GIT_ALLOW_PROTOCOL: step.protocols,
    LANGUAGE: 'en',
  }
  const slow = AbortSignal.timeout(step.timeoutMs)
  const stopped = AbortSignal.any([signal, slow])
  stopped.throwIfAborted()
  // A tree of its own has no terminal to ask for a password on. In ours, Ctrl+C reaches all of git's processes.
  const git = (hasTerminal ? spawn : startTree)('git', step.args, {
    cwd: step.cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let stderr = ''
  git.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_CHARS)
  })
  try {
    const [status] = await once(git, 'close', { signal: stopped })
    return status === 0 ? { outcome: 'cloned' } : { outcome: 'failed', why: verbatim(stderr.trim() || String(status)) }
  } catch (error) {
    if (hasTerminal) git.kill()
    else await endTree(git)
    if (slow.aborted) return { outcome: 'timedOut' }
    if (codeOf(error) === 'ENOENT') return { outcome: 'noGit' }
    throw error
  }
}

async function unpack({ core, signal, progress }: Fetching, step: Step<'unpack'>): Promise<FetchReport> {
  const { unzip } = await import('./unzip.ts')
  const links = await unzip(core, step, signal, (done, total) => progress({ activity: 'unpack', done, total }))
  return { outcome: 'unpacked', links }
}

export async function runFetch(fetching: Fetching, step: FetchStep): Promise<FetchReport> {
  fetching.progress({ activity: step.action, done: 0 })
  try {
    if (step.action === 'download') return await download(fetching, step)
    return await (step.action === 'clone' ? clone(fetching, step) : unpack(fetching, step))
  } catch (error) {
    if (!(error instanceof CoreError)) return { outcome: 'failed', why: explain((error as Error).cause ?? error) }
    return { outcome: error.code === 'PROXY' ? 'blocked' : 'failed', why: error.text }
  }
}
