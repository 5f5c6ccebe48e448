/** Gets the files of a source: by download, from a `.zip`, or with git. */

import { execFile } from 'node:child_process'
import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import type { GitCommands, InstallProgress, PackageFetch } from '#types'
import { type Core, CoreError, explain } from '../core.ts'
import { type Message, message, verbatim } from '../message.ts'
import type { Net } from '../net/index.ts'

const status = message<'status'>(
  'plugins.download_status',
  'the server answered with HTTP {status}',
  '服务器返回了 HTTP {status}',
)
const notFound = message('plugins.download_not_found', 'it does not exist, or is private', '它不存在，或者是私有的')
const tooLarge = message('plugins.download_too_large', 'it is larger than 1 GiB', '它超过了 1 GiB')
const badRedirect = message(
  'plugins.download_redirect',
  'it redirects too often, or away from https',
  '它重定向次数过多，或被重定向到了非 https 地址',
)
const silent = message('plugins.download_silent', 'nothing came for 30 seconds', '30 秒内没有收到任何数据')
const notDownloaded = message<'url' | 'why'>(
  'plugins.not_downloaded',
  '{url} could not be downloaded: {why}',
  '无法下载 {url}：{why}',
)
const notUnpacked = message<'why'>(
  'plugins.not_unpacked',
  'the .zip could not be unpacked: {why}',
  '无法解压 .zip 文件：{why}',
)
const notCloned = message<'why'>('plugins.not_cloned', 'git could not clone it: {why}', 'git 无法克隆它：{why}')
const slowGit = message('plugins.git_slow', 'it took over ten minutes', '耗时超过了十分钟')
const noGit = message(
  'plugins.no_git',
  'git is not installed; install from a .zip or a folder',
  '没有安装 git；请改从 .zip 文件或文件夹安装',
)
const both = message<'first' | 'second'>('plugins.both_failed', '{first}; and {second}', '{first}；{second}')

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
  if (!location) throw failure(response.status === 404 ? notFound({}) : status(response))
  const next = new URL(location, url)
  if (left === 0 || !['https:', new URL(url).protocol].includes(next.protocol)) throw failure(badRedirect({}))
  return follow(net, next.href, signal, left - 1)
}

async function download(
  { net, signal, progress }: Fetching,
  url: string,
  file: string,
  maxBytes: number,
): Promise<void> {
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(failure(silent({}))), SILENCE_MS)
  progress({ activity: 'download', done: 0 })
  async function* counted(response: Response): AsyncGenerator<Uint8Array> {
    const total = Number(response.headers.get('content-length')) || undefined
    let done = 0
    for await (const chunk of response.body ?? []) {
      done += chunk.length
      if (Math.max(done, total ?? 0) > maxBytes) throw failure(tooLarge({}))
      timer.refresh()
      progress({ activity: 'download', done, total })
      yield chunk
    }
  }
  try {
    await pipeline(counted(await follow(net, url, AbortSignal.any([signal, silence.signal]))), createWriteStream(file))
  } catch (error) {
    if (error instanceof CoreError && error.code === 'PROXY') throw error
    throw failure(notDownloaded({ url, why: explain((error as Error).cause ?? error) }))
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
    if (code === 'ENOENT') throw failure(noGit({}), 'NO_GIT')
    throw failure(notCloned({ why: killed ? slowGit({}) : verbatim(stderr?.trim().slice(-500) || String(code)) }))
  }
}

async function unpack({ core, signal, progress }: Fetching, file: string, fetch: PackageFetch): Promise<void> {
  const { unzip } = await import('./unzip.ts')
  await unzip(core, file, fetch, signal, (done, total) => progress({ activity: 'unpack', done, total })).catch(
    (error) => {
      throw error instanceof CoreError ? error : failure(notUnpacked({ why: explain(error) }))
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
      throw second.code === 'NO_GIT' ? first : failure(both({ first: first.text, second: explain(second) }))
    })
  }
  await unpack(fetching, archive.file, fetch)
}
