/** The routes by plain `fetch`, for controls that are always mounted: opening DSH downloads no wasm. */

import type { Refusal, Routes } from '#types'

/** Rejects with a `Refusal`. */
export type Api = <K extends keyof Routes>(
  route: K,
  input: Routes[K]['input'],
  signal?: AbortSignal,
) => Promise<Routes[K]['output']>

/** Relative, because DSH may be served under a sub-path. */
export const routeUrl = (action: string): string => `api/dsh-sextant/${action}`

export const api: Api = async (route, input, signal) => {
  const [method, action = ''] = route.split(' ')
  const post = method === 'POST'
  const query = post || !input ? '' : `?${new URLSearchParams(input as unknown as Record<string, string>)}`
  const body = post && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) }
  const reply = await fetch(routeUrl(action) + query, { method, signal, ...body })
    .then(async (response) => ({ ok: response.ok, body: await response.json() }))
    .catch((error) => ({ ok: false, body: { error: { status: 0, code: 'OFFLINE', message: String(error) } } }))
  if (!reply.ok) throw reply.body.error as Refusal
  return reply.body
}
