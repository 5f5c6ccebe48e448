/** Session modes in the host. Every hook is global, so it covers subagents and agents older than the plugin. */

import type { Agent } from '../agents.ts'
import type { Context, Dispose } from '../cordis.ts'
import { messageOf, whenUnlocked } from '../core.ts'
import { afterWebGuidance, tellsDate } from '../dsh.ts'
import type { Host } from '../host.ts'
import type { Search } from '../search/index.ts'
import type { Agents, SystemPrompt, Tools } from '../services.ts'
import { searchBeforeTurns } from './always.ts'
import { type Commands, WebCommand } from './command.ts'
import { CHOICES, serveComposers } from './composers.ts'
import { Lineages } from './lineage.ts'

const TOOL = 'web_search'

/** Keeps what `register` adds to a service for as long as both the service and `ctx` live. */
function extend<Service>(ctx: Context, host: Host, name: string, register: (service: Service) => Dispose): void {
  ctx.inject([name], (ctx) => {
    host.attempt('modes', () => ctx.effect(() => register(ctx.get<Service>(name) as Service)))
  })
}

/** What keeps an Off session off. It stays when modes are switched off. */
function enforce(ctx: Context, host: Host, search: Search, lineages: Lineages): void {
  const { core } = host
  extend<Tools>(ctx, host, 'tools', (tools) =>
    tools.guard(({ name, agent, arguments: input }) => {
      if (name !== TOOL) return undefined
      try {
        const { queries = [] } = (input ?? {}) as { queries?: unknown }
        const foreignQueries = search.servesSearch() ? [] : [queries].flat().map(String)
        return core.call('modes.refusal', { lineage: lineages.of(agent?.session), foreignQueries }) ?? undefined
      } catch (error) {
        return `${TOOL} is refused: ${messageOf(error)}`
      }
    }),
  )

  const chose = (id: string): boolean => core.call('modes.view', lineages.ofId(id)).chosen
  const adopt = async ({ session }: Agent): Promise<void> => {
    try {
      await lineages.learn(session)
      if (lineages.of(session)[0]?.origin !== 'fork' || chose(session.id)) return
      const fork = await lineages.sourcesOf(session, chose)
      await whenUnlocked(() => core.call('modes.adopt', fork))
    } catch (error) {
      host.report('modes', error)
    }
  }
  ctx.on('agent/created', ({ agent }: { agent: Agent }) => adopt(agent))
  ctx.get<Agents>('agents')?.list().forEach(adopt)
}

/** As context, which DSH appends to the conversation when it changes. In the system prompt it would void the cache. */
function tellDate(ctx: Context, host: Host): void {
  extend<SystemPrompt>(ctx, host, 'systemPrompt', (prompt) =>
    prompt.context({
      name: 'sextant:date',
      order: 100,
      text: ({ agent }) =>
        host.attempt('modes', () => (agent && !tellsDate(agent) ? host.core.call('modes.today', null) : '')) ?? '',
    }),
  )
}

function offer(ctx: Context, host: Host, lineages: Lineages): void {
  host.router.on(ctx, 'POST mode', (change) => {
    host.core.call('modes.choose', change)
    host.changed(CHOICES)
    return host.core.call('modes.view', lineages.ofId(change.sessionId))
  })
  extend<SystemPrompt>(ctx, host, 'systemPrompt', (prompt) =>
    prompt.section({
      name: 'sextant:mode',
      order: afterWebGuidance(prompt),
      text: ({ agent, scope }) =>
        host.attempt('modes', () => {
          const tools = ctx.get<Tools>('tools')
          // In code mode, the tool may be offered only through `run_code`.
          if (tools && !tools.get(TOOL, scope) && !tools.get('run_code', scope)) return ''
          return host.core.call('modes.prompt', lineages.of(agent?.session))
        }) ?? '',
    }),
  )
}

export function mountModes(ctx: Context, host: Host, search: Search): void {
  const lineages = new Lineages(ctx)
  const command = new WebCommand(host, lineages)
  enforce(ctx, host, search, lineages)
  serveComposers(ctx, host)
  host.router.on(ctx, 'GET mode', ({ sessionId, language }) => {
    if (language) host.attempt('modes', () => command.speak(language))
    return host.core.call('modes.view', lineages.ofId(sessionId))
  })
  host.feature('modes', ({ modes, search }) => modes.enabled || search.enabled, tellDate)
  host.feature(
    'modes',
    (settings) => settings.modes.enabled,
    (ctx) => {
      offer(ctx, host, lineages)
      extend<Commands>(ctx, host, 'commands', (commands) => command.offer(commands))
      searchBeforeTurns(ctx, host, search, lineages)
    },
  )
}
