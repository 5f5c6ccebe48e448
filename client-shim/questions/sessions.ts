/** What DSH's page knows of the session that a batch belongs to. */

import { useSyncExternalStore } from 'react'
import { type Context, openSession, unarchiver } from '../dsh.ts'

interface Listing<Snapshot> {
  list?: { getSnapshot(): Snapshot; subscribe(listener: () => void): () => void }
}

type SessionList = Listing<{ byId?: Record<string, { displayTitle?: string } | undefined> }>
type WorkspaceList = Listing<{ items?: { title: string; sessionIds: string[] }[] }>

export interface SessionName {
  session: string | undefined
  workspace: string | undefined
}

export interface SessionDirectory {
  nameOf(sessionId: string): SessionName
  /** In a component: renders again when a name changes. */
  useNameOf(sessionId: string): SessionName
  open(sessionId: string): void
  /** `undefined` where DSH cannot do that. */
  unarchiver(): ((sessionId: string) => Promise<void>) | undefined
}

export function sessionsOf(ctx: Context): SessionDirectory {
  const sessions = (): SessionList['list'] => ctx.get<SessionList>('sessions')?.list
  const workspaces = (): WorkspaceList['list'] => ctx.get<WorkspaceList>('workspaces')?.list
  const subscribe = (listener: () => void): (() => void) => {
    const stops = [sessions(), workspaces()].map((list) => list?.subscribe(listener))
    return () => {
      for (const stop of stops) stop?.()
    }
  }
  const nameOf = (id: string): SessionName => ({
    session: sessions()?.getSnapshot().byId?.[id]?.displayTitle,
    workspace: workspaces()
      ?.getSnapshot()
      .items?.find(({ sessionIds }) => sessionIds.includes(id))?.title,
  })
  return {
    nameOf,
    useNameOf: (id) => ({
      session: useSyncExternalStore(subscribe, () => nameOf(id).session),
      workspace: useSyncExternalStore(subscribe, () => nameOf(id).workspace),
    }),
    open: (id) => openSession(ctx, id),
    unarchiver: () => unarchiver(ctx),
  }
}
