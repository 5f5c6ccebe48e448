/** The browser's only way out: a SOCKS5 server on loopback, whose connections obey the proxy and the address guard. */

import { once, setMaxListeners } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { addAbortSignal, pipeline } from 'node:stream'
import type { PageToRender } from '#types'
import type { Net } from '../net/index.ts'
import { authority } from '../net/sockets.ts'
import { accept, answer } from '../net/socks.ts'

/** Chrome itself opens 32 to a proxy, and up to 255 WebSockets. */
const MAX_CONNECTIONS = 300

export interface Gate {
  port: number
  /** Why the last connection for `url` was not made. The browser itself learns only that it failed. */
  failureOf(url: string): unknown
}

/** It closes, with all its connections, on `signal`. */
export async function openGate(net: Net, page: PageToRender, signal: AbortSignal): Promise<Gate> {
  const failures = new Map<string, unknown>()
  const limits = { publicOnly: { allowHosts: page.allowHosts } }
  const start = new URL(page.url)

  /** SOCKS names no scheme, and the choice of proxy may depend on it. */
  function urlOf(host: string, port: number): URL {
    const plain = new URL(`http://${authority(host, port)}`)
    return port === 80 || plain.origin === start.origin ? plain : new URL(`https://${authority(host, port)}`)
  }

  async function serve(client: Socket): Promise<void> {
    const { host, port } = await accept(client)
    const url = urlOf(host, port)
    try {
      const site = await net.connect(url, limits, signal)
      failures.delete(url.host)
      answer(client, true)
      pipeline(client, site, client, () => site.destroy())
    } catch (error) {
      failures.set(url.host, error)
      answer(client, false)
      client.end()
    }
  }

  signal.throwIfAborted()
  setMaxListeners(0, signal)
  const server = createServer({ noDelay: true }, (client) => {
    addAbortSignal(signal, client).on('error', () => {})
    serve(client).catch(() => client.destroy())
  })
  server.maxConnections = MAX_CONNECTIONS
  // A later error, as when no file descriptor is free, costs the page one connection.
  server.on('error', () => {})
  await once(server.listen({ host: '127.0.0.1', port: 0, signal }), 'listening', { signal })
  return { port: (server.address() as AddressInfo).port, failureOf: (url) => failures.get(URL.parse(url)?.host ?? '') }
}
