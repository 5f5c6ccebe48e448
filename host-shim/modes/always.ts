/** Runs the search that the core plans before a step, and adds its results to that step. */

import { randomUUID } from 'node:crypto'
import type { TurnSearch } from '#types'
import { type Agent, type Message, notice, type Session, textOf } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { messageOf } from '../core.ts'
import type { Host } from '../host.ts'
import type { Search } from '../search/index.ts'
import type { Lineages } from './lineage.ts'

interface PreStep {
  agent: Agent
  step: number
  signal: AbortSignal
}

type Decision = { kind: 'enter'; messages: Message[] } | { kind: 'reject' }

interface WritableSession extends Session {
  append(type: 'user/message', message: Message, options: { surfaceOp: 'append' }): unknown
}

export function searchBeforeTurns(ctx: Context, host: Host, search: Search, lineages: Lineages): void {
  const run = (plan: TurnSearch, signal: AbortSignal) =>
    search.run(plan, signal).catch((error) => ({ sources: [], note: null, error: messageOf(error) }))

  ctx.on('agent/pre-step', async ({ agent, step, signal }: PreStep, next: () => Promise<Decision>) => {
    const decision = await next()
    if (decision.kind !== 'enter') return decision
    const plan = host.attempt('modes', () => {
      const messages = decision.messages.map((message) => ({ kind: message.source.kind, text: textOf(message) }))
      return host.core.call('modes.plan', { lineage: lineages.of(agent.session), step, messages })
    })
    if (!plan) return decision

    const { sources, note, error } = await run(plan, signal)
    if (signal.aborted) {
      // DSH has taken the messages from its inbox, and logs them only if the step begins.
      host.attempt('modes', () => {
        const session = agent.session as WritableSession
        for (const message of decision.messages) session.append('user/message', message, { surfaceOp: 'append' })
      })
      return { ...decision, messages: [] }
    }
    const brief = host.attempt('modes', () =>
      host.core.call('modes.brief', { query: plan.query, sources, note, error }),
    )
    if (!brief) return decision
    return { ...decision, messages: [...decision.messages, notice(randomUUID(), brief.summary, brief.text)] }
  })
}
