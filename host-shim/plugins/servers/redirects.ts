/** A server that has moved to another origin. The SDK follows only redirects within one. */

import type { Fetch, World } from './account.ts'

const MAX_HOPS = 5
/** The others would turn a POST into a GET. */
const KEEPS_THE_METHOD = [307, 308]

/** The package's and the user's headers, `withheld`, are for the server's own origin only. So are tokens, which `send` adds. */
export function followingRedirects({ core, net }: World, send: Fetch, withheld: string[]): Fetch {
  return async (url, init) => {
    const start = new URL(url)
    const headers = new Headers(init?.headers)
    for (const name of withheld) headers.delete(name)
    let [at, response] = [start, await send(url, init)]
    for (let hops = 0; hops < MAX_HOPS && KEEPS_THE_METHOD.includes(response.status); hops++) {
      const next = URL.parse(response.headers.get('location') ?? '', at.href)
      if (!next || next.origin === start.origin) break
      await response.body?.cancel()
      core.call('plugins.checkOnwardUrl', { server: start.href, url: next.href })
      at = next
      response = await net.fetch(next.href, { ...init, headers })
    }
    return response
  }
}
