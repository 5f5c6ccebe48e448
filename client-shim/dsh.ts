/** DSH's page services, and the differences between its versions. */

import { type ComponentType, createElement } from 'react'

type Dispose = () => unknown

export interface Context {
  get<Service>(name: string): Service | undefined
  inject(names: string[], setup: (ctx: Context) => void): unknown
  effect(setup: () => Dispose): Dispose
  on?(event: string, listener: () => void): Dispose
}

export interface SlotOptions {
  id?: string
  key?: string
  order?: number
  label?: () => string
}

interface ShellStore {
  create?(): { actions?: { openSection?(id: string): void } }
}

interface Slots {
  entries?(name: string): { store?: ShellStore }[]
  inject(name: string, setup: () => Dispose): Dispose
  register<Props>(options: SlotOptions & { name: string }, component: ComponentType<Props>): Dispose
}

/** Renders `component` in a slot. On a host without that slot, nothing happens. */
export function fillSlot<Props>(
  ctx: Context,
  name: string,
  options: SlotOptions,
  component: ComponentType<Props>,
): Dispose {
  const slots = ctx.get<Slots>('slots')
  return slots?.inject(name, () => slots.register({ name, ...options }, component)) ?? (() => {})
}

/** Keeps what `fallback` adds only until the slot `name` turns out to exist, which DSH may declare at any time. */
export function unlessSlot(ctx: Context, name: string, fallback: () => Dispose): void {
  let exists = false
  let remove: Dispose | undefined
  ctx.get<Slots>('slots')?.inject(name, () => {
    exists = true
    remove?.()
    remove = undefined
    return () => {}
  })
  if (!exists) remove = fallback()
}

/** Opens DSH's settings at a section. DSH has no service for that, and 0.1 has no way at all. */
export function sectionOpener(ctx: Context): ((id: string) => void) | undefined {
  const [shell] = ctx.get<Slots>('slots')?.entries?.('sidebar.settings') ?? []
  return shell?.store?.create?.().actions?.openSection
}

export function addStyle(ctx: Context, css: string): void {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: css })
    document.head.append(style)
    return () => style.remove()
  })
}

export function openSession(ctx: Context, sessionId: string): void {
  const workspace = ctx.get<{ openSession?(id: string): void }>('uiWorkspace')
  if (workspace?.openSession) workspace.openSession(sessionId)
  else ctx.get<{ open(id: string): void }>('sessions')?.open(sessionId)
}

interface SessionList {
  list?: { getSnapshot(): { byId?: Record<string, { blank?: boolean } | undefined> } }
}

/** Whether a session has had no turn yet. */
export const isBlank = (ctx: Context, sessionId: string): boolean =>
  ctx.get<SessionList>('sessions')?.list?.getSnapshot().byId?.[sessionId]?.blank === true

/** Takes a session out of the archive. DSH 0.1 cannot. */
export function unarchiver(ctx: Context): ((sessionId: string) => Promise<void>) | undefined {
  const workspace = ctx.get<{ unarchiveSession?(id: string): Promise<void> }>('uiWorkspace')
  return workspace?.unarchiveSession?.bind(workspace)
}

/** The composer is a rich editor from 0.2, and a text area before. */
export const focusComposer = (): void =>
  document
    .querySelector<HTMLElement>('[data-composer-seat] :is([contenteditable="true"], textarea:not(.sx-input))')
    ?.focus()

export interface ChatEvent {
  type: string
  seq: number
  data: unknown
}

export interface ChatRow<Data> {
  /** Starts with `sextant-`. */
  kind: string
  /** Events with the same `id` make one row, which stands where the last of them does. */
  match(event: ChatEvent): { id: string; data: Data } | undefined
  /** Its message stands for the user's own, so DSH keeps what the agent said before it in view, as for a steer. */
  speaksForUser?: boolean
  /** `updates` holds the data of the row's loaded events, oldest first. */
  Component: ComponentType<{ sessionId: string; updates: Data[]; turnEnded: boolean }>
}

interface ChatMatch {
  event: ChatEvent
  location: { turn?: { status: string } }
}
interface ChatDefinitions {
  register(definition: object): Dispose
}
interface ChatNodeProps<Data> {
  sessionId: string
  node: { data: Data[]; location: ChatMatch['location'] }
}

/** Draws events of the session's log as rows of the chat, so that they are there in every window and after a reload. */
export function addChatRow<Data>(ctx: Context, { kind, match, speaksForUser, Component }: ChatRow<Data>): void {
  const definition = {
    kind,
    target: 'chat',
    // With no `start`, DSH keeps no state, and a row is drawn whichever of its events are loaded.
    match(event: ChatEvent) {
      const found = match(event)
      return found ? { id: found.id, role: 'update', exclusive: event.type === 'user/message' } : null
    },
    buildViewNode({ key, id, matches }: { key: string; id: string; matches: ChatMatch[] }) {
      const { event, location } = matches.at(-1) as ChatMatch
      const data = matches.map(({ event }) => match(event)?.data)
      // `groupTree` keeps the row out of the fold of a finished turn.
      return {
        key,
        kind,
        id,
        target: 'chat',
        anchorSeq: event.seq + 0.01,
        location,
        visibility: 'visible',
        groupTree: speaksForUser && event.type === 'user/message' ? 'input' : 'turn',
        data,
      }
    },
  }
  const services: Record<string, (ctx: Context) => ChatDefinitions | undefined> = {
    uiConversation: (ctx) => ctx.get<{ events: ChatDefinitions }>('uiConversation')?.events,
    conversationEvents: (ctx) => ctx.get('conversationEvents'),
  }
  for (const [name, definitions] of Object.entries(services)) {
    ctx.inject([name], (ctx) => void definitions(ctx)?.register(definition))
  }
  fillSlot(ctx, 'conversation.chat.node', { key: kind }, ({ sessionId, node }: ChatNodeProps<Data>) =>
    createElement(Component, { sessionId, updates: node.data, turnEnded: node.location.turn?.status === 'closed' }),
  )
}
