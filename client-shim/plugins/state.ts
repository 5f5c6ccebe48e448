/** What the section shows, kept up to date while it is open. Requests go one at a time, so no answer overtakes a later one. */

import { useEffect, useState } from 'react'
import type { PluginPage, Refusal, Routes, SettingsView } from '#types'
import { api } from '../kit/api.ts'

const POLL_MS = 1500
/** While an install is at work. */
const FAST_POLL_MS = 300

/** The routes that answer with the whole page. */
type Change = { [K in keyof Routes]: Routes[K]['output'] extends PluginPage ? K : never }[Extract<
  keyof Routes,
  `POST plugins.${string}`
>]

interface Shown {
  view?: SettingsView
  /** Absent while the feature is off. */
  page?: PluginPage
  /** Why it may be out of date. */
  trouble?: Refusal
}

/** Each rejects with the host's refusal. */
export interface Actions {
  send<K extends Change>(route: K, input: Routes[K]['input']): Promise<void>
  set(option: string, value: boolean): Promise<void>
  /** Asks for news at once. It never rejects. */
  refresh(): Promise<void>
}

/** With a `known` page, the host reads no package again. */
async function load(known?: PluginPage): Promise<Shown> {
  const view = await api('GET settings', null)
  if (!view.settings.plugins.enabled) return { view }
  const page = known ? await api('GET plugins.news', { seen: known.revision }) : await api('GET plugins', null)
  return { view, page: page ?? known }
}

class Follower implements Actions {
  private shown: Shown = {}
  private queue: Promise<unknown> = Promise.resolve()
  private readonly show: (shown: Shown) => void

  constructor(show: (shown: Shown) => void) {
    this.show = show
  }

  send<K extends Change>(route: K, input: Routes[K]['input']): Promise<void> {
    const sent = this.run(async () => ({ view: this.shown.view, page: await api(route, input) }))
    // A refusal often means that what is shown is out of date, and the next try must not rest on it.
    return sent.catch((refusal) => this.refresh().then(() => Promise.reject(refusal)))
  }

  readonly refresh = (): Promise<void> => this.reload(false)

  private reload(afresh: boolean): Promise<void> {
    return this.run(() => load(afresh ? undefined : this.shown.page).catch((trouble) => ({ ...this.shown, trouble })))
  }

  set(option: string, value: boolean): Promise<void> {
    return this.run(async () => {
      const { revision } = await api('GET settings', null)
      await api('POST mutate', { revision, ops: [{ path: `plugins.${option}`, value }] })
      return load()
    })
  }

  /** Returns how to stop. */
  follow(): () => void {
    let lastAt = Date.now()
    let isBusy = false
    const refresh = async (afresh: boolean): Promise<void> => {
      isBusy = true
      await this.reload(afresh)
      isBusy = false
      lastAt = Date.now()
    }
    // The user is back from a terminal or a file manager, whose changes may not be watched.
    const afresh = (): void => void refresh(true)
    afresh()
    window.addEventListener('focus', afresh)
    const timer = window.setInterval(() => {
      const isDue = this.shown.page?.install?.progress || Date.now() - lastAt >= POLL_MS
      if (isDue && !isBusy && !document.hidden) void refresh(false)
    }, FAST_POLL_MS)
    return () => {
      window.removeEventListener('focus', afresh)
      clearInterval(timer)
    }
  }

  private run(work: () => Promise<Shown>): Promise<void> {
    const done = this.queue.then(work).then((shown) => {
      const { view, page, trouble } = this.shown
      if (shown.page === page && shown.trouble === trouble && shown.view?.revision === view?.revision) return
      this.shown = shown
      this.show(shown)
    })
    this.queue = done.catch(() => {})
    return done
  }
}

export function usePackages(): [Shown, Actions] {
  const [shown, setShown] = useState<Shown>({})
  const [follower] = useState(() => new Follower(setShown))
  useEffect(() => follower.follow(), [follower])
  return [shown, follower]
}
