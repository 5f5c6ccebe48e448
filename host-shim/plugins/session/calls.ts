/** The hooks before and after a tool's call. */

import type { HookedCall } from '#types'
import { textOf } from '../../agents.ts'
import type { Context } from '../../cordis.ts'
import type { Host } from '../../host.ts'
import type { Hooks } from './hooks.ts'
import type { LiveSession, LiveSessions } from './live.ts'
import type { CallDecision, Execution, ResultDecision, ToolResult } from './services.ts'

const callOf = (exec: Execution): HookedCall => ({ id: exec.callId, tool: exec.name, arguments: exec.arguments ?? {} })

export function hookCalls(ctx: Context, host: Host, sessions: LiveSessions, hooks: Hooks): void {
  async function before(live: LiveSession, exec: Execution, next: () => Promise<CallDecision>): Promise<CallDecision> {
    const verdict = await hooks.run(live, { event: 'PreToolUse', call: callOf(exec) }, exec.signal)
    if (verdict?.halt) live.isHalted = true
    if (verdict?.deny) return { kind: 'deny', reason: verdict.deny }
    // DSH's own decision stands unless the hook's is stricter.
    const decision = await next()
    return verdict?.ask && decision.kind === 'allow' ? { kind: 'ask', reason: verdict.ask[host.language] } : decision
  }

  async function after(live: LiveSession, exec: Execution, result: ToolResult, next: () => Promise<ResultDecision>) {
    const moment = { call: callOf(exec), value: result.value ?? null, text: textOf(result) }
    const verdict = await hooks.run(live, { event: 'PostToolUse', ...moment }, exec.signal)
    if (verdict?.halt) live.isHalted = true
    const decision = await next()
    if (typeof verdict?.output !== 'string' || decision.kind !== 'accept') return decision
    const { value: _, ...rest } = decision
    return { ...rest, content: [{ type: 'text', text: verdict.output }] }
  }

  ctx.on('tools/pre-execute', (exec: Execution, next: () => Promise<CallDecision>) => {
    const live = exec.agent && sessions.find(exec.agent.session)
    if (live) live.rounds.idle = 0
    return live?.events.includes('PreToolUse') ? before(live, exec, next) : next()
  })
  ctx.on('tools/post-execute', (exec: Execution, result: ToolResult, next: () => Promise<ResultDecision>) => {
    const live = exec.agent && sessions.find(exec.agent.session)
    return live?.events.includes('PostToolUse') && !result.isError ? after(live, exec, result, next) : next()
  })
}
