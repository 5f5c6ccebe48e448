/**
 * The `undici` dispatchers behind a proxy and the address guard; built as `pkg/net.js`. They are imported one by one, because
 * `undici` as a whole would install itself as the global dispatcher, which is DSH's.
 */

import { connect as connectSocket } from 'node:net'
import { unescape as percentDecoded } from 'node:querystring'
import type { Dispatcher } from 'undici'
import connectThrough from 'undici/lib/api/api-connect.js'
import buildConnector from 'undici/lib/core/connect.js'
import Agent from 'undici/lib/dispatcher/agent.js'
import Pool from 'undici/lib/dispatcher/pool.js'
import ProxyAgent from 'undici/lib/dispatcher/proxy-agent.js'
import Socks5ProxyAgent from 'undici/lib/dispatcher/socks5-proxy-agent.js'
import type { Way } from '#types'
import { hostOf, publicLookup, requirePublicLiteral, requirePublicName } from './guard.ts'
import { stopped } from './stop.ts'

type ProxyWay = Extract<Way, { kind: 'proxy' }>

/** Shorter than any engine's timeout, so that a silent proxy is not held against an engine. */
const PROXY_TIMEOUT_MS = 3000

const reasonOf = (error: Error): string => (error as NodeJS.ErrnoException).code ?? error.message

/** Connects to the proxy itself, so any failure is the proxy's. */
function proxyConnector(): buildConnector.connector {
  const connect = buildConnector({ timeout: PROXY_TIMEOUT_MS })
  return (options, done) =>
    connect(options, (error, socket) => (error ? done(stopped('down', reasonOf(error)), null) : done(null, socket)))
}

/** Opens tunnels. Even plain HTTP gets one, so that the proxy's refusal is never taken for the site's. */
function tunnels(proxy: URL): Dispatcher {
  const pool = new Pool(proxy.origin, { connect: proxyConnector() })
  const connect = async (options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> => {
    const tunnel = await connectThrough.call(pool, options)
    if (tunnel.statusCode === 200) return tunnel
    tunnel.socket.on('error', () => {}).destroy()
    throw stopped(tunnel.statusCode === 407 ? 'login' : 'refused', `HTTP ${tunnel.statusCode}`)
  }
  return Object.assign(pool, { connect })
}

function throughProxy(address: string): Dispatcher {
  const proxy = new URL(address)
  if (proxy.protocol === 'socks5:') return new Socks5ProxyAgent(proxy, { connect: proxyConnector() })
  const login = percentDecoded(`${proxy.username}:${proxy.password}`)
  const token = proxy.username ? `Basic ${Buffer.from(login).toString('base64')}` : undefined
  return new ProxyAgent({ uri: proxy.origin, token, clientFactory: tunnels })
}

export class Dispatchers {
  private readonly direct = new Agent()
  private readonly guarded = new Agent({ connect: { lookup: publicLookup } })
  private readonly proxies = new Map<string, Dispatcher>()
  private readonly failure: (thrown: unknown, way: Way) => Error | undefined

  constructor(failure: Dispatchers['failure']) {
    this.failure = failure
  }

  /** With `allowHosts`, only those and public addresses are reached. */
  async for(way: Way, url: URL, allowHosts?: string[], signal?: AbortSignal | null): Promise<Dispatcher> {
    const isGuarded = allowHosts !== undefined && !allowHosts.includes(url.hostname)
    if (isGuarded) requirePublicLiteral(hostOf(url))
    if (way.kind !== 'proxy') return isGuarded ? this.guarded : this.direct
    if (isGuarded) await untilAborted(requirePublicName(hostOf(url)), signal)
    if (!this.proxies.has(way.url)) this.proxies.set(way.url, throughProxy(way.url))
    return this.proxies.get(way.url) as Dispatcher
  }

  /** Rejects if the proxy takes no connection. */
  reach(way: ProxyWay): Promise<void> {
    const proxy = new URL(way.url)
    const port = Number(proxy.port) || { 'http:': 80, 'https:': 443 }[proxy.protocol] || 1080
    const socket = connectSocket({ host: hostOf(proxy), port, timeout: PROXY_TIMEOUT_MS })
    return new Promise<void>((resolve, reject) => {
      const fail = (why: string): void => reject(this.failure(stopped('down', why), way))
      socket.once('connect', resolve)
      socket.once('timeout', () => fail('ETIMEDOUT'))
      socket.on('error', (error) => fail(reasonOf(error)))
    }).finally(() => socket.destroy())
  }

  async close(): Promise<void> {
    await Promise.all([this.direct, this.guarded, ...this.proxies.values()].map((dispatcher) => dispatcher.destroy()))
  }
}

/** A look-up cannot be cancelled, but its caller need not wait for it. */
function untilAborted(work: Promise<void>, signal?: AbortSignal | null): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason)
    signal?.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}
