/** Runs the search that the core plans before a step, and adds its results to that step. */

import { randomUUID } from 'node:crypto'
import type { TurnSearch } from '#types'
import { type Agent, type Message, notice, type Session, textOf } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { messageOf } from '../core.ts'
import { eventsOf } from '../dsh.ts'
import type { Host } from '../host.ts'
import type { Search } from '../search/index.ts'
import type { Lineages } from './lineage.ts'

interface PreStep {
  agent: Agent
  messages: Message[]
  step: number
  signal: AbortSignal
}

type Decision = { kind: 'enter'; messages: Message[] } | { kind: 'reject' }

interface StoppedAgent extends Agent {
  session: Session & { append(type: 'user/message', message: Message, options: { surfaceOp: 'append' }): unknown }
  inject(message: Message): void
}

/** DSH has taken the messages from its inbox, and logs them only if the step begins. */
function keep(agent: StoppedAgent, claimed: Message[], entering: Message[]): void {
  const { session } = agent
  // DSH 0.2 cannot load a log in which a message precedes its system prompt, so there they wait for the next turn.
  if (session.snapshotEvents && !eventsOf(session).some(({ type }) => type === 'assistant/message')) {
    for (const message of claimed) agent.inject(message)
  } else {
    for (const message of entering) session.append('user/message', message, { surfaceOp: 'append' })
  }
}

export function searchBeforeTurns(ctx: Context, host: Host, search: Search, lineages: Lineages): void {
  const run = (plan: TurnSearch, signal: AbortSignal) =>
    search.run(plan, signal).catch((error) => ({ sources: [], note: null, error: messageOf(error) }))

  ctx.on(
    'agent/pre-step',
    async ({ agent, messages: claimed, step, signal }: PreStep, next: () => Promise<Decision>) => {
      const decision = await next()
      if (decision.kind !== 'enter') return decision
      const plan = host.attempt('modes', () => {
        const messages = decision.messages.map((message) => ({ kind: message.source.kind, text: textOf(message) }))
        return host.core.call('modes.plan', { lineage: lineages.of(agent.session), step, messages })
      })
      if (!plan) return decision

      const { sources, note, error } = await run(plan, signal)
      if (signal.aborted) {
        host.attempt('modes', () => keep(agent as StoppedAgent, claimed, decision.messages))
        return { ...decision, messages: [] }
      }
      const brief = host.attempt('modes', () =>
        host.core.call('modes.brief', { query: plan.query, sources, note, error }),
      )
      if (!brief) return decision
      return { ...decision, messages: [...decision.messages, notice(randomUUID(), brief.summary, brief.text)] }
    },
  )
}
