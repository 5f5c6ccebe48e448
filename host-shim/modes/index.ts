/** Session modes in the host. Every hook is global, so it covers subagents and agents older than the plugin. */

import type { Agent } from '../agents.ts'
import type { Context, Dispose } from '../cordis.ts'
import { messageOf } from '../core.ts'
import type { Host } from '../host.ts'
import type { Search } from '../search/index.ts'
import { searchBeforeTurns } from './always.ts'
import { Lineages } from './lineage.ts'

const TOOL = 'web_search'

interface Tools {
  get(name: string, scope: unknown): unknown
  guard(guard: (call: { name: string; agent?: Agent }) => string | undefined): Dispose
}

interface SystemPrompt {
  section(section: { name: string; order: number; text(context: { agent?: Agent; scope?: unknown }): string }): Dispose
}

interface Commands {
  register(command: {
    name: string
    description: string
    input: { hint: string }
    handler(call: { agent: Agent; rawInput: string }): { kind: 'success' | 'error'; text: string }
  }): Dispose
}

/** Keeps what `register` adds to a service for as long as both the service and `ctx` live. */
function extend<Service>(ctx: Context, host: Host, name: string, register: (service: Service) => Dispose): void {
  ctx.inject([name], (ctx) => {
    host.attempt('modes', () => ctx.effect(() => register(ctx.get<Service>(name) as Service)))
  })
}

/** What keeps an Off session off. It stays when modes are switched off. */
function enforce(ctx: Context, host: Host, lineages: Lineages): void {
  extend<Tools>(ctx, host, 'tools', (tools) =>
    tools.guard(({ name, agent }) => {
      if (name !== TOOL) return undefined
      try {
        return host.core.call('modes.refusal', lineages.of(agent?.session)) ?? undefined
      } catch (error) {
        return `${TOOL} is refused, because this session's search mode could not be read: ${messageOf(error)}`
      }
    }),
  )
  const adopt = (agent: Agent): void => {
    host.attempt('modes', () => {
      if (agent.session.header.parentSession) host.core.call('modes.adopt', lineages.of(agent.session))
    })
  }
  ctx.on('agent/created', ({ agent }: { agent: Agent }) => adopt(agent))
  ctx.get<{ list(): Agent[] }>('agents')?.list().forEach(adopt)
  host.router.on(ctx, 'GET mode', ({ sessionId }) => host.core.call('modes.view', lineages.ofId(sessionId)))
}

function offer(ctx: Context, host: Host, lineages: Lineages): void {
  host.router.on(ctx, 'POST mode', (change) => {
    host.core.call('modes.choose', change)
    return host.core.call('modes.view', lineages.ofId(change.sessionId))
  })
  extend<SystemPrompt>(ctx, host, 'systemPrompt', (prompt) =>
    prompt.section({
      name: 'sextant:mode',
      // Just after DSH's own guidance on its web tools.
      order: 112,
      text: ({ agent, scope }) =>
        host.attempt('modes', () => {
          const tools = ctx.get<Partial<Tools>>('tools')
          // In code mode, later hosts offer the tool only through `run_code`.
          if (tools?.get && !tools.get(TOOL, scope) && !tools.get('run_code', scope)) return ''
          return host.core.call('modes.prompt', lineages.of(agent?.session))
        }) ?? '',
    }),
  )
  extend<Commands>(ctx, host, 'commands', (commands) =>
    commands.register({
      name: 'web',
      description: 'Set web search for this session: off, auto or always',
      input: { hint: 'off|auto|always' },
      handler({ agent, rawInput }) {
        try {
          const text = host.core.call('modes.command', { lineage: lineages.of(agent.session), input: rawInput })
          return { kind: 'success', text }
        } catch (error) {
          return { kind: 'error', text: messageOf(error) }
        }
      },
    }),
  )
}

export function mountModes(ctx: Context, host: Host, search: Search): void {
  const lineages = new Lineages(ctx)
  enforce(ctx, host, lineages)
  host.feature(
    'modes',
    (settings) => settings.modes.enabled,
    (ctx) => {
      offer(ctx, host, lineages)
      searchBeforeTurns(ctx, host, search, lineages)
    },
  )
}
