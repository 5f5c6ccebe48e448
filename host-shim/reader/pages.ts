/** The reader as the rest of the shim uses it: a page for passages, for the model or for a person. */

import type { Page, ReadPurpose } from '#types'
import { type Core, CoreError } from '../core.ts'
import type { Keys } from '../keys.ts'
import { say } from '../message.ts'
import type { Net } from '../net/index.ts'
import { type Copy, readCopy } from './copy.ts'
import { Threads } from './threads.ts'
import { Visits } from './visits.ts'
import type { Jobs } from './worker.ts'

export type View = ReturnType<Jobs['pagePart']>

export class Pages {
  private readonly threads = new Threads()
  private readonly core: Core
  private readonly net: Net
  private readonly keys: Keys | undefined
  private readonly visits: Visits
  private isClosed = false

  /** Passages need no `keys`. */
  constructor(core: Core, net: Net, keys?: Keys) {
    this.core = core
    this.net = net
    this.keys = keys
    this.visits = new Visits({ core, threads: this.threads }, net)
  }

  /** For passages. Like the others, it rejects with a `CoreError` or with the reason of `signal`. */
  async read(url: string, signal?: AbortSignal): Promise<Page> {
    return (await this.load(url, 'passages', signal)).page
  }

  /** For the model, which gets an error page too, with its status. */
  async fetch(url: string, signal?: AbortSignal): Promise<{ page: Page; view: View; status: number }> {
    const { page, fragment, status } = await this.load(url, 'fetch', signal)
    return { page, status, view: await this.view(page, fragment, signal) }
  }

  /** For a person. */
  async show(url: string, signal?: AbortSignal): Promise<Page> {
    const { page, fragment } = await this.load(url, 'read', signal)
    return this.result(page, fragment, signal)
  }

  /** Sends nothing, so it works while the reader is off. */
  async openFile(name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<Copy> {
    const { core, threads } = this
    const opening = [...bytes.subarray(0, core.call('reader.limits', null).openingBytes)]
    const job = core.call('reader.fileJob', { name, size: bytes.length, opening })
    const copy = await readCopy({ core, threads }, job, [bytes], { signal })
    core.call('reader.check', copy.findings.verdict)
    return copy
  }

  async showFile(copy: Copy, fragment: string, signal?: AbortSignal): Promise<Page> {
    const page = await copy.page({ purpose: 'read', fragment, askedAt: performance.now(), signal })
    return this.result(page, fragment, signal)
  }

  /** What `fragment` chooses of a page, after the page's notes. */
  async view(page: Page, fragment: string, signal?: AbortSignal): Promise<View> {
    const view = await this.threads.run('pagePart', [page, fragment], { signal })
    return { ...view, content: [...page.notes.map((note) => `[${note.en}]`), view.content].join('\n\n') }
  }

  /** The passages of a page that answer `query`, or nothing if it is off topic. */
  rank(query: string, page: Page, signal?: AbortSignal): Promise<ReturnType<Jobs['rankPassages']>> {
    return this.threads.run('rankPassages', [query, page], { signal, isUrgent: true })
  }

  /** Gets ready for the first page. */
  warm(): void {
    // In turn, since on two cores a thread that is starting slows the loading.
    void this.net
      .warm()
      .then(() => this.isClosed || this.threads.warm())
      .catch(() => {})
  }

  close(): void {
    this.isClosed = true
    this.visits.stopAll(this.closed())
    this.threads.stop()
  }

  private closed(): CoreError {
    return new CoreError({ status: 499, code: 'WEB_ABORTED', message: say('reader.closed') })
  }

  private async load(
    url: string,
    purpose: ReadPurpose,
    signal?: AbortSignal,
  ): Promise<{ page: Page; fragment: string; status: number }> {
    const askedAt = performance.now()
    const isUrgent = purpose === 'passages'
    const keyName = isUrgent ? null : this.core.call('reader.keyName', url)
    const key = (keyName && (await this.keys?.find(keyName))) || null
    if (this.isClosed) throw this.closed()
    const visiting = this.visits.visit(url, purpose, key, signal)
    this.warm()
    const { copy, status, fragment, notes } = await visiting
    const page = await copy.page({ purpose, fragment, askedAt, signal, isUrgent })
    return { page: { ...page, notes: [...notes, ...page.notes] }, fragment, status }
  }

  private async result(page: Page, fragment: string, signal?: AbortSignal): Promise<Page> {
    if (!this.core.call('reader.needs', fragment).chooses) return page
    return { ...page, view: (await this.view(page, fragment, signal)).content }
  }
}
