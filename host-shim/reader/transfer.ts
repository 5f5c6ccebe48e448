/** Runs one of a visit's `fetch` commands, and keeps the body on this side of the core. */

import { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import type { Dispatcher } from 'undici'
import type { DownloadEvent, RequestCommand } from '#types'
import type { Net } from '../net/index.ts'
import { faultOf } from '../search/http.ts'

/** `fetch` takes half a compressed stream for a whole one. These fail at its end instead. */
const DECODERS = new Map<string, () => NodeJS.ReadWriteStream>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])
/** Where `content-encoding` is put so that `fetch` leaves the body alone. */
const ENCODING = 'x-sextant-content-encoding'
/** A larger body is put in memory that the reader's threads share, so that it is not copied for each job. */
const SHARED_BYTES = 1024 * 1024

const keepEncoded: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) =>
  dispatch(options, {
    onRequestStart: (...args) => handler.onRequestStart?.(...args),
    onResponseStart(controller, status, given, statusText) {
      const { 'content-encoding': encoding, [ENCODING]: _, ...headers } = given
      const name = String(encoding).trim().toLowerCase()
      if (encoding) headers[DECODERS.has(name) ? ENCODING : 'content-encoding'] = name
      // Newer versions of `fetch` read the raw headers in preference.
      Reflect.set(controller, 'rawHeaders', undefined)
      handler.onResponseStart?.(controller, status, headers, statusText)
    },
    onResponseData: (...args) => handler.onResponseData?.(...args),
    onResponseEnd: (...args) => handler.onResponseEnd?.(...args),
    onResponseError: (...args) => handler.onResponseError?.(...args),
  })

/** `chunks` as one body of at most `limit` bytes, in a buffer of its own. */
export function joined(chunks: Uint8Array[], limit = Infinity): Uint8Array {
  const size = Math.min(
    limit,
    chunks.reduce((sum, chunk) => sum + chunk.length, 0),
  )
  const bytes = new Uint8Array(size > SHARED_BYTES ? new SharedArrayBuffer(size) : new ArrayBuffer(size))
  let at = 0
  for (const chunk of chunks) {
    const part = chunk.subarray(0, size - at)
    bytes.set(part, at)
    at += part.length
  }
  return bytes
}

export class Transfer {
  /** Set by the core's `take`, which answers the opening. */
  maxBytes = Infinity
  /** Once it has ended. One byte over `maxBytes` tells the reader that there was more. */
  body: Uint8Array | undefined
  private readonly report: (event: DownloadEvent) => void
  private readonly openingBytes: number
  private chunks: Uint8Array[] = []
  private size = 0
  private isOpened = false

  constructor(openingBytes: number, report: Transfer['report']) {
    this.openingBytes = openingBytes
    this.report = report
  }

  /** Never rejects: the last event says how it ended. */
  async run(
    net: Net,
    { url, headers }: Extract<RequestCommand, { kind: 'fetch' }>,
    allowHosts: string[],
    signal: AbortSignal,
  ): Promise<void> {
    const receive = async (): Promise<void> => {
      const response = await net.fetch(url, { headers, signal }, { publicOnly: { allowHosts }, intercept: keepEncoded })
      this.report({ kind: 'head', head: { status: response.status, headers: [...response.headers] } })
      if (!response.body) return
      const decoder = DECODERS.get(response.headers.get(ENCODING) ?? '')
      const sink = new Writable({ write: (chunk, _, done) => done(this.add(chunk) ? null : new Error('full')) })
      await (decoder ? pipeline(response.body, decoder(), sink) : pipeline(response.body, sink))
    }
    const fault = await receive().then(() => null, faultOf)
    if (signal.aborted) return
    this.open()
    this.body = joined(this.chunks, this.maxBytes + 1)
    this.chunks = []
    this.report({ kind: 'end', size: this.body.length, fault: this.size > this.maxBytes ? null : fault })
  }

  /** Whether there is room for more. */
  private add(chunk: Uint8Array): boolean {
    this.chunks.push(chunk)
    this.size += chunk.length
    if (this.size >= this.openingBytes) this.open()
    return this.size <= this.maxBytes
  }

  private open(): void {
    if (this.isOpened || this.size === 0) return
    this.isOpened = true
    this.report({ kind: 'opening', bytes: [...joined(this.chunks, this.openingBytes)] })
  }
}
