/** Carries out the core's delivery plans for one live agent. */

import type { AgentView, DeliveryCue, Steering } from '#types'
import { type Message, notice } from '../agents.ts'
import { messageOf } from '../core.ts'
import { eventsOf } from '../dsh.ts'
import type { Host } from '../host.ts'
import { isRunning, type RootAgent, type Sessions } from './dsh.ts'
import { FOLDER } from './feed.ts'

export class Courier {
  private readonly host: Host
  private readonly agent: RootAgent
  /** Owed messages that were seen entering the log, for a host whose log cannot be read back. */
  private readonly heard = new Set<string>()
  private readonly confirming = new Set<string>()
  private steering = false

  constructor(host: Host, agent: RootAgent) {
    this.host = host
    this.agent = agent
  }

  /** Notes a message that has entered the log. */
  hear(id: string): void {
    if (!this.owed().includes(id)) return
    this.heard.add(id)
    void this.confirm(id)
  }

  deliver(cue: DeliveryCue): void {
    // Steering an idle agent wakes it at once, which would bring us back here with the plan half done.
    const owed = this.steering ? [] : this.owed()
    if (owed.length === 0) return
    const plan = this.host.core.call('questions.plan', { sessionId: this.agent.id, cue, agent: this.view(owed) })
    this.steering = true
    try {
      for (const message of plan.steer) this.steer(message)
    } finally {
      this.steering = false
    }
    for (const id of plan.confirm) void this.confirm(id)
    if (cue !== 'change') this.host.changed(FOLDER)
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
      pending: inbox ? [...inbox.nextStep, ...inbox.nextTurn].map(({ id }) => id) : [],
      logged: owed.filter((id) => ids.has(id) || this.heard.has(id)),
      complete: Boolean(inbox && (session.snapshotEvents ?? session.events)),
    }
  }

  private steer({ id, summary, text, withdraw }: Steering): void {
    try {
      if (withdraw) this.agent.inbox?.remove(id)
      this.agent.steer(notice(id, summary, text))
    } catch (error) {
      this.host.report('questions', `An answer could not be handed to its agent: ${messageOf(error)}`)
      this.host.core.call('questions.refused', id)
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
      this.host.core.call('questions.delivered', id)
      this.heard.delete(id)
      this.host.changed(FOLDER)
    } catch (error) {
      this.host.report('questions', error)
    } finally {
      this.confirming.delete(id)
    }
  }
}
