/** The stage after ranking: reads the pages that the core names, for as long as it says, and reports what came. */

import { once } from 'node:events'
import type { PassageReply, PlannedRow, RankedRows, Share, WithPassages } from '#types'
import { type Core, explain } from '../core.ts'
import type { Pages } from '../reader/pages.ts'

export class Passages {
  private readonly core: Core
  private readonly pages: Pages
  private readonly calls = new WeakMap<AbortSignal, Share[]>()

  constructor(core: Core, pages: Pages) {
    this.core = core
    this.pages = pages
  }

  /**
   * Call this as a search begins, before any `await`. DSH starts all queries of one `web_search` call at once and
   * with one signal, which is the only sign that they belong together.
   */
  begin(signal?: AbortSignal, maxResults?: number): Share {
    // The reader gets ready while the engines answer, and not within the time that pages get.
    if (this.core.call('reader.status', null).passages) this.pages.warm()
    const call = (signal && this.calls.get(signal)) ?? []
    if (signal && call.length === 0) {
      this.calls.set(signal, call)
      // A later call may come with the same signal.
      setImmediate(() => this.calls.delete(signal))
    }
    const share = { place: call.length, queries: 1, maxResults }
    call.push(share)
    for (const sibling of call) sibling.queries = call.length
    return share
  }

  /** No page can make this reject. After an abort it resolves at once, with the snippets as they were. */
  async add(ranked: RankedRows, signal?: AbortSignal): Promise<WithPassages> {
    const plan = this.core.call('passages.plan', ranked)
    const began = performance.now()
    const deadline = new AbortController()
    const timer = setTimeout(() => deadline.abort(), plan.waitMs)
    const stop = AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])])
    const late = once(stop, 'abort').then((): PassageReply => ({ kind: 'slow' }))
    const replies = await Promise.all(
      (signal?.aborted ? [] : plan.rows).map(async (row): Promise<[PassageReply, number]> => {
        const reply = await Promise.race([late, this.read(row, plan.words, stop)])
        return [reply, Math.round(performance.now() - began)]
      }),
    )
    clearTimeout(timer)
    // Releases the listener, which would live as long as the caller's signal.
    deadline.abort()
    return this.core.call('passages.apply', { query: ranked.query, sources: ranked.sources, replies })
  }

  private async read({ url, given }: PlannedRow, words: string, stop: AbortSignal): Promise<PassageReply> {
    try {
      const page = given ?? (await this.pages.read(url, stop))
      const passages = await this.pages.rank(words, page, stop)
      return { kind: 'read', passages, published: page.published ?? null }
    } catch (error) {
      return stop.aborted ? { kind: 'slow' } : { kind: 'failed', reason: explain(error) }
    }
  }
}
