/** Gives a session the tool that starts a package's agent, and such an agent its prompt and its limits. */

import { randomUUID } from 'node:crypto'
import type { AgentTool } from '#types'
import { textOf } from '../../agents.ts'
import type { Context, Dispose } from '../../cordis.ts'
import { messageOf } from '../../core.ts'
import type { Host } from '../../host.ts'
import { say } from '../../message.ts'
import type { SystemPrompt, Tools } from '../../services.ts'
import type { LiveSession } from './live.ts'
import type { Execution, Subagents } from './services.ts'

/** Just after DSH's own words on who the agent is. */
const PROMPT_ORDER = 1

export class Agents {
  private readonly ctx: Context
  private readonly host: Host
  private readonly offered = new Map<LiveSession, { description: string; dispose: Dispose | undefined }>()
  private readonly hidden = new WeakMap<LiveSession, string[]>()
  private isReported = false

  constructor(ctx: Context, host: Host) {
    this.ctx = ctx
    this.host = host
    ctx.on('agent/disposed', ({ agent }: { agent: unknown }) => {
      for (const live of this.offered.keys()) if (live.agent === agent) this.offered.delete(live)
    })
    ctx.effect(() => () => {
      for (const { dispose } of this.offered.values()) dispose?.()
    })
  }

  /** Offers `tool` to a session that DSH lets delegate, or takes it back. Says whether that changed anything. */
  offer(live: LiveSession, wanted: AgentTool | null): boolean {
    const tools = live.agent.ctx.get<Tools>('tools')
    const subagents = this.ctx.get<Partial<Subagents>>('subagents')
    if (wanted && !subagents?.startActivation && !this.isReported) {
      this.isReported = true
      this.host.report('plugins', say('plugins.no_subagents'))
    }
    const tool = subagents?.startActivation && tools?.get('subagent', live.agent) ? wanted : null
    const before = this.offered.get(live)
    if (tool?.description === before?.description) return false
    before?.dispose?.()
    this.offered.delete(live)
    if (!tool) return true
    const dispose = tools?.register({
      ...tool,
      output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
      isConcurrencySafe: () => true,
      execute: (args: unknown, exec: Execution) => this.delegate(live, subagents as Subagents, args, exec.signal),
    })
    this.offered.set(live, { description: tool.description, dispose })
    return true
  }

  /** Sets up a subagent before its first step, if it is one of ours. Says whether that changed anything. */
  equip(live: LiveSession, offered: string[]): boolean {
    if (this.hidden.has(live)) return false
    const { ctx } = live.agent
    const { core } = this.host
    const tools = ctx.get<Tools & { restrict(filter: { deny: string[] }): Dispose }>('tools')
    this.hidden.set(live, [])
    // The guard comes first, so that whatever fails below leaves the agent no more than it may have.
    const unguard = tools?.guard(({ name: tool, arguments: args }) => {
      try {
        const call = { session: live.facts, tool, arguments: args ?? {}, step: live.step }
        return core.call('plugins.agentRefusal', call) ?? undefined
      } catch (error) {
        return messageOf(error)
      }
    })
    const role = core.call('plugins.agentRole', { session: live.facts, tools: offered })
    if (!role) {
      unguard?.()
      return false
    }
    const section = { name: 'sextant:agent', order: PROMPT_ORDER, text: role.prompt, interpolate: false }
    ctx.get<SystemPrompt>('systemPrompt')?.section(section)
    this.hidden.set(live, role.hidden)
    for (const name of role.hidden) {
      try {
        tools?.restrict({ deny: [name] })
      } catch {
        // DSH cannot take away a tool that was registered for this very agent. `hides` keeps it from the model.
      }
    }
    return true
  }

  hides(live: LiveSession, tool: string): boolean {
    return this.hidden.get(live)?.includes(tool) ?? false
  }

  private async delegate(live: LiveSession, subagents: Subagents, args: unknown, signal: AbortSignal): Promise<string> {
    const task = this.host.core.call('plugins.delegate', {
      session: live.facts,
      arguments: args ?? {},
      nonce: randomUUID(),
    })
    if (task.kind === 'answer') return task.text
    const { childId, label, inBackground } = task
    const prompt = [{ type: 'text', text: task.prompt }]
    const request = { prompt, parent: live.agent, maxDepth: subagents.resolveMaxDepth() }
    const delivery = inBackground ? 'parent' : 'caller'
    const child = await subagents.startActivation({ provider: 'spawn', childId, label, request, signal, delivery })
    if (inBackground) return `started subagent ${childId}`
    const stop = (): void => void child.dispose().catch((error) => this.host.report('plugins', error))
    if (signal.aborted) stop()
    signal.addEventListener('abort', stop)
    const { output, stopReason } = await child.result.finally(() => signal.removeEventListener('abort', stop))
    const report = textOf({ content: output })
    if (stopReason !== 'completed') throw new Error(`${label} ended early (${stopReason}). ${report}`)
    return `${report}\n\n[agent_id for send_message: ${childId}]`
  }
}
