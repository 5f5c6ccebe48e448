/** How DSH's versions differ, on the host's side. Each difference is found by testing for the feature. */

import type { Agent, Session, SessionEvent } from './agents.ts'
import type { Context, Dispose, Loader } from './cordis.ts'
import type { Agents, SystemPrompt } from './services.ts'

export const isSubagent = (agent: Agent): boolean => agent.session.header.origin === 'subagent'

/** The agents that a person talks to. `agents.roots()` is gone from 0.2.2. */
export const rootAgents = <A extends Agent>(ctx: Context): A[] =>
  (ctx.get<Agents<A>>('agents')?.list() ?? []).filter((agent) => !isSubagent(agent))

interface AuthenticatedRoutes {
  register(route: {
    path: string
    methods: string[]
    requestBody: 'buffered'
    fetch(request: Request): Promise<Response>
  }): Dispose
}

/** From 0.2, DSH serves our routes itself, behind its login. On 0.1 they go on its bare server, and we guard them. */
export function authenticatedRoutes(ctx: Context): AuthenticatedRoutes | undefined {
  const routes = ctx.get<{ fetch?: Partial<AuthenticatedRoutes> }>('connection')?.fetch
  return routes?.register ? (routes as AuthenticatedRoutes) : undefined
}

export const hasLogin = (ctx: Context): boolean => authenticatedRoutes(ctx) !== undefined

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

/** Runs `work` once every plugin has loaded, or failed to. */
export function whenLoaded(ctx: Context, work: () => unknown): void {
  setImmediate(() => Promise.resolve(ctx.get<Loader>('loader')?.await?.()).then(work, work))
}

export interface Patch {
  id?: string
  name?: string
  config?: Record<string, unknown>
  insert?: Patch[]
}

/** Gives a reader of the patches in force, in their order: bundles, the profile's, the home's, then `--patch`. */
export async function followPatches(ctx: Context): Promise<() => Patch[]> {
  const loader = ctx.get<Loader>('loader') as Loader
  const root = [...(loader.entries?.() ?? [])].find(({ options }) => options.id === 'include')
  const applied = (): Patch[] => (root?.options.config?.patches as Patch[] | undefined) ?? []
  const profile = ctx.get('profileContext')
  if (!profile) return applied
  // 0.2 merges them before it applies them, so they are read again for each change.
  const boot = (await loader.import('@deepseek-ai/dsh-app-boot')) as {
    readProfilePatches(bin: string, profile: unknown): Patch[]
  }
  let last: { merged: Patch[]; patches: Patch[] } | undefined
  return () => {
    if (last?.merged !== applied()) last = { merged: applied(), patches: boot.readProfilePatches('dsh', profile) }
    return last.patches
  }
}

/** Where the `web` service looks up which provider serves a tool. */
export interface ProviderSlot {
  /** What DSH itself would find there. */
  own(): string | undefined
  /** Whether the user picked that outside the patches: by a variable, or in another plugin's settings. */
  isPicked(): boolean
}

type Live = { get(): string | undefined }

/** Makes `web` find `serving()` under `key`, such as `searchProvider`, for as long as `ctx` lives. */
export function standIn(ctx: Context, web: object, key: string, serving: () => string | undefined): ProviderSlot {
  const service = web as { config?: Record<string, Live | undefined> } & Record<string, unknown>
  const live = service.config?.[key]
  // From 0.2.1 it is config, read for each call.
  if (typeof live?.get === 'function') {
    const put = (value: Live): void => {
      service.config = { ...service.config, [key]: value }
    }
    const variable = service[`${key}Env`] as string | undefined
    put({ get: serving })
    ctx.effect(() => () => put(live))
    return { own: () => live.get() ?? variable, isPicked: () => live.get() === undefined && variable !== undefined }
  }
  // Before, it is a field. Search plugins assign it as they load, and later when the user tells them to.
  const field = `${key}Id`
  const first = service[field] as string | undefined
  let [own, loaded, picked] = [first, false, false]
  const set = (id?: string): void => {
    // One that steps aside puts back what it found, which was us.
    ;[own, picked] = id === 'sextant' ? [first, false] : [id, loaded]
  }
  whenLoaded(ctx, () => {
    loaded = true
  })
  Object.defineProperty(web, field, { get: serving, set, configurable: true })
  ctx.effect(() => () => Object.defineProperty(web, field, { value: own, writable: true }))
  return { own: () => own, isPicked: () => picked }
}
