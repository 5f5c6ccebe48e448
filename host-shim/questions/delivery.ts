/** Carries out the core's delivery plans for one live agent. */

import type { AgentView, DeliveryTrigger, OutcomeMessage } from '#types'
import { type Message, notice } from '../agents.ts'
import { explain, whenUnlocked } from '../core.ts'
import { eventsOf, hasLog } from '../dsh.ts'
import type { Host } from '../host.ts'
import { say } from '../message.ts'
import type { Sessions } from '../services.ts'
import { FOLDER } from './feed.ts'
import { archivedSessions, isRunning, type RootAgent } from './services.ts'

export class Delivery {
  private readonly host: Host
  private readonly agent: RootAgent
  /** Owed messages that were seen entering the log, for a host whose log cannot be read back. */
  private readonly heard = new Set<string>()
  private readonly confirming = new Set<string>()
  private readonly onDue: () => void
  private steering = false
  private timer: NodeJS.Timeout | undefined

  /** `onDue` is called when a plan has asked to be made again. */
  constructor(host: Host, agent: RootAgent, onDue: () => void) {
    this.host = host
    this.agent = agent
    this.onDue = onDue
  }

  /** Notes a message that has entered the log. */
  hear(id: string): void {
    if (!this.owed().includes(id)) return
    this.heard.add(id)
    void this.confirm(id)
  }

  deliver(trigger: DeliveryTrigger): void {
    // Steering an idle agent wakes it at once, which would bring us back here with the plan half done.
    const owed = this.steering ? [] : this.owed()
    if (owed.length === 0) return
    const plan = this.host.core.call('questions.plan', { sessionId: this.agent.id, trigger, agent: this.view(owed) })
    this.stop()
    if (plan.againInMs) this.timer = setTimeout(this.onDue, plan.againInMs).unref()
    this.steering = true
    try {
      for (const outcome of plan.steer) this.steer(outcome)
    } finally {
      this.steering = false
    }
    for (const id of plan.confirm) void this.confirm(id)
    if (trigger !== 'change') this.host.changed(FOLDER)
  }

  stop(): void {
    clearTimeout(this.timer)
  }

  private owed(): string[] {
    return this.host.core.call('questions.owed', this.agent.id)
  }

  private view(owed: string[]): AgentView {
    const { inbox, session } = this.agent
    const log = eventsOf(session)
    const ids = new Set(log.filter(({ type }) => type === 'user/message').map(({ data }) => (data as Message).id))
    return {
      running: isRunning(this.agent),
      archived: archivedSessions(this.agent.ctx).includes(this.agent.id),
      pending: inbox ? [...inbox.nextStep, ...inbox.nextTurn].map(({ id }) => id) : [],
      logged: owed.filter((id) => ids.has(id) || this.heard.has(id)),
      complete: Boolean(inbox) && hasLog(session),
    }
  }

  private steer({ batch, summary, text, withdraw }: OutcomeMessage): void {
    const { id } = batch
    const sent = notice(id, summary, text)
    // For the chat's row. DSH logs a message's source, and keeps it from the model.
    Object.assign(sent.source, { sextantBatch: batch })
    try {
      if (withdraw) this.agent.inbox?.remove(id)
      this.agent.steer(sent)
    } catch (error) {
      this.host.report('questions', say('questions.refused', { why: explain(error) }))
      void this.host.save('questions', () => this.host.core.call('questions.refused', id))
    }
  }

  /** A message that is only in the log's buffer would be lost in a crash, so the log is flushed first. */
  private async confirm(id: string): Promise<void> {
    if (this.confirming.has(id)) return
    this.confirming.add(id)
    try {
      // Not from within the append that told us of the message.
      await Promise.resolve()
      await this.agent.ctx.get<Sessions>('sessions')?.flush?.(this.agent.session)
      await whenUnlocked(() => this.host.core.call('questions.delivered', id))
      this.heard.delete(id)
      this.host.changed(FOLDER)
    } catch (error) {
      this.host.report('questions', error)
    } finally {
      this.confirming.delete(id)
    }
  }
}
