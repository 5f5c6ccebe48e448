/** All that questions add to one live root agent. */

import { randomUUID } from 'node:crypto'
import type { DeliveryCue } from '#types'
import type { Message, SessionEvent } from '../agents.ts'
import type { Dispose } from '../cordis.ts'
import type { Host } from '../host.ts'
import { Card } from './card.ts'
import { Courier } from './courier.ts'
import { need, type RootAgent, type SystemPrompt, type Tools } from './dsh.ts'
import { FOLDER } from './feed.ts'
import { Prose } from './prose.ts'

/** Among the sections of DSH's own tools. */
const PROMPT_ORDER = 120

export class Desk {
  readonly agent: RootAgent
  readonly prose: Prose
  private readonly host: Host
  private readonly courier: Courier
  private readonly card: Card
  private readonly registered: (Dispose | undefined)[]
  /** DSH announces an agent before it may be driven. */
  private opening: NodeJS.Immediate | undefined = setImmediate(() => {
    this.opening = undefined
    this.sync('live')
  })

  constructor(host: Host, agent: RootAgent) {
    this.host = host
    this.agent = agent
    this.courier = new Courier(host, agent)
    this.card = new Card(host, agent)
    this.prose = new Prose(host, agent)
    this.registered = this.registrations().map((register) => host.attempt('questions', register))
  }

  /** Brings delivery and the card in line with the state file. */
  sync(cue: DeliveryCue): void {
    if (this.opening && cue === 'change') return
    this.host.attempt('questions', () => this.courier.deliver(cue))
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
    this.courier.hear((event.data as Message).id)
  }

  close(): void {
    clearImmediate(this.opening)
    this.card.withdraw()
    this.prose.stop()
    for (const dispose of this.registered) this.host.attempt('questions', () => dispose?.())
  }

  /** Each goes through the agent's own context, which keeps it from subagents. */
  private registrations(): (() => Dispose)[] {
    const { agent, host } = this
    const { section, outputSchema, ...tool } = host.core.call('questions.tool', null)
    const execute = async (args: unknown): Promise<unknown> => {
      const pending = host.core.call('questions.ask', { sessionId: agent.id, id: randomUUID(), args: args ?? null })
      host.changed(FOLDER)
      return pending
    }
    const render = (_: unknown, value: unknown): unknown => [{ type: 'text', text: JSON.stringify(value) }]
    const definition = { ...tool, execute, output: { schema: outputSchema, render } }
    const prompt = (): SystemPrompt => need(agent, 'systemPrompt', 'only the tool says that pending is not permission')
    const openBatches = (): string =>
      host.attempt('questions', () => host.core.call('questions.context', agent.id)) ?? ''
    return [
      () => need<Tools>(agent, 'tools', `there is no ${tool.name}`).register(definition),
      () => prompt().section({ name: `tool:${tool.name}`, order: PROMPT_ORDER, text: section }),
      // DSH appends its runtime context to the history when it changes, which leaves the cached prefix whole.
      () => prompt().context({ name: 'sextant:questions', order: PROMPT_ORDER, text: openBatches }),
    ]
  }
}
