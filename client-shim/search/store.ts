/** The host's state, shared by the settings page and the panel, with the edits that are still on their way laid over it. */

import { useEffect, useSyncExternalStore } from 'react'
import type { Attempt, Finding, Op, Refusal, Routes, SearchState } from '#types'
import { api } from '../kit/api.ts'
import { loadCore, type PageCore } from '../kit/core.ts'

const REFRESH_MS = 2000
/** While the proxy is failing, one refresh in so many greets it again. */
const REFRESHES_PER_PROBE = 3
const SAVE_TRIES = 4

export interface Loaded {
  core: PageCore
  state: SearchState
}

export interface Snapshot {
  loaded?: Loaded
  /** The warnings and errors of the last check. */
  findings: Finding[]
  /** Why the host could not be read. */
  failure?: unknown
}

export const proxyFinding = ({ findings }: Snapshot): Finding | undefined =>
  findings.find(({ area }) => area === 'network')

class Store {
  snapshot: Snapshot = { findings: [] }
  private confirmed: Loaded | undefined
  private pending: Op[] = []
  private queue: Promise<unknown> = Promise.resolve()
  private readonly listeners = new Set<() => void>()

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Never rejects. */
  refresh(): Promise<void> {
    return this.read(() => api('GET state', null))
  }

  /** Looks for the browser again and collects the findings. Never rejects. */
  recheck(): Promise<void> {
    return this.read(() => this.probe())
  }

  /** Requests have gone out, which may have shown that the proxy has failed or is back. Never rejects. */
  afterAttempts(attempts: Pick<Attempt, 'outcome'>[]): Promise<void> {
    const concernsProxy = proxyFinding(this.snapshot) || attempts.some(({ outcome }) => outcome === 'proxy')
    return concernsProxy ? this.recheck() : this.refresh()
  }

  /** Checks a change with the host's own code, shows it at once, and saves it. Keys are dotted paths. */
  async edit(values: Record<string, unknown>): Promise<void> {
    const ops = Object.entries(values).map(([path, value]) => ({ path, value }))
    const { core, state } = this.snapshot.loaded as Loaded
    core.call('settings.check', { settings: state.settings, ops })
    this.pending.push(...ops)
    this.publish()
    try {
      await this.inTurn(() => this.save(ops))
    } finally {
      this.pending = this.pending.filter((op) => !ops.includes(op))
      this.publish()
    }
  }

  /** For a route that changes something. */
  async post<K extends keyof Routes>(route: K, input: Routes[K]['input']): Promise<Routes[K]['output']> {
    let reply: Routes[K]['output'] | undefined
    await this.inTurn(async () => {
      reply = await api(route, input)
      return this.probe()
    })
    return reply as Routes[K]['output']
  }

  /** An edit names only its own fields, so after a change made elsewhere it is simply applied on top. */
  private async save(ops: Op[]): Promise<SearchState> {
    let { revision } = (this.confirmed as Loaded).state
    for (let tries = 1; ; tries++) {
      try {
        await api('POST mutate', { revision, ops })
        return await this.probe()
      } catch (refusal) {
        if ((refusal as Refusal).code !== 'STALE_REVISION' || tries === SAVE_TRIES) throw refusal
        revision = (await api('GET settings', null)).revision
      }
    }
  }

  private async probe(): Promise<SearchState> {
    const { findings, state } = await api('GET probe', null)
    // The state has these, and keeps them fresh.
    const live = ['engines', 'settings']
    this.publish({ findings: findings.filter(({ level, area }) => level !== 'ok' && !live.includes(area)) })
    return state
  }

  private read(request: () => Promise<SearchState>): Promise<void> {
    return this.inTurn(request).catch((failure) => this.publish({ failure }))
  }

  /** One request at a time, so that an old reply never overwrites a newer one. */
  private inTurn(request: () => Promise<SearchState>): Promise<void> {
    const done = this.queue.then(async () => {
      const core = await loadCore()
      this.confirmed = { core, state: await request() }
      this.publish({ failure: undefined })
    })
    this.queue = done.catch(() => {})
    return done
  }

  private publish(change?: Partial<Snapshot>): void {
    let loaded = this.confirmed
    if (loaded && this.pending.length > 0) {
      const { core, state } = loaded
      const settings = core.call('settings.check', { settings: state.settings, ops: this.pending })
      loaded = { core, state: { ...state, settings } }
    }
    this.snapshot = { ...this.snapshot, ...change, loaded }
    for (const listener of this.listeners) listener()
  }
}

export const store = new Store()

/** Loads the wasm on first use, and keeps the state fresh while `active` and the tab is in sight. */
export function useStore(active = true): Snapshot {
  useEffect(() => {
    if (!active) return
    let reading: Promise<unknown> | undefined
    const read = (work: () => Promise<void>): void => {
      reading ??= work().then(() => (reading = undefined))
    }
    read(() => store.recheck())
    let refreshes = 0
    const refresh = (): Promise<void> =>
      ++refreshes % REFRESHES_PER_PROBE === 0 && proxyFinding(store.snapshot)?.level === 'error'
        ? store.recheck()
        : store.refresh()
    const timer = setInterval(() => document.hidden || read(refresh), REFRESH_MS)
    return () => clearInterval(timer)
  }, [active])
  return useSyncExternalStore(store.subscribe, () => store.snapshot)
}
