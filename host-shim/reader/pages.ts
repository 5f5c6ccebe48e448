/** The pages that this process reads: a few at a time, each once, and kept for a while. */

import { addAbortListener } from 'node:events'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import type { Page } from '#types'
import { type Core, CoreError } from '../core.ts'
import { say } from '../message.ts'
import type { Net } from '../net/index.ts'
import { type Download, download } from './download.ts'
import { Thread } from './thread.ts'

const AT_ONCE = 8
const CACHE = { pages: 100, characters: 16_000_000, minutes: 5 }

/** A download and those who wait for it. It is cancelled when the last one leaves. */
interface Shared {
  result: Promise<Download>
  cancel: AbortController
  waiting: number
}

export class Pages {
  readonly thread = new Thread()
  private readonly core: Core
  private readonly net: Net
  private isClosed = false
  private readonly inTurn = pLimit(AT_ONCE)
  private readonly running = new Map<string, Shared>()
  private readonly cache = new LRUCache<string, Download>({
    max: CACHE.pages,
    maxSize: CACHE.characters,
    sizeCalculation: ({ page }) => page.text.length + 1,
    ttl: CACHE.minutes * 60_000,
  })

  constructor(core: Core, net: Net) {
    this.core = core
    this.net = net
  }

  /** Rejects with a `CoreError`, also for an error status, or with the reason of `signal`. */
  async read(url: string, signal?: AbortSignal): Promise<Page> {
    const { page, status } = await this.load(url, signal)
    if (status >= 300)
      throw new CoreError({ status: 502, code: 'HTTP_STATUS', message: say('reader.status', { status }) })
    return page
  }

  /** Like `read`, whatever the status. With `fresh`, a reply that `changes` is not taken from the cache. */
  async load(url: string, signal?: AbortSignal, { fresh = false } = {}): Promise<Download> {
    signal?.throwIfAborted()
    const request = this.core.call('reader.request', { url, via: [] })
    // A page that only `allowHosts` let in is not served once that has changed.
    const keyOf = (url: string): string => [url, ...request.allowHosts].join(' ')
    const cached = this.cache.get(keyOf(request.url))
    if (cached && !(fresh && cached.changes)) return cached

    const loaded = await this.share(keyOf(request.url), signal, (cancel) => {
      this.warm()
      return download({ core: this.core, net: this.net, thread: this.thread }, request.url, cancel)
    })
    if (loaded.status < 300) for (const url of [request.url, loaded.page.url]) this.cache.set(keyOf(url), loaded)
    return loaded
  }

  /** The passages of a text that answer `query`, on one line, or nothing if it is off topic. */
  passages(query: string, { title, text }: Pick<Page, 'title' | 'text'>): Promise<string | undefined> {
    return this.thread.run('choosePassages', query, title, text)
  }

  /** Gets ready for the first page. */
  warm(): void {
    // In turn, since on two cores a thread that is starting slows the loading.
    void this.net
      .warm()
      .then(() => this.isClosed || this.thread.start())
      .catch(() => {})
  }

  close(): void {
    this.isClosed = true
    for (const { cancel } of this.running.values()) cancel.abort()
    this.thread.stop()
  }

  private async share(
    key: string,
    signal: AbortSignal | undefined,
    work: (cancel: AbortSignal) => Promise<Download>,
  ): Promise<Download> {
    const cancel = new AbortController()
    const shared = this.running.get(key) ?? { result: this.inTurn(work, cancel.signal), cancel, waiting: 0 }
    this.running.set(key, shared)
    shared.waiting++
    let listener: Disposable | undefined
    try {
      return await new Promise((resolve, reject) => {
        listener = signal && addAbortListener(signal, () => reject(signal.reason))
        shared.result.then(resolve, reject)
      })
    } finally {
      listener?.[Symbol.dispose]()
      if (--shared.waiting === 0) {
        this.running.delete(key)
        shared.cancel.abort()
      }
    }
  }
}
