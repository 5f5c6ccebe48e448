/** The host's state, shared by the settings page and the panel, with the edits that are still on their way laid over it. */

import { useEffect, useSyncExternalStore } from 'react'
import type { EngineStatus, Finding, Op, Refusal, Routes, SearchState } from '#types'
import { messageOf } from '../kit/action.ts'
import { loadCore, type PageCore } from '../kit/core.ts'
import { settingsSaved } from '../kit/news.ts'

const REFRESH_MS = 2000
const SAVE_TRIES = 4

export interface Loaded {
  core: PageCore
  state: SearchState
}

interface Snapshot {
  loaded?: Loaded
  /** The warnings and errors of the last check. */
  problems: Finding[]
  /** Why the host could not be read. */
  error?: string
}

export function inOrder(engines: EngineStatus[], order: string[]): EngineStatus[] {
  const place = ({ id }: EngineStatus): number => (order.includes(id) ? order.indexOf(id) : order.length)
  return engines.toSorted((a, b) => place(a) - place(b))
}

class Store {
  snapshot: Snapshot = { problems: [] }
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
    return this.read((core) => core.api('GET state', null))
  }

  /** Looks for the browser again and collects the findings. Never rejects. */
  recheck(): Promise<void> {
    return this.read((core) => this.probe(core))
  }

  /** Checks a change with the host's own code, shows it at once, and saves it. Keys are dotted paths. */
  async edit(values: Record<string, unknown>): Promise<void> {
    const ops = Object.entries(values).map(([path, value]) => ({ path, value }))
    const { core, state } = this.snapshot.loaded as Loaded
    core.call('settings.check', { settings: state.settings, ops })
    this.pending.push(...ops)
    this.publish()
    try {
      await this.inTurn(() => this.save(core, ops))
    } finally {
      this.pending = this.pending.filter((op) => !ops.includes(op))
      this.publish()
    }
    settingsSaved()
  }

  async post<K extends 'POST key' | 'POST takeover'>(route: K, input: Routes[K]['input']): Promise<void> {
    await this.inTurn((core) => core.api(route, input).then(() => this.probe(core)))
    settingsSaved()
  }

  /** An edit names only its own fields, so after a change made elsewhere it is simply applied on top. */
  private async save(core: PageCore, ops: Op[]): Promise<SearchState> {
    let { revision } = (this.confirmed as Loaded).state
    for (let tries = 1; ; tries++) {
      try {
        await core.api('POST mutate', { revision, ops })
        return await this.probe(core)
      } catch (refusal) {
        if ((refusal as Refusal).code !== 'STALE_REVISION' || tries === SAVE_TRIES) throw refusal
        revision = (await core.api('GET settings', null)).revision
      }
    }
  }

  private async probe(core: PageCore): Promise<SearchState> {
    const { findings, state } = await core.api('GET probe', null)
    // Each engine's health is shown live, beside its name.
    this.publish({ problems: findings.filter(({ level, area }) => level !== 'ok' && area !== 'engines') })
    return state
  }

  private read(request: (core: PageCore) => Promise<SearchState>): Promise<void> {
    return this.inTurn(request).catch((error) => this.publish({ error: messageOf(error) }))
  }

  /** One request at a time, so that an old reply never overwrites a newer one. */
  private inTurn(request: (core: PageCore) => Promise<SearchState>): Promise<void> {
    const done = this.queue.then(async () => {
      const core = await loadCore()
      this.confirmed = { core, state: await request(core) }
      this.publish({ error: undefined })
    })
    this.queue = done.catch(() => {})
    return done
  }

  private publish(change?: Partial<Snapshot>): void {
    let loaded = this.confirmed
    if (loaded && this.pending.length > 0) {
      const { core, state } = loaded
      const settings = core.call('settings.check', { settings: state.settings, ops: this.pending })
      loaded = { core, state: { ...state, settings, engines: inOrder(state.engines, settings.search.order) } }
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
    const timer = setInterval(() => document.hidden || read(() => store.refresh()), REFRESH_MS)
    return () => clearInterval(timer)
  }, [active])
  return useSyncExternalStore(store.subscribe, () => store.snapshot)
}
