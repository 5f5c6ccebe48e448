/** Runs one `fetch` command. */

import type { ReplyHead, RequestCommand, RequestFault } from '#types'
import { CoreError } from '../core.ts'
import { verbatim } from '../message.ts'
import type { Net } from '../net/index.ts'

/** Where a request's reply goes as it arrives. */
export interface Sink {
  head(head: ReplyHead): void
  bytes(chunk: Uint8Array): void
}

export async function request(
  net: Net,
  { url, method, headers, body }: Extract<RequestCommand, { kind: 'fetch' }>,
  sink: Sink,
  signal: AbortSignal,
): Promise<void> {
  const response = await net.fetch(url, { method, headers, body, signal })
  sink.head({ status: response.status, headers: [...response.headers] })
  for await (const chunk of response.body ?? []) sink.bytes(chunk)
}

/** `fetch` reports only "fetch failed", and keeps the reason in `cause`. */
export function faultOf(error: unknown): RequestFault {
  if (error instanceof CoreError) return { code: error.code, message: error.text }
  const { cause, code, message } = (error ?? {}) as { cause?: unknown; code?: unknown; message?: string }
  if (cause) return faultOf(cause)
  return { code: typeof code === 'string' ? code : null, message: verbatim(message || String(code ?? error)) }
}
