/** Every request that Sextant sends goes out here, by the way that the core chooses. */

import { setTimeout } from 'node:timers/promises'
import type { ProxyCheck, Way } from '#types'
import { type Core, explain } from '../core.ts'
import type { Keys } from '../keys.ts'
import { Clues } from './clues.ts'
import type { Dispatchers } from './dispatchers.ts'
import { browserCannotLogIn, failure } from './failures.ts'

export interface Limits {
  /** Connects to public addresses only, and to these hosts. */
  publicOnly?: { allowHosts: string[] }
}

/** Stands for the engines when the proxy is checked. Nothing is sent to it. */
const ANY_SITE = 'https://example.com/'

export class Net {
  private readonly core: Core
  private readonly keys: Keys
  private readonly clues: Clues
  private loading: Promise<Dispatchers> | undefined

  constructor(core: Core, keys: Keys) {
    this.core = core
    this.keys = keys
    this.clues = new Clues(core, keys)
  }

  /**
   * Follows no redirect. Rejects as `fetch` does, or with a `CoreError`: `PROXY` when the proxy is down or wants a login,
   * `PROXY_REFUSED` when it will not reach this one host, and `PRIVATE_ADDRESS`.
   */
  async fetch(url: string, init: RequestInit = {}, { publicOnly }: Limits = {}): Promise<Response> {
    const way = await this.way(url)
    const request: RequestInit = { ...init, redirect: 'manual' }
    // Looked up on each call, because that is the `fetch` that follows DSH's own proxy.
    if (way.kind === 'default' && !publicOnly) return globalThis.fetch(url, request)
    try {
      const dispatcher = await (await this.dispatchers()).for(way, new URL(url), publicOnly?.allowHosts, init.signal)
      return await globalThis.fetch(url, { ...request, dispatcher } as RequestInit)
    } catch (error) {
      const ours = failure(error, way)
      // A proxy app that closes also takes itself out of the system's settings.
      if (ours?.code === 'PROXY') this.clues.forget()
      throw ours ?? error
    }
  }

  /** The variables that make git take the same way to `url`. */
  async gitEnv(url: string): Promise<Record<string, string>> {
    if (!/^https?:\/\//i.test(url)) return {}
    const way = await this.way(url)
    if (way.kind !== 'proxy') return way.kind === 'direct' ? { no_proxy: '*', NO_PROXY: '*' } : {}
    // With the `h`, the proxy resolves the name.
    const proxy = way.url.replace(/^socks5:/, 'socks5h:')
    return { http_proxy: proxy, https_proxy: proxy, no_proxy: '', NO_PROXY: '' }
  }

  /** The arguments that make the browser take the same way to `url`. Rejects as `fetch` would for the proxy. */
  async browserArgs(url: string): Promise<string[]> {
    const way = await this.way(url)
    if (way.kind !== 'proxy') return way.kind === 'direct' ? ['--no-proxy-server'] : []
    const { protocol, host, username } = new URL(way.url)
    if (username) throw browserCannotLogIn(way.name)
    await (await this.dispatchers()).reach(way)
    return [`--proxy-server=${protocol}//${host}`]
  }

  /** For `doctor`: connects to the proxy, if there is one, and sends nothing. */
  async check(): Promise<ProxyCheck> {
    this.clues.forget()
    const reach = async (way: Way): Promise<null> => {
      if (way.kind === 'proxy') await (await this.dispatchers()).reach(way)
      return null
    }
    return { trouble: await this.way(ANY_SITE).then(reach).catch(explain), clues: await this.clues.gather() }
  }

  /** Saves `network.proxy`, and a login in it as a key. Resolves to what the settings then say. */
  async setProxy(proxy: string): Promise<string> {
    const login = this.core.call('network.loginChange', { proxy })
    if (login && (login.value || (await this.keys.find(login.name))?.source === 'file')) {
      await this.keys.save(login.name, login.value)
    }
    return this.core.call('network.save', { proxy })
  }

  /** Loads what a request with limits needs, ahead of the first one. */
  async warm(): Promise<void> {
    // The request itself reports a failure.
    await this.dispatchers().catch(() => {})
  }

  close(): void {
    void this.loading?.then((dispatchers) => dispatchers.close()).catch(() => {})
    this.loading = undefined
  }

  private async way(url: string): Promise<Way> {
    return this.core.call('network.way', { url, clues: await this.clues.gather() })
  }

  /** A bundle of its own, since most searches need none of it. */
  private dispatchers(): Promise<Dispatchers> {
    const load = (): Promise<typeof import('./dispatchers.ts')> => import(new URL('net.js', import.meta.url).href)
    // Loading takes a while, as do the caller's first steps and the first connection. DSH gets a turn between each.
    this.loading ??= setTimeout()
      .then(load)
      .then(({ Dispatchers }) => setTimeout(0, new Dispatchers(failure)))
    return this.loading
  }
}
