/** Runs one `fetch` command. */

import type { SearchCommand } from '#types'

/** Where a request's reply goes as it arrives. */
export interface Sink {
  head(status: number, headers: [string, string][]): void
  bytes(chunk: Uint8Array): void
}

export async function request(
  { url, method, headers, body }: Extract<SearchCommand, { kind: 'fetch' }>,
  sink: Sink,
  signal: AbortSignal,
): Promise<void> {
  // Looked up on each call, because that is the `fetch` that follows DSH's proxy.
  const response = await globalThis.fetch(url, { method, headers, body, signal, redirect: 'manual' })
  sink.head(response.status, [...response.headers])
  for await (const chunk of response.body ?? []) sink.bytes(chunk)
}

/** `fetch` reports only "fetch failed", and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  const { cause, code, message } = (error ?? {}) as { cause?: unknown; code?: unknown; message?: string }
  return cause ? reasonOf(cause) : message || String(code ?? error)
}
