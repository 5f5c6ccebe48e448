/** What keeps the composers' controls true: the choice before a first message, and news of every other. */

import { randomUUID } from 'node:crypto'
import type { SessionEvent } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { eventsOf, hasLog } from '../dsh.ts'
import { Feed } from '../feed.ts'
import type { Host } from '../host.ts'
import type { Sessions } from '../services.ts'

/** The name under which a change of any session's mode is announced. */
export const CHOICES = 'modes'

interface SessionQuery {
  listEvents(id: string): Promise<Pick<SessionEvent, 'type'>[]>
}

/** A session whose log cannot be read counts as started, and so keeps its choice. */
async function hasStarted(ctx: Context, id: string): Promise<boolean> {
  const session = ctx.get<Sessions>('sessions')?.get(id)
  const events =
    session && hasLog(session)
      ? eventsOf(session)
      : await ctx
          .get<SessionQuery>('sessionQuery')
          ?.listEvents(id)
          .catch(() => undefined)
  return events?.some(({ type }) => type === 'turn/start') ?? true
}

/** Also while modes are switched off, so that open pages follow the switch and get no errors. */
export function serveComposers(ctx: Context, host: Host): void {
  let revision = randomUUID()
  const feed = new Feed(ctx, () => ({ revision }))
  const announce = (): void => {
    revision = randomUUID()
    feed.wake()
  }
  for (const name of [CHOICES, 'settings.json']) host.onChange(ctx, name, announce)
  host.router.on(ctx, 'GET mode.watch', ({ since }, signal) => feed.after(since, signal))
  host.router.on(ctx, 'POST draft', async (draft) => {
    const view = host.core.call('modes.followDraft', { draft, started: await hasStarted(ctx, draft.sessionId) })
    // A composer that is still on that session gives it its own choice again.
    if (draft.step.kind === 'leave') announce()
    return view
  })
}
