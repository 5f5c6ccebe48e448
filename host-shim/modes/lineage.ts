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
  /** A header never changes, and a subagent can outlive the one that started it. */
  private readonly headers = new Map<string, Header>()

  constructor(ctx: Context) {
    this.ctx = ctx
  }

  of(session: Session | undefined): Ancestor[] {
    if (!session) return []
    this.headers.set(session.id, session.header)
    return this.ofId(session.id)
  }

  /** A closed session that has not been seen stands alone. */
  ofId(id: string): Ancestor[] {
    const lineage: Ancestor[] = []
    for (let next: string | undefined = id; next !== undefined && !lineage.some(({ id }) => id === next); ) {
      const header = this.headerOf(next)
      lineage.push({ id: next, origin: header ? originOf(header) : 'new' })
      next = header?.parentSession
    }
    return lineage
  }

  /** Reads the headers of the closed sessions above `session`, such as a subagent that has finished. */
  async learn(session: Session): Promise<void> {
    if (!this.of(session).every(({ id }) => this.headerOf(id))) await this.listSessions()
  }

  private headerOf(id: string): Header | undefined {
    const header = this.headers.get(id) ?? this.ctx.get<Sessions>('sessions')?.get(id)?.header
    if (header) this.headers.set(id, header)
    return header
  }

  private async listSessions(): ReturnType<SessionQuery['listSessions']> {
    const sessions = (await this.ctx.get<SessionQuery>('sessionQuery')?.listSessions()) ?? []
    for (const { header } of sessions) this.headers.set(header.id, header)
    return sessions
  }

  /**
   * Where a fork comes from. If DSH does not say, it is one of the sessions whose log has the last event that the fork
   * copied. Of the closed ones only those that `chose` a mode, or are under one that did, are read.
   */
  async sourcesOf(fork: Session & { inheritedEventCount?: number }, chose: (id: string) => boolean): Promise<Fork> {
    const { id, header } = fork
    if (header.parentSession) return { id, sources: [this.ofId(header.parentSession)], partial: false }

    const logs = this.ctx.get<SessionQuery>('sessionQuery') as SessionQuery
    const seq = (fork.inheritedEventCount ?? 0) - 1
    const copied = await logs.readEvent({ sessionId: id, seq })
    const found: Fork = { id, sources: [], partial: true }
    for (const { header: other, live } of await this.listSessions()) {
      if (other.id === id || other.cwd !== header.cwd) continue
      if (!live && !this.ofId(other.id).some(({ id }) => chose(id))) continue
      try {
        const { target, inheritedEventCount } = await logs.readEvent({ sessionId: other.id, seq })
        if (!isDeepStrictEqual(target, copied.target)) continue
        // This one wrote the event. Any other that has it is a fork, and so has a choice.
        if (inheritedEventCount <= seq) found.partial = false
        // A subagent that only copied it has it from a parent, which is found too.
        else if (other.origin === 'subagent') continue
      } catch (error) {
        // A log that cannot be read may be the source; one that is too short is not.
        if ((error as { code?: string }).code === 'SESSION_QUERY_EVENT_NOT_FOUND') continue
      }
      found.sources.push(this.ofId(other.id))
    }
    return found
  }
}
