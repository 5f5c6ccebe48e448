/** The host's routes. By plain `fetch`, because some controls are always mounted, and opening DSH downloads no wasm. */

import type { Refusal, Routes } from '#types'

/** Rejects with a `Refusal`. */
export type Api = <K extends keyof Routes>(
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
export function refused(thrown: unknown): never {
  throw (thrown as Refusal | undefined)?.message?.en ? thrown : OFFLINE
}

export const api: Api = async (route, input, signal, credentials) => {
  const [method, action = ''] = route.split(' ')
  const post = method === 'POST'
  const query = post || !input ? '' : `?${new URLSearchParams(input as unknown as Record<string, string>)}`
  const headers = { 'x-sextant-messages': 'whole', ...(post && { 'content-type': 'application/json' }) }
  const body = post ? JSON.stringify(input) : undefined
  // What is sent as the tab closes must outlive it.
  const keepalive = body !== undefined && body.length < KEEPALIVE_CHARS && document.hidden
  const request = { method, signal, credentials, headers, body, keepalive }
  const response = await fetch(routeUrl(action) + query, request).catch(refused)
  const reply = await response.json().catch(refused)
  return response.ok ? reply : refused(reply?.error)
}
