/** Questions in the host: a desk for each live root agent, and the routes. */

import type { BatchReceipt } from '#types'
import type { Message, Session, SessionEvent } from '../agents.ts'
import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'
import { Desk } from './desk.ts'
import type { Agents, RootAgent } from './dsh.ts'
import { FOLDER } from './feed.ts'

const SWEEP_DELAY_MS = 5000
const SWEEP_EVERY_MS = 60 * 60 * 1000

/** By session id. */
type Desks = Map<string, Desk>

export function mountQuestions(ctx: Context, host: Host): void {
  const desks: Desks = new Map()
  const syncAll = (): void => {
    for (const desk of desks.values()) desk.sync('change')
  }
  host.onChange(ctx, FOLDER, syncAll)
  host.onChange(ctx, 'settings.json', syncAll)
  serveRoutes(ctx, host, desks)
  ctx.inject(['agents'], (ctx) => void host.attempt('questions', () => followAgents(ctx, host, desks)))
  host.attempt('questions', () => tendFolder(ctx, host))
}

function serveRoutes(ctx: Context, host: Host, desks: Desks): void {
  const { core, router } = host
  const announced = (receipt: BatchReceipt): BatchReceipt => {
    host.changed(FOLDER)
    return receipt
  }
  router.on(ctx, 'GET questions', () => core.call('questions.list', null))
  router.on(ctx, 'POST answer', (answer) => announced(core.call('questions.answer', answer)))
  router.on(ctx, 'POST cancel', (batch) => announced(core.call('questions.cancel', batch)))
  router.on(ctx, 'POST retry', ({ batchId }) => {
    const receipt = core.call('questions.retry', { batchId, live: [...desks.keys()] })
    desks.get(receipt.sessionId)?.sync('retry')
    return announced(receipt)
  })
  router.on(ctx, 'POST discard', (batch) => {
    const receipt = core.call('questions.discard', batch)
    desks.get(receipt.sessionId)?.agent.inbox?.remove(receipt.batchId)
    return announced(receipt)
  })
}

function followAgents(ctx: Context, host: Host, desks: Desks): void {
  const agents = ctx.get<Agents>('agents') as Agents
  const close = (id: string): void => {
    desks.get(id)?.close()
    desks.delete(id)
  }
  const open = (agent: RootAgent): void => {
    if (!agents.roots().includes(agent)) return
    close(agent.id)
    desks.set(agent.id, new Desk(host, agent))
  }
  /** A listener returns nothing and never throws, since DSH awaits some and fails the agent if they reject. */
  const on = <Args extends unknown[]>(event: string, listener: (...args: Args) => void): unknown =>
    ctx.on(event, (...args: Args) => void host.attempt('questions', () => listener(...args)))
  type About<More = unknown> = { agent: RootAgent } & More

  ctx.effect(() => () => [...desks.keys()].forEach(close))
  on('agent/created', ({ agent }: About) => open(agent))
  on('agent/disposed', ({ agent }: About) => close(agent.id))
  on('agent/status', ({ agent, status }: About<{ status: string }>) => desks.get(agent.id)?.statusChanged(status))
  on('agent/inbox/claimed', ({ agent, message }: About<{ message: Message }>) => desks.get(agent.id)?.received(message))
  on('agent/turn-stopping', ({ agent }: About) => desks.get(agent.id)?.prose.turnEnds())
  on('session/event', (session: Session, event: SessionEvent) => desks.get(session.id)?.logged(event))
  agents.roots().forEach(open)
}

/** Clears out spent files, and follows what another DSH in the same home writes. */
function tendFolder(ctx: Context, host: Host): void {
  const sweep = (): void => void host.attempt('questions', () => host.core.call('questions.sweep', null))
  ctx.effect(() => {
    const timers = [setTimeout(sweep, SWEEP_DELAY_MS).unref(), setInterval(sweep, SWEEP_EVERY_MS).unref()]
    return () => timers.forEach(clearTimeout)
  })
  // Locks and temporary files come and go on every look at a batch; only the files themselves are news.
  host.watch(ctx, FOLDER, (file) => file.endsWith('.json') && host.changed(FOLDER))
}
