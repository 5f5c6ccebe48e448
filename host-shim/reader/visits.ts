/** The loop that runs the visits' state machine: it carries out the core's commands and reports what came of them. */

import type { Message, ReadPurpose, SiteKey, VisitCommand, VisitEvent, VisitStep } from '#types'
import { renderPage } from '../browser/page.ts'
import { CoreError, explain } from '../core.ts'
import { Machine } from '../machine.ts'
import type { Net } from '../net/index.ts'
import { faultOf } from '../search/http.ts'
import { type Copy, readCopy, type Tools } from './copy.ts'
import { joined, Transfer } from './transfer.ts'

export interface Visited {
  copy: Copy
  status: number
  fragment: string
  notes: Message[]
}

/** The address is private, and the model itself named it. */
export class HandedOver extends CoreError {}

/** What stands under one of the core's ids, until the core cancels it. */
interface Held {
  stop: AbortController
  transfer?: Transfer
  /** Of a page that the browser showed. */
  html?: Uint8Array
  copy?: Copy
}

export class Visits {
  private readonly tools: Tools
  private readonly net: Net
  private readonly machine: Machine<VisitStep, Visited>
  private readonly held = new Map<number, Held>()

  constructor(tools: Tools, net: Net) {
    this.tools = tools
    this.net = net
    this.machine = new Machine({
      carryOut: (step) => this.carryOut(step),
      wake: () => tools.core.call('reader.wake', null),
      leave: (caller) => tools.core.call('reader.leave', caller),
    })
    tools.core.onTrap.add((error) => this.stopAll(error))
  }

  /** Rejects with a `CoreError`, or with the reason of `signal`. */
  visit(url: string, purpose: ReadPurpose, key: SiteKey | null, signal?: AbortSignal): Promise<Visited> {
    return this.machine.ask((caller) => this.tools.core.call('reader.start', { caller, url, purpose, key }), signal)
  }

  stopAll(error: CoreError): void {
    for (const id of this.held.keys()) this.cancel(id)
    this.machine.failAll(error)
  }

  private carryOut({ answers, commands, requests, allowHosts }: VisitStep): void {
    const { core } = this.tools
    for (const [caller, answer] of answers) {
      const waiter = this.machine.waiter(caller)
      if (answer.kind === 'copy') waiter?.resolve({ ...answer, copy: this.held.get(answer.id)?.copy as Copy })
      else waiter?.reject(answer.handOver ? new HandedOver(answer.error) : new CoreError(answer.error))
    }
    for (const command of commands) void this.obey(command)
    for (const request of requests) {
      if (request.kind === 'cancel') {
        this.cancel(request.id)
        continue
      }
      const [held, report] = this.hold(request.id)
      const { openingBytes } = core.call('reader.limits', null)
      held.transfer = new Transfer(openingBytes, (event) => report({ kind: 'download', event }))
      void held.transfer.run(this.net, request, allowHosts, held.stop.signal)
    }
  }

  private async obey(command: VisitCommand): Promise<void> {
    if (command.kind === 'take') {
      const transfer = this.held.get(command.id)?.transfer
      if (transfer) transfer.maxBytes = command.maxBytes
      return
    }
    const [held, report] = this.hold(command.id)
    const { signal } = held.stop
    if (command.kind === 'render') {
      const shown = ({ html, ...page }: Awaited<ReturnType<typeof renderPage>>): VisitEvent => {
        held.html = joined([Buffer.from(html)])
        return { kind: 'rendered', ...page }
      }
      const failed = (error: unknown): VisitEvent => ({ kind: 'notRendered', fault: faultOf(error) })
      return report(await renderPage(this.net, command.request, signal).then(shown, failed))
    }
    const bodies = command.bodies.map((id) => {
      const source = id === null ? undefined : this.held.get(id)
      return source?.transfer?.body ?? source?.html ?? new Uint8Array()
    })
    try {
      held.copy = await readCopy(this.tools, command.job, bodies, { signal, isUrgent: command.isUrgent })
      report({ kind: 'read', findings: held.copy.findings })
    } catch (error) {
      report({ kind: 'notRead', why: explain(error) })
    }
  }

  private hold(id: number): [Held, (event: VisitEvent) => void] {
    const held = { stop: new AbortController() }
    this.held.set(id, held)
    const report = (event: VisitEvent): void =>
      this.machine.tell(() => this.tools.core.call('reader.event', [id, event]), held.stop.signal)
    return [held, report]
  }

  private cancel(id: number): void {
    this.held.get(id)?.stop.abort()
    this.held.delete(id)
  }
}
