/** The loop that runs the search state machine: it carries out the core's commands and reports what came of them. */

import type { SearchAnswer, SearchCommand, SearchRequest, SearchStep, WebResult } from '#types'
import { type Core, CoreError } from '../core.ts'
import { verbatim } from '../message.ts'
import { render } from './chrome.ts'
import { reasonOf, request, type Sink } from './http.ts'
import { findKeys, type Keychain } from './keys.ts'

interface Waiter {
  resolve(result: SearchAnswer | WebResult): void
  reject(error: unknown): void
}

const aborted = (message: string): CoreError =>
  new CoreError({ status: 499, code: 'WEB_ABORTED', message: verbatim(message) })

export class Driver {
  private readonly core: Core
  private readonly keychain: Keychain
  private readonly waiters = new Map<string, Waiter>()
  private readonly requests = new Map<number, AbortController>()
  private timer: NodeJS.Timeout | undefined
  private callers = 0
  private closed = false

  constructor(core: Core, keychain: Keychain) {
    this.core = core
    this.keychain = keychain
    core.onTrap.add((error) => this.stopAll(error))
  }

  /** Resolves even when every engine fails, with `error` set. Rejects on abort, and for a query that is refused. */
  run(request: SearchRequest, signal?: AbortSignal): Promise<SearchAnswer> {
    return this.start(request, false, signal) as Promise<SearchAnswer>
  }

  /** The same search, as `web_search` takes it. */
  serve(request: SearchRequest, signal?: AbortSignal): Promise<WebResult> {
    return this.start(request, true, signal) as Promise<WebResult>
  }

  close(): void {
    this.closed = true
    this.stopAll(aborted('Sextant was unloaded during the search'))
  }

  private async start(request: SearchRequest, forModel: boolean, signal?: AbortSignal): Promise<unknown> {
    const keys = await findKeys(this.core, this.keychain, Boolean(request.engine))
    if (signal?.aborted || this.closed) throw aborted('the search was cancelled')
    const caller = String(++this.callers)
    const step = this.core.call('search.start', { caller, request, keys, forModel })
    const onAbort = (): void => {
      this.waiters.get(caller)?.reject(aborted('the search was cancelled'))
      this.tell(() => this.core.call('search.abort', caller))
    }
    signal?.addEventListener('abort', onAbort)
    try {
      return await new Promise((resolve, reject) => {
        this.waiters.set(caller, { resolve, reject })
        this.carryOut(step)
      })
    } finally {
      this.waiters.delete(caller)
      signal?.removeEventListener('abort', onAbort)
    }
  }

  private tell(event: () => SearchStep | null): void {
    try {
      const step = this.closed ? null : event()
      if (step) this.carryOut(step)
    } catch {
      // Only a trap can throw here, and `onTrap` has already failed every search with its cause.
    }
  }

  private carryOut({ commands, wakeAt }: SearchStep): void {
    clearTimeout(this.timer)
    if (wakeAt !== null) {
      this.timer = setTimeout(() => this.tell(() => this.core.call('search.wake', null)), wakeAt - this.core.now())
    }
    for (const command of commands) {
      if (command.kind === 'cancel') this.requests.get(command.id)?.abort()
      else if (command.kind === 'finish') this.waiters.get(command.caller)?.resolve(command.answer)
      else if (command.kind === 'serve') this.waiters.get(command.caller)?.resolve(command.result)
      else if (command.kind === 'refuse') this.waiters.get(command.caller)?.reject(new CoreError(command.error))
      else void this.send(command)
    }
  }

  private async send(command: Extract<SearchCommand, { kind: 'fetch' | 'render' }>): Promise<void> {
    const { id } = command
    const controller = new AbortController()
    const { signal } = controller
    this.requests.set(id, controller)
    // After a trap, ids start again: an aborted request must not speak for its namesake.
    const tell = (event: () => SearchStep | null): void => (signal.aborted ? undefined : this.tell(event))
    const sink: Sink = {
      head: (status, headers) => tell(() => this.core.call('search.head', { id, status, headers })),
      bytes: (chunk) => tell(() => this.core.enter((core, now) => core.feed(id, chunk, now))),
    }
    const done = command.kind === 'fetch' ? request(command, sink, signal) : render(command, sink, signal)
    const error = await done.then(() => null, reasonOf)
    if (this.requests.get(id) === controller) this.requests.delete(id)
    tell(() => this.core.call('search.end', { id, error }))
  }

  private stopAll(error: CoreError): void {
    clearTimeout(this.timer)
    for (const request of this.requests.values()) request.abort()
    for (const waiter of this.waiters.values()) waiter.reject(error)
  }
}
