/** Gets the files of a source: by download, from a `.zip`, or with git. */

import { execFile } from 'node:child_process'
import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import type { GitCommands, InstallProgress, PackageFetch } from '#types'
import { type Core, CoreError, explain } from '../core.ts'
import { type Message, say, verbatim } from '../message.ts'
import type { Net } from '../net/index.ts'

const MAX_REDIRECTS = 5
const SILENCE_MS = 30_000
const GIT_TIMEOUT_MS = 10 * 60_000

export interface Fetching {
  core: Core
  net: Net
  signal: AbortSignal
  progress(progress: InstallProgress): void
  /** Git may ask for a password. */
  hasTerminal?: boolean
}

const failure = (message: Message, code = 'FETCH_FAILED'): CoreError => new CoreError({ status: 502, code, message })

async function follow(net: Net, url: string, signal: AbortSignal, left = MAX_REDIRECTS): Promise<Response> {
  const response = await net.fetch(url, { signal })
  if (response.ok) return response
  await response.body?.cancel()
  const location = response.status < 400 && response.headers.get('location')
  if (!location)
    throw failure(
      response.status === 404
        ? say('plugins.download_not_found')
        : say('plugins.download_status', { status: response.status }),
    )
  const next = new URL(location, url)
  if (left === 0 || !['https:', new URL(url).protocol].includes(next.protocol))
    throw failure(say('plugins.download_redirect'))
  return follow(net, next.href, signal, left - 1)
}

async function download(
  { net, signal, progress }: Fetching,
  url: string,
  file: string,
  maxBytes: number,
): Promise<void> {
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(failure(say('plugins.download_silent'))), SILENCE_MS)
  progress({ activity: 'download', done: 0 })
  async function* counted(response: Response): AsyncGenerator<Uint8Array> {
    const total = Number(response.headers.get('content-length')) || undefined
    let done = 0
    for await (const chunk of response.body ?? []) {
      done += chunk.length
      if (Math.max(done, total ?? 0) > maxBytes) throw failure(say('plugins.download_too_large'))
      timer.refresh()
      progress({ activity: 'download', done, total })
      yield chunk
    }
  }
  try {
    await pipeline(counted(await follow(net, url, AbortSignal.any([signal, silence.signal]))), createWriteStream(file))
  } catch (error) {
    if (error instanceof CoreError && error.code === 'PROXY') throw error
    throw failure(say('plugins.not_downloaded', { url, why: explain((error as Error).cause ?? error) }))
  } finally {
    clearTimeout(timer)
  }
}

async function clone(
  { net, signal, progress, hasTerminal }: Fetching,
  { url, runs, cwd, protocols }: GitCommands,
): Promise<void> {
  progress({ activity: 'clone', done: 0 })
  const env = {
    GIT_TERMINAL_PROMPT: hasTerminal ? '1' : '0',
    ...process.env,
    // A caller that is itself a git hook would otherwise point git at its own repository.
    ...{ GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined },
    ...(await net.gitEnv(url)),
    GIT_ALLOW_PROTOCOL: protocols,
  }
  try {
    for (const args of runs)
      await promisify(execFile)('git', args, { cwd, env, signal, timeout: GIT_TIMEOUT_MS, windowsHide: true })
  } catch (error) {
    const { code, stderr, killed } = error as { code?: string; stderr?: string; killed?: boolean }
    if (code === 'ENOENT') throw failure(say('plugins.no_git'), 'NO_GIT')
    throw failure(
      say('plugins.not_cloned', {
        why: killed ? say('plugins.git_slow') : verbatim(stderr?.trim().slice(-500) || String(code)),
      }),
    )
  }
}

async function unpack({ core, signal, progress }: Fetching, file: string, fetch: PackageFetch): Promise<void> {
  const { unzip } = await import('./unzip.ts')
  await unzip(core, file, fetch, signal, (done, total) => progress({ activity: 'unpack', done, total })).catch(
    (error) => {
      throw error instanceof CoreError ? error : failure(say('plugins.not_unpacked', { why: explain(error) }))
    },
  )
}

/** An archive that cannot be downloaded is tried with git, which has the user's logins and mirrors. */
export async function fetchSource(fetching: Fetching, fetch: PackageFetch): Promise<void> {
  const { archive, git, maxBytes } = fetch
  if (!archive) return git ? clone(fetching, git) : undefined
  try {
    if (archive.url) await download(fetching, archive.url, archive.file, maxBytes)
  } catch (error) {
    const first = error as CoreError
    if (!git || first.code === 'PROXY' || fetching.signal.aborted) throw first
    return clone(fetching, git).catch((second: CoreError) => {
      throw second.code === 'NO_GIT'
        ? first
        : failure(say('plugins.both_failed', { first: first.text, second: explain(second) }))
    })
  }
  await unpack(fetching, archive.file, fetch)
}
