/** What a session gets of the packages, other than their servers. */

import { afterBoot } from '../../boot.ts'
import type { Context } from '../../cordis.ts'
import { isSubagent } from '../../dsh.ts'
import type { Host } from '../../host.ts'
import { say } from '../../message.ts'
import type { Keeper } from '../keeper.ts'
import { Agents } from './agents.ts'
import { hookCalls } from './calls.ts'
import { Hooks } from './hooks.ts'
import { LiveSessions } from './live.ts'
import type { Assembly, Skills, SteppingAgent } from './services.ts'
import { answerQualifiedNames, skillProvider } from './skills.ts'
import { hookTurns } from './turns.ts'

/** Brings a session in line with the packages before each step, while DSH gathers its prompt and its tools. */
function followPackages(ctx: Context, host: Host, sessions: LiveSessions, opened: () => void): void {
  const agents = new Agents(ctx, host)
  const gather = async (
    found: Assembly,
    step: { agent?: SteppingAgent } | undefined,
    next: () => Promise<Assembly>,
  ) => {
    if (!step?.agent) return next()
    const live = sessions.of(step.agent)
    const plan = host.attempt('plugins', () => {
      if (host.core.call('plugins.openProject', live.facts.project)) opened()
      return host.core.call('plugins.sessionPlan', live.facts.project)
    })
    live.events = plan?.events ?? []
    const names = found.tools.map(({ name }) => name)
    const adjust = (): boolean =>
      isSubagent(live.agent) ? agents.equip(live, names) : agents.offer(live, plan?.agentTool ?? null)
    // DSH gathered before it called us, so after a change it is asked to gather again.
    if (host.attempt('plugins', adjust))
      return ctx.get<{ assemble(step: object): Promise<Assembly> }>('systemPrompt')?.assemble(step) ?? next()
    const assembly = await next()
    return { ...assembly, tools: assembly.tools.filter(({ name }) => !agents.hides(live, name)) }
  }
  ctx.on('system-prompt/assemble', gather, { prepend: true })
}

export function mountSession(ctx: Context, host: Host, keeper: Keeper): void {
  const [sessions, hooks] = [new LiveSessions(ctx, host), new Hooks(host)]
  ctx.inject(['skills'], (ctx) => {
    host.attempt('plugins', () =>
      ctx.get<Skills>('skills')?.registerProvider((control) => {
        keeper.onPlan = () => control.invalidate()
        return skillProvider(host.core, sessions, keeper.soon)
      }),
    )
  })
  answerQualifiedNames(ctx, host, sessions)
  followPackages(ctx, host, sessions, keeper.soon)
  hookTurns(ctx, host, sessions, hooks)
  hookCalls(ctx, host, sessions, hooks)
  afterBoot(ctx, () => {
    sessions.sweep()
    if (!ctx.get('skills')) host.report('plugins', say('plugins.no_skill_registry'))
  })
}
