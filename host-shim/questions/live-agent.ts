/** All that questions add to one live root agent. */

import type { DeliveryTrigger } from '#types'
import type { Message, SessionEvent } from '../agents.ts'
import type { Dispose } from '../cordis.ts'
import type { Host } from '../host.ts'
import { Card } from './card.ts'
import { Delivery } from './delivery.ts'
import { Prose } from './prose.ts'
import type { RootAgent } from './services.ts'
import { addTools } from './tools.ts'

export class LiveAgent {
  readonly agent: RootAgent
  readonly prose: Prose
  private readonly host: Host
  private readonly delivery: Delivery
  private readonly card: Card
  private readonly registered: (Dispose | undefined)[]
  private closed = false
  /** DSH announces an agent before it may be driven. */
  private opening: NodeJS.Immediate | undefined = setImmediate(() => {
    this.opening = undefined
    this.sync('live')
  })

  constructor(host: Host, agent: RootAgent) {
    this.host = host
    this.agent = agent
    this.delivery = new Delivery(host, agent, () => this.sync('change'))
    this.card = new Card(host, agent)
    this.prose = new Prose(host, agent)
    this.registered = addTools(host, agent, (batchId) => this.prose.toolNamed(batchId))
  }

  /** Brings delivery and the card in line with the state file. */
  sync(trigger: DeliveryTrigger): void {
    if (this.opening && trigger === 'change') return
    let due = trigger
    void this.host.save('questions', () => {
      const now = due
      // After a wait for the file's lock, the agent is no longer just waking.
      if (due === 'waking') due = 'change'
      if (!this.closed) this.delivery.deliver(now)
    })
    this.host.attempt('questions', () => this.card.sync())
  }

  statusChanged(status: string): void {
    if (status === 'running') this.prose.woke()
    this.sync(status === 'running' ? 'waking' : 'idle')
  }

  /** A message is about to enter a step, or has. */
  received({ source }: Message): void {
    if (source.kind === 'user') this.prose.replied()
  }

  logged(event: SessionEvent): void {
    if (event.type === 'assistant/message') this.prose.said = event
    if (event.type !== 'user/message') return
    this.received(event.data as Message)
    this.delivery.hear((event.data as Message).id)
  }

  close(): void {
    this.closed = true
    clearImmediate(this.opening)
    this.delivery.stop()
    this.card.withdraw()
    this.prose.stop()
    for (const dispose of this.registered) this.host.attempt('questions', () => dispose?.())
  }
}
