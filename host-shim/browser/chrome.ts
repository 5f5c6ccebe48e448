/** Runs one `render` command of a search. */

import type { Render } from '#types'
import type { Net } from '../net/index.ts'
import type { Sink } from '../search/http.ts'
import { renderResults } from './page.ts'

export async function render(net: Net, { page }: Render, sink: Sink, signal: AbortSignal): Promise<void> {
  const { html, status } = await renderResults(net, page, signal)
  sink.head({ status, headers: [['content-type', 'text/html; charset=utf-8']] })
  sink.bytes(Buffer.from(html))
}
