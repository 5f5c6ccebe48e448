/** The loop that runs the search state machine: it carries out the core's commands and reports what came of them. */

import type { Credential, SearchAnswer, SearchRequest, SearchStep, TestRequest, TestResult, WebResult } from '#types'
import { CoreError } from '../core.ts'
import { Machine } from '../machine.ts'
import { type Message, say } from '../message.ts'
import type { Net } from '../net/index.ts'
import type { Pages } from '../reader/pages.ts'
import { faultOf, request, type Sink } from './http.ts'
import { findKeys, type KeyAccess } from './keys.ts'
import { Passages } from './passages.ts'
import { render } from './render.ts'

export interface World extends KeyAccess {
  net: Net
}

type Start = (caller: number, keys: Record<string, Credential>) => SearchStep

const aborted = (why: Message): CoreError => new CoreError({ status: 499, code: 'WEB_ABORTED', message: why })

export class Driver {
  private readonly world: World
  private readonly passages: Passages
  private readonly machine: Machine<SearchStep, SearchAnswer>
  private readonly requests = new Map<number, AbortController>()
  private closed = false

  constructor(world: World, pages: Pages) {
    this.world = world
    this.passages = new Passages(world.core, pages)
    this.machine = new Machine({
      carryOut: (step) => this.carryOut(step),
      wake: () => world.core.call('search.wake', null),
      leave: (caller) => world.core.call('search.abort', caller),
    })
    world.core.onTrap.add((error) => this.stopAll(error))
  }

  /**
   * Resolves even when every engine fails, with `error` set. Rejects on abort, and for a query that is refused.
   * `evenIfOff` lets the request's `engine` be one that is off, which only a user at this machine may ask for.
   */
  async run(request: SearchRequest, signal?: AbortSignal, { evenIfOff = false } = {}): Promise<SearchAnswer> {
    const { core } = this.world
    const share = this.passages.begin(signal, request.maxResults)
    const start: Start = (caller, keys) => core.call('search.start', { caller, request, keys, evenIfOff })
    const answer = await this.answer(start, signal)
    const read = await this.passages.add({ query: answer.query, sources: answer.sources, share }, signal)
    this.throwIfStopped(signal)
    return { ...answer, ...read, note: core.call('search.notes', [answer.note, read.note]) }
  }

  /** The same search, as `web_search` takes it. */
  async serve(request: SearchRequest, signal?: AbortSignal): Promise<WebResult> {
    const { sources, note, error } = await this.run(request, signal)
    return this.world.core.call('search.forModel', { sources, note, error })
  }

  /** Asks one engine a fixed query, even if it is off. */
  async test(request: TestRequest, signal?: AbortSignal): Promise<TestResult> {
    const { core } = this.world
    await this.answer((caller, keys) => core.call('test.start', { caller, request, keys }), signal)
    return core.call('test.result', request)
  }

  close(): void {
    this.closed = true
    this.stopAll(aborted(say('search.unloaded')))
  }

  private throwIfStopped(signal?: AbortSignal): void {
    if (signal?.aborted || this.closed) throw aborted(say('search.was_cancelled'))
  }

  private async answer(start: Start, signal?: AbortSignal): Promise<SearchAnswer> {
    const keys = await findKeys(this.world)
    this.throwIfStopped(signal)
    try {
      return await this.machine.ask((caller) => start(caller, keys), signal)
    } catch (error) {
      throw signal?.aborted ? aborted(say('search.was_cancelled')) : error
    }
  }

  private carryOut({ renders, requests, answers }: SearchStep): void {
    const { net } = this.world
    for (const command of renders) void this.send(command.id, (sink, signal) => render(net, command, sink, signal))
    for (const command of requests) {
      if (command.kind === 'cancel') this.requests.get(command.id)?.abort()
      else void this.send(command.id, (sink, signal) => request(net, command, sink, signal))
    }
    for (const [caller, answer] of answers) this.machine.waiter(caller)?.resolve(answer)
  }

  private async send(id: number, transfer: (sink: Sink, signal: AbortSignal) => Promise<void>): Promise<void> {
    const { core } = this.world
    const controller = new AbortController()
    const { signal } = controller
    this.requests.set(id, controller)
    const tell = (event: () => SearchStep | null): void => this.machine.tell(event, signal)
    const sink: Sink = {
      head: (head) => tell(() => core.call('search.head', [id, head])),
      bytes: (chunk) => tell(() => core.enter((instance, now) => instance.feed(id, chunk, now))),
    }
    const fault = await transfer(sink, signal).then(() => null, faultOf)
    if (this.requests.get(id) === controller) this.requests.delete(id)
    tell(() => core.call('search.end', [id, fault]))
  }

  private stopAll(error: CoreError): void {
    for (const request of this.requests.values()) request.abort()
    this.machine.failAll(error)
  }
}
