/** Gets one page from its site, through redirects. The core decides each request. */

import { setImmediate } from 'node:timers/promises'
import type { Page } from '#types'
import { type Core, CoreError } from '../core.ts'
import { say } from '../message.ts'
import type { Net } from '../net/index.ts'
import { faultOf } from '../search/http.ts'
import type { Thread } from './thread.ts'

/** Within the 30 s that DSH gives `web_fetch`. */
const TIMEOUT_S = 25
const REDIRECTS = [301, 302, 303, 307, 308]

export interface Download {
  page: Page
  status: number
  /** Whether asking again should get a new reply. */
  changes: boolean
}

/** Why a page was not read, and how far the reader got. */
export class Unread extends CoreError {
  /** Every address that was tried, in order. */
  readonly tried: string[]

  constructor({ status, code, text }: CoreError, tried: string[]) {
    super({ status, code, message: text })
    this.tried = tried
  }
}

interface Tools {
  core: Core
  net: Net
  thread: Thread
}

/** Rejects with `Unread`, or with the reason of `cancel`. */
export async function download(tools: Tools, url: string, cancel: AbortSignal): Promise<Download> {
  const timeout = AbortSignal.timeout(TIMEOUT_S * 1000)
  const signal = AbortSignal.any([cancel, timeout])
  const via: string[] = []
  try {
    for (let next = url; ; ) {
      const { url, headers, allowHosts } = tools.core.call('reader.request', { url: next, via })
      via.push(url)
      const response = await tools.net.fetch(url, { headers, signal }, { publicOnly: { allowHosts } })
      const reply = await take(tools, url, response)
      if (typeof reply !== 'string') return reply
      next = reply
    }
  } catch (error) {
    cancel.throwIfAborted()
    if (error instanceof CoreError) throw new Unread(error, via)
    const refusal = timeout.aborted
      ? { status: 504, code: 'TIMEOUT', message: say('reader.timeout', { seconds: TIMEOUT_S }) }
      : { status: 502, code: 'NETWORK', message: say('reader.network', { why: faultOf(error).message }) }
    throw new Unread(new CoreError(refusal), via)
  }
}

/** The page, or the address that it has moved to. */
async function take({ core, thread }: Tools, url: string, response: Response): Promise<Download | string> {
  const { status, headers, body } = response
  try {
    const location = headers.get('location')
    // A header's bytes come as Latin-1, and an address's are UTF-8.
    if (location && REDIRECTS.includes(status)) return Buffer.from(location, 'latin1').toString()
    const contentType = headers.get('content-type') ?? ''
    const { maxBytes, changes } = core.call('reader.body', contentType)
    // One byte over the limit tells the reader that there was more.
    const page = await thread.run('readPage', url, contentType, await firstBytes(body, maxBytes + 1), status)
    return page.movedTo ?? { page, status, changes }
  } finally {
    // Frees the connection of a body that was not read.
    body?.cancel().catch(() => {})
  }
}

/** Copied as they come, with a turn for the host after each chunk: a fast site sends megabytes in one. */
async function firstBytes(body: Response['body'], limit: number): Promise<Uint8Array> {
  const buffer = new ArrayBuffer(0, { maxByteLength: limit })
  const bytes = new Uint8Array(buffer)
  for await (const chunk of body ?? []) {
    const at = bytes.length
    buffer.resize(Math.min(limit, at + chunk.length))
    bytes.set(chunk.subarray(0, limit - at), at)
    if (bytes.length === limit) break
    await setImmediate()
  }
  return bytes
}
