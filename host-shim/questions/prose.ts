/** Hands the final message of each turn to the core, with the model's verdict on it if the core wants one. */

import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { ClassifierRequest } from '#types'
import { type Message, notice, type SessionEvent, textOf } from '../agents.ts'
import { messageOf } from '../core.ts'
import { eventsOf } from '../dsh.ts'
import type { Host } from '../host.ts'
import { type Llm, need, type RootAgent } from './dsh.ts'
import { FOLDER } from './feed.ts'

async function askModel(agent: RootAgent, request: ClassifierRequest, stale: AbortSignal): Promise<string> {
  const { provider, model } = agent.session.requestHeader?.()?.config ?? agent.options ?? {}
  if (!provider || !model) throw new Error("the session's model is not known")
  const { system, prompt, maxTokens, timeoutMs } = request
  const signal = AbortSignal.any([stale, AbortSignal.timeout(timeoutMs)])
  const messages = [notice(randomUUID(), 'Question check', prompt)]
  const llm = need<Llm>(agent, 'llm', 'no model can be asked')
  let reply = ''
  for await (const { type, text, reason } of llm.stream({ provider, model, system, messages, maxTokens, signal })) {
    if (type === 'text-delta') reply += text
    if (reason?.kind === 'error' || reason?.kind === 'aborted') throw new Error('its request failed or timed out')
  }
  return reply
}

export class Prose {
  private readonly host: Host
  private readonly agent: RootAgent
  private wokeAt = 0
  private reading: AbortController | undefined
  /** The newest `assistant/message`, for a host whose log cannot be read back. */
  said: SessionEvent | undefined

  constructor(host: Host, agent: RootAgent) {
    this.host = host
    this.agent = agent
  }

  woke(): void {
    this.wokeAt = this.host.core.now()
  }

  /** Drops a reading in progress. */
  stop(): void {
    this.reading?.abort()
  }

  replied(): void {
    this.stop()
    if (this.host.core.call('questions.replied', this.agent.id)) this.host.changed(FOLDER)
  }

  /** Returns at once, so that the turn can end. */
  turnEnds(): void {
    const said = this.said ?? eventsOf(this.agent.session).findLast(({ type }) => type === 'assistant/message')
    if (!said) return
    this.stop()
    this.reading = new AbortController()
    const text = textOf((said.data as { message: Message }).message)
    this.read(text, this.wokeAt, this.reading.signal).catch((error) => this.host.report('questions', error))
  }

  private async read(text: string, wokeAt: number, stale: AbortSignal): Promise<void> {
    const { agent, host } = this
    await setImmediate()
    const request = stale.aborted ? null : host.core.call('questions.classify', text)
    const failed = (error: unknown): null => {
      if (!stale.aborted) host.report('questions', `The rules decided without the model: ${messageOf(error)}`)
      return null
    }
    const verdict = request && (await askModel(agent, request, stale).catch(failed))
    if (stale.aborted) return
    const ending = { sessionId: agent.id, id: randomUUID(), text, wokeAt, verdict }
    if (host.core.call('questions.notice', ending)) host.changed(FOLDER)
  }
}
