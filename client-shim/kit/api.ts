/** The one client of the host's routes. By plain `fetch`, because some controls are always mounted, and opening DSH downloads no wasm. */

import type { Refusal, Routes } from '#types'

/** Rejects with a `Refusal`. */
type Api = <K extends keyof Routes>(
  route: K,
  input: Routes[K]['input'],
  signal?: AbortSignal,
  credentials?: RequestCredentials,
) => Promise<Routes[K]['output']>

/** Browsers keep 64 kB of requests alive in all. */
const KEEPALIVE_CHARS = 4096

/** Relative, because DSH may be served under a sub-path. */
export const routeUrl = (action: string): string => `api/dsh-sextant/${action}`

export const OFFLINE: Refusal = {
  status: 0,
  code: 'OFFLINE',
  message: {
    code: 'page.offline',
    args: {},
    en: 'DSH cannot be reached. Check that it is running, then try again.',
    zh: '无法连接 DSH。请确认它正在运行，然后重试。',
  },
}

/** Whatever is not a refusal of the host's means that the host was not reached. */
function refused(thrown: unknown): never {
  throw (thrown as Refusal | undefined)?.message?.en ? thrown : OFFLINE
}

/** Without the first, the host sends each message as its English. */
export const HEADERS = { 'x-sextant-messages': 'whole', 'content-type': 'application/json' }

const replyListeners = new Set<() => void>()

/** Calls `listener` whenever any route answers, which shows that DSH can be reached. */
export function onReply(listener: () => void): () => void {
  replyListeners.add(listener)
  return () => void replyListeners.delete(listener)
}

/** The body of a route's reply. Rejects with a `Refusal`. */
export async function replyOf<Reply>(request: Promise<Response>): Promise<Reply> {
  const response = await request.catch(refused)
  const reply = await response.json().catch(refused)
  for (const listener of [...replyListeners]) listener()
  return response.ok ? reply : refused(reply?.error)
}

/** For a search or an upload. `crypto.randomUUID` is missing when DSH is reached over plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-')

export const api: Api = async (route, input, signal, credentials) => {
  const [method, action = ''] = route.split(' ')
  const post = method === 'POST'
  const query = post || !input ? '' : `?${new URLSearchParams(input as unknown as Record<string, string>)}`
  const body = post ? JSON.stringify(input) : undefined
  // What is sent as the tab closes must outlive it.
  const keepalive = body !== undefined && body.length < KEEPALIVE_CHARS && document.hidden
  return replyOf(fetch(routeUrl(action) + query, { method, signal, credentials, headers: HEADERS, body, keepalive }))
}
