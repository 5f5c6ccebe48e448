/** Registers what servers offer with DSH: for all sessions, or for one agent. */

import { randomUUID } from 'node:crypto'
import type { Agent } from '../../agents.ts'
import type { Context, Dispose } from '../../cordis.ts'
import type { SystemPrompt, Tools } from '../../services.ts'
import type { ResourceRequest } from './connection.ts'
import type { Execution } from './tool.ts'

/** What a connected server gives a session. It is replaced whole when its tools change. */
export interface Offer {
  server: string
  tools: object[]
  instructions: string
  resources?: { request(request: ResourceRequest, execution: Execution): Promise<unknown> }
}

interface Resources {
  register(server: string, provider: Offer['resources']): Dispose
}

export class Registrations {
  private readonly ctx: Context
  private readonly onRefused: (offer: Offer, error: unknown) => void
  private readonly made = new Map<Offer, Dispose[]>()

  /** Who gets the offers follows from `ctx`: everyone for the plugin's, and one agent for that agent's. */
  constructor(ctx: Context, onRefused: (offer: Offer, error: unknown) => void) {
    this.ctx = ctx
    this.onRefused = onRefused
  }

  /** Leaves exactly `offers` registered, and returns whether that changed anything. */
  keep(offers: Offer[]): boolean {
    const gone = [...this.made.keys()].filter((offer) => !offers.includes(offer))
    const added = offers.filter((offer) => !this.made.has(offer))
    for (const offer of gone) {
      for (const dispose of this.made.get(offer) ?? []) dispose()
      this.made.delete(offer)
    }
    for (const offer of added) {
      const made: Dispose[] = []
      this.made.set(offer, made)
      try {
        for (const dispose of this.register(offer)) made.push(dispose)
      } catch (error) {
        for (const dispose of made.splice(0)) dispose()
        queueMicrotask(() => this.onRefused(offer, error))
      }
    }
    return gone.length + added.length > 0
  }

  private *register({ server, tools, instructions, resources }: Offer): Generator<Dispose> {
    const { ctx } = this
    for (const tool of tools) yield (ctx.get<Tools>('tools') as Tools).register(tool)
    const shared = ctx.get<Resources>('mcpResources')
    if (resources && shared) yield shared.register(server, resources)
    // DSH 0.1 has no place for instructions, and would take `{{…}}` in them for its own variables.
    const prompt = ctx.get<SystemPrompt>('systemPrompt')
    const order = prompt?.getSectionOrder?.('MCP_SERVERS')
    if (!instructions || !prompt || order === undefined) return
    const section = { name: `mcp:${server}`, order, interpolate: false, text: instructions }
    yield prompt.section(section)
  }
}

/**
 * Whether an agent is limited to a list of tools. DSH applies that list only to tools that an agent inherits, not to those
 * registered for it alone, and does not tell the list. So this registers a tool for an instant, and sees if it is inherited.
 */
export function isLimited(ctx: Context, agent: Agent): boolean {
  const tools = ctx.get<Tools>('tools') as Tools
  const name = `sextant_${randomUUID().slice(0, 8)}`
  const dispose = tools.register({ name, description: '', parameters: {}, output: { schema: {}, render: () => [] } })
  const isInherited = tools.get(name, agent) !== undefined
  dispose()
  return !isInherited
}
