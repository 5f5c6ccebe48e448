/** Every request that Sextant sends goes out here, by the way that the core chooses. */

import type { Socket } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import type { Dispatcher } from 'undici'
import type { ConnectionPlan, ProxyCheck } from '#types'
import { type Core, CoreError, explain } from '../core.ts'
import type { Keys } from '../keys.ts'
import { Clues } from './clues.ts'
import type { Connections } from './connections.ts'

export interface Limits {
  /** Connects to public addresses only, and to these hosts. */
  publicOnly?: { allowHosts: string[] }
  /** Sits between `fetch` and the connection. Only with `publicOnly`. */
  intercept?: Dispatcher.DispatcherComposeInterceptor
}

/** Stands for the engines when the proxy is checked. Nothing is sent to it. */
const ANY_SITE = 'https://example.com/'

export class Net {
  readonly core: Core
  private readonly keys: Keys
  private readonly clues: Clues
  private loading: Promise<Connections> | undefined

  constructor(core: Core, keys: Keys) {
    this.core = core
    this.keys = keys
    this.clues = new Clues(core, keys)
  }

  /**
   * Follows no redirect. Rejects as `fetch` does, or with a `CoreError`: `PROXY` when the proxy is down or wants a login,
   * `PROXY_REFUSED` when it will not reach this one host, `PRIVATE_ADDRESS`, and `BLOCKED_NAME` for a forged DNS answer.
   */
  async fetch(url: string, init: RequestInit = {}, limits: Limits = {}): Promise<Response> {
    const plan = await this.plan(url, limits)
    const request: RequestInit = { ...init, redirect: 'manual' }
    // Looked up on each call, because that is the `fetch` that follows DSH's own proxy.
    if (plan.way.kind === 'default' && !limits.publicOnly) return globalThis.fetch(url, request)
    const plain = (await this.connections()).dispatcher(plan)
    const dispatcher = limits.intercept ? plain.compose(limits.intercept) : plain
    return globalThis.fetch(url, { ...request, dispatcher } as RequestInit).catch((error) => this.fail(error))
  }

  /** A bare connection to the host and port of `url`, by the same rules and with the same errors as `fetch`. */
  async connect(url: URL, limits: Limits, signal: AbortSignal): Promise<Socket> {
    const plan = await this.plan(url.href, limits)
    const host = url.hostname.replace(/^\[|\]$/g, '')
    const port = Number(url.port) || (url.protocol === 'http:' ? 80 : 443)
    return (await this.connections()).open(plan, host, port, signal).catch((error) => this.fail(error))
  }

  /** The variables that make git take the same way to `url`. */
  async gitEnv(url: string): Promise<Record<string, string>> {
    if (!/^https?:\/\//i.test(url)) return {}
    const { way } = await this.plan(url)
    if (way.kind !== 'proxy') return way.kind === 'direct' ? { no_proxy: '*', NO_PROXY: '*' } : {}
    // With the `h`, the proxy resolves the name.
    const proxy = way.url.replace(/^socks5:/, 'socks5h:')
    return { http_proxy: proxy, https_proxy: proxy, no_proxy: '', NO_PROXY: '' }
  }

  /** For `doctor`: greets the proxy, if there is one, and names no site to it. */
  async check(): Promise<ProxyCheck> {
    this.clues.forget()
    const greet = async ({ way }: ConnectionPlan): Promise<null> => {
      if (way.kind === 'proxy') await (await this.connections()).proxy(way).check()
      return null
    }
    return { trouble: await this.plan(ANY_SITE).then(greet).catch(explain), clues: await this.clues.gather() }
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
    await this.connections().catch(() => {})
  }

  close(): void {
    void this.loading?.then((connections) => connections.close()).catch(() => {})
    this.loading = undefined
  }

  private async plan(url: string, { publicOnly }: Limits = {}): Promise<ConnectionPlan> {
    const clues = await this.clues.gather()
    return this.core.call('network.plan', { url, clues, allowHosts: publicOnly?.allowHosts ?? null })
  }

  /** `fetch` wraps an error of ours in one of its own. */
  private fail(error: Error): never {
    const cause = error?.cause instanceof CoreError ? error.cause : error
    // A proxy app that closes also takes itself out of the system's settings.
    if (cause instanceof CoreError && cause.code === 'PROXY') this.clues.forget()
    throw cause
  }

  /** Loaded on first use, since most searches need none of it. */
  private connections(): Promise<Connections> {
    const load = async (): Promise<Connections> => {
      const undici: typeof import('./dispatchers.ts') = await import(new URL('net.js', import.meta.url).href)
      return new (await import('./connections.ts')).Connections(this.core, undici.dispatcherOver)
    }
    // Loading takes a while, as do the caller's first steps and the first connection. DSH gets a turn between each.
    this.loading ??= setTimeout()
      .then(load)
      .then((connections) => setTimeout(0, connections))
    return this.loading
  }
}
