/** Carries out the core's plan for a connection. `fetch` and the browser both get their sockets here. */

import dns from 'node:dns'
import { setMaxListeners } from 'node:events'
import { isIP, type LookupFunction, type Socket } from 'node:net'
import type { Dispatcher } from 'undici'
import type { ConnectionPlan } from '#types'
import type { Core } from '../core.ts'
import type { dispatcherOver } from './dispatchers.ts'
import { ProxyClient, type ProxyWay } from './proxy.ts'
import { openSocket } from './sockets.ts'

const CONNECT_TIMEOUT_MS = 10_000

function addressesOf(host: string, options: dns.LookupOptions = {}): Promise<string[]> {
  return new Promise((resolve, reject) => {
    dns.lookup(host, { ...options, all: true }, (error, found) =>
      error ? reject(error) : resolve(found.map(({ address }) => address)),
    )
  })
}

export class Connections {
  private readonly core: Core
  private readonly newDispatcher: typeof dispatcherOver
  private readonly dispatchers = new Map<string, Dispatcher>()
  private readonly proxies = new Map<string, ProxyClient>()
  /** Also ends the connections that are still being made, which would keep the CLI from exiting. */
  private readonly closing = new AbortController()

  constructor(core: Core, newDispatcher: typeof dispatcherOver) {
    this.core = core
    this.newDispatcher = newDispatcher
    setMaxListeners(0, this.closing.signal)
  }

  /** One for each plan, so that a connection which was not screened is never reused for a request that must be. */
  dispatcher(plan: ConnectionPlan): Dispatcher {
    const key = JSON.stringify(plan)
    const dispatcher =
      this.dispatchers.get(key) ?? this.newDispatcher((host, port) => this.open(plan, host, port, this.closing.signal))
    this.dispatchers.set(key, dispatcher)
    return dispatcher
  }

  proxy(way: ProxyWay): ProxyClient {
    const key = JSON.stringify(way)
    const proxy = this.proxies.get(key) ?? new ProxyClient(way, this.closing.signal)
    this.proxies.set(key, proxy)
    return proxy
  }

  async open({ way, isScreened }: ConnectionPlan, host: string, port: number, signal: AbortSignal): Promise<Socket> {
    if (way.kind !== 'proxy') {
      const lookup = isScreened ? this.screenedLookup : undefined
      return openSocket({ host, port, lookup, signal, timeoutMs: CONNECT_TIMEOUT_MS })
    }
    if (isScreened) {
      // The proxy may know a name that this machine does not.
      const addresses = await addressesOf(host).catch(() => [])
      this.core.call('network.screen', { host, addresses, isProxied: true })
    }
    return this.proxy(way).tunnel(host, port, signal)
  }

  async close(): Promise<void> {
    const closed = [...this.dispatchers.values()].map((dispatcher) => dispatcher.destroy())
    this.closing.abort()
    await Promise.all(closed)
  }

  /** The socket gets only the addresses that the core lets through, so what is checked is what is connected to. */
  private readonly screenedLookup: LookupFunction = (host, options, answer) => {
    addressesOf(host, options)
      .then((addresses) => this.core.call('network.screen', { host, addresses, isProxied: false }))
      .then(
        (usable) => {
          const found = usable.map((address) => ({ address, family: isIP(address) }))
          if (options.all) answer(null, found)
          else answer(null, found[0]?.address ?? '', found[0]?.family)
        },
        (error) => answer(error, []),
      )
  }
}
