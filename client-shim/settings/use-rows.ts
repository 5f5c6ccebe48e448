import { useState } from 'react'
import type { EngineStatus, SearchState } from '#types'
import { store } from '../search/store.ts'

export interface Rows {
  engines: EngineStatus[]
  /** A move is on its way to the host. */
  moving: boolean
  /** The rows with `id` as near to the place `to` as it can go: beside another that has a place in the order. */
  with(id: string, to: number): EngineStatus[]
  /** Saves exactly this order. */
  save(engines: EngineStatus[]): Promise<void>
  /** While the rows are held: the highest row that `id` is really asked before, although it is shown after it. */
  overtakenBy(id: string): EngineStatus | undefined
}

/**
 * The engines as the list shows them. A new key or a switch can change the order in force. While `isHeld`, because the
 * mouse is on the list, no row moves for that; they follow as soon as it leaves.
 */
export function useRows(state: SearchState, isHeld: boolean): Rows {
  const [pending, setPending] = useState(0)
  const inForce = state.engines.map(({ id }) => id)
  const [shown, setShown] = useState(inForce)
  if (!isHeld && pending === 0 && shown.join() !== inForce.join()) setShown(inForce)

  const engines = state.engines.toSorted((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id))
  const placeOf = (id: string): number => engines.findIndex((engine) => engine.id === id)

  const placed = (id: string, to: number): EngineStatus[] => {
    const from = placeOf(id)
    const passed = to < from ? engines.slice(to, from).toReversed() : engines.slice(from + 1, to + 1)
    const last = passed.findLast(({ movable }) => movable)
    return last ? engines.toSpliced(from, 1).toSpliced(placeOf(last.id), 0, engines[from] as EngineStatus) : engines
  }

  const save = async (order: EngineStatus[]): Promise<void> => {
    const ids = order.map(({ id }) => id)
    setShown(ids)
    setPending((count) => count + 1)
    try {
      await store.post('POST engines', { kind: 'order', engines: ids })
    } catch (refusal) {
      setShown(shown)
      throw refusal
    } finally {
      setPending((count) => count - 1)
    }
  }

  const overtakenBy = (id: string): EngineStatus | undefined => {
    const asked = engines.filter(({ leftOut }) => !leftOut)
    const at = asked.findIndex((engine) => engine.id === id)
    if (at < 0 || pending > 0) return undefined
    return asked.slice(0, at).find((above) => inForce.indexOf(above.id) > inForce.indexOf(id))
  }

  return { engines, moving: pending > 0, with: placed, save, overtakenBy }
}
