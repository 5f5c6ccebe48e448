/** Shows a batch as DSH's own question card, when the core says so. */

import type { Batch } from '#types'
import { whenUnlocked } from '../core.ts'
import type { Host } from '../host.ts'
import { FOLDER } from './feed.ts'
import { isRunning, knownSessions, need, type RootAgent, type UserQuestions } from './services.ts'

/** The card was closed or withdrawn, had every question skipped, or lost to an answer from elsewhere. */
const ORDINARY_ENDINGS = ['ASK_CANCELLED', 'ASK_ABORTED', 'INVALID', 'ALREADY_ANSWERED', 'CANCELLED']

export class Card {
  private readonly host: Host
  private readonly agent: RootAgent
  private readonly closed: string[] = []
  private shown: { id: string; withdrawal: AbortController } | undefined

  constructor(host: Host, agent: RootAgent) {
    this.host = host
    this.agent = agent
  }

  sync(): void {
    const { agent, closed } = this
    const batch = this.host.core.call('questions.card', { sessionId: agent.id, running: isRunning(agent), closed })
    if (batch?.id === this.shown?.id) return
    this.withdraw()
    if (batch) void this.show(batch)
  }

  withdraw(): void {
    this.shown?.withdrawal.abort()
    this.shown = undefined
  }

  private async show({ id, questions }: Batch): Promise<void> {
    const { agent, host } = this
    const withdrawal = new AbortController()
    const { signal } = withdrawal
    this.shown = { id, withdrawal }
    try {
      const service = need<UserQuestions>(agent, 'userQuestions')
      const { answers } = await service.ask({ agent, questions, signal })
      const change = { batchId: id, action: { answer: answers }, sessions: knownSessions(agent.ctx) }
      await whenUnlocked(() => host.core.call('questions.change', change))
    } catch (error) {
      if (signal.aborted) return
      this.closed.push(id)
      if (!ORDINARY_ENDINGS.includes((error as { code?: string })?.code ?? '')) host.report('questions', error)
    }
    host.changed(FOLDER)
  }
}
