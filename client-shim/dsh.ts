/** DSH's page services, and the differences between its versions. */

import type { ComponentType } from 'react'

type Dispose = () => unknown

export interface Context {
  get<Service>(name: string): Service | undefined
  effect(setup: () => Dispose): Dispose
  on?(event: string, listener: () => void): Dispose
}

export interface SlotOptions {
  id?: string
  key?: string
  order?: number
  label?: () => string
}

interface Slots {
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
