/** Which sessions a session descends from. */

import type { Ancestor } from '#types'
import type { Session } from '../agents.ts'
import type { Context } from '../cordis.ts'

interface Sessions {
  get(id: string): Session | undefined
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
      const { parentSession, origin } = session.header as Session['header'] & { origin?: string }
      lineage = [
        { id: session.id, subagent: origin === 'subagent' },
        ...(parentSession ? this.ofId(parentSession) : []),
      ]
      this.known.set(session, lineage)
    }
    return lineage
  }

  /** A session that is not open stands alone. */
  ofId(id: string): Ancestor[] {
    const session = this.ctx.get<Sessions>('sessions')?.get(id)
    return session ? this.of(session) : [{ id, subagent: false }]
  }
}
