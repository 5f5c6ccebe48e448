/** Runs one `render` command of a search. */

import type { Render } from '#types'
import { renderResults } from '../browser/page.ts'
import type { Net } from '../net/index.ts'
import type { Sink } from './http.ts'

export async function render(net: Net, { page }: Render, sink: Sink, signal: AbortSignal): Promise<void> {
  const { html, status } = await renderResults(net, page, signal)
  sink.head({ status, headers: [['content-type', 'text/html; charset=utf-8']] })
  sink.bytes(Buffer.from(html))
}
