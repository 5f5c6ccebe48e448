/** Hands the final message of each turn to the core, with the model's verdict on it if the core wants one. */

import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { type Message, type SessionEvent, textOf } from '../agents.ts'
import { explain, whenUnlocked } from '../core.ts'
import { eventsOf } from '../dsh.ts'
import type { Host } from '../host.ts'
import { say } from '../message.ts'
import { askModel } from '../model.ts'
import { FOLDER } from './feed.ts'
import type { RootAgent } from './services.ts'

export class Prose {
  private readonly host: Host
  private readonly agent: RootAgent
  /** The batches that the agent's tools have named since it woke. */
  private asked: string[] = []
  private reading: AbortController | undefined
  /** The newest `assistant/message`, for a host whose log cannot be read back. */
  said: SessionEvent | undefined

  constructor(host: Host, agent: RootAgent) {
    this.host = host
    this.agent = agent
  }

  woke(): void {
    this.asked = []
  }

  toolNamed(batchId: string): void {
    this.asked.push(batchId)
  }

  /** Drops a reading in progress. */
  stop(): void {
    this.reading?.abort()
  }

  replied(): void {
    this.stop()
    const { agent, host } = this
    void host.save('questions', () => host.core.call('questions.replied', agent.id) && host.changed(FOLDER))
  }

  /** Returns at once, so that the turn can end. */
  turnEnds(): void {
    const said = this.said ?? eventsOf(this.agent.session).findLast(({ type }) => type === 'assistant/message')
    if (!said) return
    this.stop()
    this.reading = new AbortController()
    const text = textOf((said.data as { message: Message }).message)
    this.read(text, this.asked, this.reading.signal).catch((error) => this.host.report('questions', error))
  }

  private async read(text: string, asked: string[], stale: AbortSignal): Promise<void> {
    const { agent, host } = this
    await setImmediate()
    const request = stale.aborted ? null : host.core.call('questions.classify', text)
    const failed = (error: unknown): null => {
      if (!stale.aborted) host.report('questions', say('questions.unchecked', { why: explain(error) }))
      return null
    }
    const verdict = request && (await askModel(agent, request, stale).catch(failed))
    const ending = { sessionId: agent.id, id: randomUUID(), text, asked, verdict }
    await whenUnlocked(() => !stale.aborted && host.core.call('questions.notice', ending) && host.changed(FOLDER))
  }
}
