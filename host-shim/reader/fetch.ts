/** Answers DSH's `web_fetch`. */

import { CoreError, messageOf } from '../core.ts'
import { Unread } from './download.ts'
import type { Pages } from './pages.ts'

export interface FetchResult {
  url: string
  statusCode: number
  body: { kind: 'html' | 'text'; content: string }
  truncated: boolean
}

/** Our codes that DSH has one of its own for. */
const DSH_CODES: Record<string, string> = {
  INVALID_URL: 'WEB_INVALID_URL',
  PRIVATE_ADDRESS: 'WEB_BLOCKED_URL',
  TIMEOUT: 'WEB_FETCH_TIMEOUT',
  TOO_MANY_REDIRECTS: 'WEB_REDIRECT_BLOCKED',
  UNSUPPORTED_TYPE: 'WEB_UNSUPPORTED_CONTENT_TYPE',
}

/** Rejects with an error that has one of DSH's codes. `fallback` is DSH's own provider, for what we do not read. */
export async function fetchPage(
  pages: Pages,
  { url }: { url: string },
  signal?: AbortSignal,
  fallback?: (url: string) => Promise<FetchResult>,
): Promise<FetchResult> {
  const fragment = /#(.*)/s.exec(url)?.[1] ?? ''
  try {
    // The parts of a page must come from one copy of it.
    const { page, status } = await pages.load(url, signal, { fresh: !fragment })
    const { content, truncated } = await pages.thread.run('pagePart', page, fragment)
    return { url: page.url, statusCode: status, body: { kind: 'text', content }, truncated }
  } catch (cause) {
    const passed = passedOn(cause)
    if (fallback && passed) return fallback(passed)
    const known = cause instanceof CoreError ? DSH_CODES[cause.code] : undefined
    const code = signal?.aborted ? 'WEB_ABORTED' : (known ?? 'WEB_PROVIDER_ERROR')
    throw Object.assign(new Error(messageOf(cause), { cause }), { code })
  }
}

/** The address to give to DSH's provider. A private one goes only if the model named it, never if a site did. */
function passedOn(error: unknown): string | undefined {
  if (!(error instanceof Unread)) return undefined
  const { code, tried } = error
  return code === 'UNSUPPORTED_TYPE' || (code === 'PRIVATE_ADDRESS' && tried.length === 1) ? tried.at(-1) : undefined
}
