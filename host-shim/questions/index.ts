/** Questions in the host: the routes, and the live root agents. */

import type { BatchAction, BatchReceipt } from '#types'
import type { Message, Session, SessionEvent } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { isSubagent, rootAgents } from '../dsh.ts'
import type { Host } from '../host.ts'
import { FOLDER } from './feed.ts'
import { LiveAgent } from './live-agent.ts'
import { knownSessions, type RootAgent } from './services.ts'

const SWEEP_DELAY_MS = 5000
const SWEEP_EVERY_MS = 60 * 60 * 1000

/** By session id. */
type LiveAgents = Map<string, LiveAgent>

export function mountQuestions(ctx: Context, host: Host): void {
  const live: LiveAgents = new Map()
  const syncAll = (): void => {
    for (const agent of live.values()) agent.sync('change')
  }
  host.onChange(ctx, FOLDER, syncAll)
  host.onChange(ctx, 'settings.json', syncAll)
  serveRoutes(ctx, host, live)
  ctx.inject(['agents'], (ctx) => void host.attempt('questions', () => followAgents(ctx, host, live)))
  host.attempt('questions', () => tendFolder(ctx, host))
}

function serveRoutes(ctx: Context, host: Host, live: LiveAgents): void {
  const { core, router } = host
  const change = (batchId: string, action: BatchAction, follow?: (agent: LiveAgent) => void): BatchReceipt => {
    const receipt = core.call('questions.change', { batchId, action, sessions: knownSessions(ctx) })
    const agent = live.get(receipt.sessionId)
    if (agent) follow?.(agent)
    host.changed(FOLDER)
    return receipt
  }
  router.on(ctx, 'GET questions', () => core.call('questions.list', knownSessions(ctx)))
  router.on(ctx, 'POST questions.begin', ({ batchId }) => change(batchId, 'begin'))
  router.on(ctx, 'POST answer', ({ batchId, answers }) => change(batchId, { answer: answers }))
  router.on(ctx, 'POST cancel', ({ batchId }) => change(batchId, 'cancel'))
  router.on(ctx, 'POST questions.reopen', ({ batchId }) => change(batchId, 'reopen'))
  router.on(ctx, 'POST retry', ({ batchId }) => change(batchId, 'retry', (agent) => agent.sync('retry')))
  router.on(ctx, 'POST discard', ({ batchId }) =>
    change(batchId, 'discard', ({ agent }) => agent.inbox?.remove(batchId)),
  )
}

function followAgents(ctx: Context, host: Host, live: LiveAgents): void {
  const close = (id: string): void => {
    live.get(id)?.close()
    live.delete(id)
  }
  const open = (agent: RootAgent): void => {
    if (isSubagent(agent)) return
    close(agent.id)
    live.set(agent.id, new LiveAgent(host, agent))
  }
  /** A listener returns nothing and never throws, since DSH awaits some and fails the agent if they reject. */
  const on = <Args extends unknown[]>(event: string, listener: (...args: Args) => void): unknown =>
    ctx.on(event, (...args: Args) => void host.attempt('questions', () => listener(...args)))
  type About<More = unknown> = { agent: RootAgent } & More

  ctx.effect(() => () => [...live.keys()].forEach(close))
  on('agent/created', ({ agent }: About) => open(agent))
  on('agent/disposed', ({ agent }: About) => close(agent.id))
  // What a batch waits for depends on whether its session is live or archived. DSH tells of a change before it makes it.
  const sessionsChanged = (): unknown => setImmediate(() => host.changed(FOLDER))
  on('agent/created', sessionsChanged)
  on('agent/disposed', sessionsChanged)
  on('domain/changed', ({ domain }: { domain: string }) => domain === 'workspace' && sessionsChanged())
  on('agent/status', ({ agent, status }: About<{ status: string }>) => live.get(agent.id)?.statusChanged(status))
  on('agent/inbox/claimed', ({ agent, message }: About<{ message: Message }>) => live.get(agent.id)?.received(message))
  on('agent/turn-stopping', ({ agent }: About) => live.get(agent.id)?.prose.turnEnds())
  on('session/event', (session: Session, event: SessionEvent) => live.get(session.id)?.logged(event))
  rootAgents<RootAgent>(ctx).forEach(open)
}

/** Clears out spent files, and follows what another DSH in the same home writes. */
function tendFolder(ctx: Context, host: Host): void {
  const sweep = (): void => void host.save('questions', () => host.core.call('questions.sweep', null))
  ctx.effect(() => {
    const timers = [setTimeout(sweep, SWEEP_DELAY_MS).unref(), setInterval(sweep, SWEEP_EVERY_MS).unref()]
    return () => timers.forEach(clearTimeout)
  })
  // Locks and temporary files come and go on every look at a batch; only the files themselves are news.
  host.watch(ctx, FOLDER, (file) => file.endsWith('.json') && host.changed(FOLDER))
}
