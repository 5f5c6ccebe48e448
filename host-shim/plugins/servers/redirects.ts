/** A server that has moved to another origin. The SDK follows only redirects within one. */

import type { Fetch, World } from './account.ts'

/** The others would turn a POST into a GET. */
const KEEPS_THE_METHOD = [307, 308]

/** The package's and the user's headers, `withheld`, are for the server's own origin only. So are tokens, which `send` adds. */
export function followingRedirects({ core, net }: World, send: Fetch, withheld: string[]): Fetch {
  return async (url, init) => {
    const headers = new Headers(init?.headers)
    for (const name of withheld) headers.delete(name)
    let [at, response] = [String(url), await send(url, init)]
    for (let followed = 0; KEEPS_THE_METHOD.includes(response.status); followed++) {
      const head = { status: response.status, headers: [...response.headers] }
      const next = core.call('plugins.redirect', [String(url), { url: at, head, followed }])
      if (!next) break
      await response.body?.cancel()
      at = next
      response = await net.fetch(next, { ...init, headers })
    }
    return response
  }
}
