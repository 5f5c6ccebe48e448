import { useSyncExternalStore } from 'react'

/** A value that outlasts the components that show it. */
export interface Cell<T> {
  get(): T
  set(value: T): void
  /** In a component: renders again when the value changes. */
  use(): T
}

export function cell<T>(value: T): Cell<T> {
  const listeners = new Set<() => void>()
  const get = (): T => value
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  const set = (next: T): void => {
    value = next
    for (const listener of listeners) listener()
  }
  return { get, set, use: () => useSyncExternalStore(subscribe, get) }
}
