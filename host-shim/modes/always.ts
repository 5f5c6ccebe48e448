/** Runs the search that the core plans before a step, shows it in the chat, and adds its results to that step. */

import { randomUUID } from 'node:crypto'
import type { QueryReply, Said, TurnReport, TurnSearch } from '#types'
import { type Agent, type Message, notice, type Session, type Step, type StepDecision, textOf } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { explain } from '../core.ts'
import { canLogBeforeStep } from '../dsh.ts'
import type { Host } from '../host.ts'
import { askModel, type ModelChoice } from '../model.ts'
import type { Search } from '../search/index.ts'
import type { Sessions } from '../services.ts'
import type { Lineages } from './lineage.ts'

interface SteppingAgent extends Agent {
  session: Session & {
    append(type: 'user/message', message: Message, options: { surfaceOp: 'append' }): unknown
    /** What the model sees of the conversation. */
    deriveMessages(): Message[]
  }
  inbox: {
    nextTurn: readonly Message[]
    prepend(target: 'next-turn' | 'next-step', message: Message): unknown
    remove(id: string): unknown
    mutate?(target: 'next-turn', start: number, count: number, inserted: [], cancels: false): unknown
  }
  inject(message: Message): void
}

function saidIn(message: Message): Said[] {
  if (message.role === 'assistant') return [{ from: 'assistant', text: textOf(message) }]
  return message.source.kind === 'user' ? [{ from: 'user', text: textOf(message) }] : []
}

/** One turn's search as a row of the chat. The page draws it from the messages that carry its id. */
class Row {
  private readonly id = randomUUID()
  private readonly agent: SteppingAgent
  private shown: TurnSearch = { state: 'writing' }

  constructor(agent: SteppingAgent) {
    this.agent = agent
  }

  message({ summary, text, search }: TurnReport): Message {
    const message = notice(this.id, summary, text)
    return { ...message, source: Object.assign(message.source, { search }) }
  }

  /**
   * Before a step begins, DSH lets a plugin log nothing but changes to the inbox. A message that is put in and taken
   * out again reaches every window, and never the model.
   */
  show(search = this.shown): void {
    this.shown = search
    this.agent.inject(this.message({ summary: 'web_search', text: 'web_search', search }))
    this.agent.inbox.remove(this.id)
  }
}

/** DSH has taken the messages from its inbox, and logs them only if the step begins. */
function keep(agent: SteppingAgent, claimed: Message[], entering: Message[]): void {
  if (canLogBeforeStep(agent.session)) {
    for (const message of entering) agent.session.append('user/message', message, { surfaceOp: 'append' })
  } else {
    // They wait for the next turn.
    for (const message of claimed) agent.inject(message)
  }
}

/**
 * Puts the messages back in the inbox, which is part of the log, for as long as the search runs. If DSH is killed
 * meanwhile, they are waiting there when it is back. Returns what takes them out again.
 */
function safeguard(agent: SteppingAgent, claimed: Message[]): () => void {
  const { inbox } = agent
  for (const message of claimed.toReversed())
    inbox.prepend(message.source.kind === 'user' ? 'next-turn' : 'next-step', message)
  return () => {
    for (const { id } of claimed) {
      // `remove` logs a cancellation, at which the page takes a message with attachments for unsent, and restores it.
      const at = inbox.nextTurn.findIndex((message) => message.id === id)
      if (at >= 0 && inbox.mutate) inbox.mutate('next-turn', at, 1, [], false)
      else inbox.remove(id)
    }
  }
}

export function searchBeforeTurns(ctx: Context, host: Host, search: Search, lineages: Lineages): void {
  const { core } = host

  // Before a step, only its prompt says which model the user has picked. The last step's may be another provider's.
  const models = new WeakMap<Agent, ModelChoice>()
  const noteModel = async (
    _: unknown,
    { agent }: { agent?: Agent },
    next: () => Promise<{ variables: ModelChoice }>,
  ) => {
    const assembly = await next()
    if (agent) models.set(agent, assembly.variables)
    return assembly
  }
  ctx.on('system-prompt/assemble', noteModel, { prepend: true })

  function searchesFirst({ agent, step }: Step<SteppingAgent>, entering: Message[]): boolean {
    const fromPerson = entering.flatMap(saidIn).some(({ text }) => text.trim() !== '')
    return core.call('modes.searchesFirst', { lineage: lineages.of(agent.session), step, fromPerson })
  }

  async function run(coming: Step<SteppingAgent>, entering: Message[], row: Row): Promise<TurnReport | undefined> {
    const { agent, signal } = coming
    row.show()
    // The safeguard holds only once it is on the disk. DSH reports a failed write itself, at the step's own flush.
    await ctx
      .get<Sessions>('sessions')
      ?.flush?.(agent.session)
      .catch(() => {})
    const messages = [...agent.session.deriveMessages(), ...entering].flatMap(saidIn)
    const request = core.call('modes.queryRequest', messages)
    const reply = await askModel(agent, request, signal, models.get(agent)).then(
      (text): QueryReply => ({ kind: 'text', text }),
      (error): QueryReply => ({ kind: 'failed', why: explain(error) }),
    )
    if (signal.aborted) return undefined
    const plan = core.call('modes.readReply', reply)
    if (plan.kind === 'failed') return plan.report
    // The user may have chosen Off while the model wrote.
    if (plan.kind === 'skip' || !searchesFirst(coming, entering)) return void row.show({ state: 'skipped' })
    const { query, deadlineMs } = plan
    row.show({ state: 'searching', query })
    const answer = await search
      .run({ query, deadlineMs }, signal)
      .catch((error) => ({ sources: [], note: null, error: explain(error) }))
    return core.call('modes.report', { query, ...answer })
  }

  ctx.on('agent/pre-step', async (coming: Step<SteppingAgent>, next: () => Promise<StepDecision>) => {
    const { agent, signal } = coming
    const decision = await next()
    if (decision.kind !== 'enter') return decision
    if (!host.attempt('modes', () => searchesFirst(coming, decision.messages))) return decision

    const row = new Row(agent)
    const release = host.attempt('modes', () => safeguard(agent, coming.messages))
    const report = await run(coming, decision.messages, row).catch((error) => host.report('modes', error))
    host.attempt('modes', () => release?.())
    if (!signal.aborted)
      return report ? { ...decision, messages: [...decision.messages, row.message(report)] } : decision
    host.attempt('modes', () => {
      keep(agent, coming.messages, decision.messages)
      // Again, so that the row follows the message.
      row.show()
    })
    return { ...decision, messages: [] }
  })
}
