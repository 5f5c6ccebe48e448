/** Answers DSH's `web_fetch`. */

import { CoreError, messageOf } from '../core.ts'
import type { Pages } from './pages.ts'
import { HandedOver } from './visits.ts'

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
  TOO_LARGE: 'WEB_FETCH_TOO_LARGE',
  TOO_MANY_REDIRECTS: 'WEB_REDIRECT_BLOCKED',
  UNSUPPORTED_TYPE: 'WEB_UNSUPPORTED_CONTENT_TYPE',
}

/** Rejects with an error that has one of DSH's codes. `fallback` is DSH's own provider, for what the core hands over. */
export async function fetchPage(
  pages: Pages,
  { url }: { url: string },
  signal?: AbortSignal,
  fallback?: (url: string) => Promise<FetchResult>,
): Promise<FetchResult> {
  try {
    const { page, view, status } = await pages.fetch(url, signal)
    return {
      url: page.url,
      statusCode: status,
      body: { kind: 'text', content: view.content },
      truncated: view.truncated,
    }
  } catch (cause) {
    if (fallback && cause instanceof HandedOver) return fallback(url)
    const known = cause instanceof CoreError ? DSH_CODES[cause.code] : undefined
    const code = signal?.aborted ? 'WEB_ABORTED' : (known ?? 'WEB_PROVIDER_ERROR')
    throw Object.assign(new Error(messageOf(cause), { cause }), { code })
  }
}
