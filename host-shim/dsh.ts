/** How DSH's versions differ, on the host's side. Each difference is found by testing for the feature. */

import type { Agent, Session, SessionEvent } from './agents.ts'
import type { Context } from './cordis.ts'
import type { Agents, SystemPrompt } from './services.ts'

export const isSubagent = (agent: Agent): boolean => agent.session.header.origin === 'subagent'

/** The agents that a person talks to. `agents.roots()` is gone from 0.2.2. */
export const rootAgents = <A extends Agent>(ctx: Context): A[] =>
  (ctx.get<Agents<A>>('agents')?.list() ?? []).filter((agent) => !isSubagent(agent))

/** From 0.2, DSH serves our routes itself, behind its login. */
export const hasLogin = (ctx: Context): boolean => Boolean(ctx.get<{ fetch?: unknown }>('connection')?.fetch)

/** Whether a session's log can be read back: as `events` on 0.1, by a deprecated method on 0.2. */
export const hasLog = (session: Session): boolean => Boolean(session.snapshotEvents ?? session.events)

export const eventsOf = (session: Session): readonly SessionEvent[] =>
  session.snapshotEvents?.() ?? session.events ?? []

/** The event by which DSH says that a stored key has changed, on 0.2 and on 0.1. */
export const KEY_EVENTS = ['credentials/reference-updated', 'credentials/updated']

/** Just after DSH's own guidance on `web_search` and `web_fetch`. */
export const afterWebGuidance = (prompt: SystemPrompt): number =>
  (prompt.getSectionOrder?.('TOOL_WEB_FETCH') ?? 111) + 1

/** Whether DSH's clock plugin, which 0.2 switches on, gives the model the date. */
export const tellsDate = ({ ctx, session }: Agent): boolean =>
  ctx
    .get<{ stateOf?(session: Session, key: string): unknown }>('sessionProjections')
    ?.stateOf?.(session, 'timeContext') !== undefined

/** DSH 0.2 cannot load a log in which a message precedes the system prompt, which its first step writes. */
export const canLogBeforeStep = (session: Session): boolean =>
  !session.snapshotEvents || eventsOf(session).some(({ type }) => type === 'assistant/message')

/** The id of the provider that serves `web_search` now. */
export function searchProvider(ctx: Context): string | undefined {
  const web = ctx.get<{ config?: { searchProvider?: { get?(): string | undefined } }; searchProviderId?: string }>(
    'web',
  )
  return web?.config?.searchProvider?.get?.() ?? web?.searchProviderId
}
