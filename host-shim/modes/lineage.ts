/** Which sessions a session descends from. */

import { isDeepStrictEqual } from 'node:util'
import type { Ancestor, Fork, SessionOrigin } from '#types'
import type { Session } from '../agents.ts'
import type { Context } from '../cordis.ts'
import type { Sessions } from '../services.ts'

type Header = Session['header']

/** Reads logs without opening their sessions. */
interface SessionQuery {
  listSessions(): Promise<{ header: Header & { id: string }; live: boolean }[]>
  readEvent(at: { sessionId: string; seq: number }): Promise<{ target: unknown; inheritedEventCount: number }>
}

function originOf({ origin, parentSession, isSeeded }: Header): SessionOrigin {
  if (origin === 'subagent') return 'subagent'
  return parentSession || isSeeded ? 'fork' : 'new'
}

export class Lineages {
  private readonly ctx: Context
  /** Remembered, because a subagent can outlive the one that started it. */
  private readonly known = new WeakMap<Session, Ancestor[]>()

  constructor(ctx: Context) {
    this.ctx = ctx
  }

  of(session: Session | undefined): Ancestor[] {
    if (!session) return []
    let lineage = this.known.get(session)
    if (!lineage) {
      const { header } = session
      lineage = [{ id: session.id, origin: originOf(header) }]
      if (header.parentSession) lineage.push(...this.ofId(header.parentSession))
      this.known.set(session, lineage)
    }
    return lineage
  }

  /** A session that is not open stands alone. */
  ofId(id: string): Ancestor[] {
    const session = this.ctx.get<Sessions>('sessions')?.get(id)
    return session ? this.of(session) : [{ id, origin: 'new' }]
  }

  /**
   * Where a fork comes from. If DSH does not say, it is one of the sessions whose log has the last event that the fork
   * copied. Of the closed ones only those that `chose` a mode are read, since the others all have the default.
   */
  async sourcesOf(fork: Session & { inheritedEventCount?: number }, chose: (id: string) => boolean): Promise<Fork> {
    const { id, header } = fork
    if (header.parentSession) return { id, sources: [this.ofId(header.parentSession)], partial: false }

    const logs = this.ctx.get<SessionQuery>('sessionQuery') as SessionQuery
    const seq = (fork.inheritedEventCount ?? 0) - 1
    const copied = await logs.readEvent({ sessionId: id, seq })
    const found: Fork = { id, sources: [], partial: true }
    for (const { header: other, live } of await logs.listSessions()) {
      if (other.id === id || other.cwd !== header.cwd || !(live || chose(other.id))) continue
      try {
        const { target, inheritedEventCount } = await logs.readEvent({ sessionId: other.id, seq })
        if (!isDeepStrictEqual(target, copied.target)) continue
        // This one wrote the event. Any other that has it is a fork, and so has a choice.
        if (inheritedEventCount <= seq) found.partial = false
      } catch (error) {
        // A log that cannot be read may be the source; one that is too short is not.
        if ((error as { code?: string }).code === 'SESSION_QUERY_EVENT_NOT_FOUND') continue
      }
      found.sources.push(this.ofId(other.id))
    }
    return found
  }
}
