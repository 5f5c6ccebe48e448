import { useState } from 'react'
import type { EngineStatus, SearchState } from '#types'
import { store } from '../search/store.ts'

export interface Rows {
  engines: EngineStatus[]
  /** A move is on its way to the host. */
  moving: boolean
  /** The rows with `id` as near to the place `to` as it can go: beside another that has a place in the order. */
  with(id: string, to: number): EngineStatus[]
  move(id: string, to: number): Promise<void>
}

/**
 * The engines as the list shows them. A new key or a switch can change the order in force, but no row moves from under the
 * pointer for that: the list follows only when the user reorders it, here or elsewhere.
 */
export function useRows(state: SearchState): Rows {
  const { order, moves } = state.settings.search
  const [pending, setPending] = useState(0)
  const [settled, setSettled] = useState(0)
  const basis = JSON.stringify([order, moves, settled])
  const inForce = state.engines.map(({ id }) => id)
  const [shown, setShown] = useState({ basis, ids: inForce })
  if (shown.basis !== basis && pending === 0) setShown({ basis, ids: inForce })

  const engines = state.engines.toSorted((a, b) => shown.ids.indexOf(a.id) - shown.ids.indexOf(b.id))
  const placeOf = (id: string): number => engines.findIndex((engine) => engine.id === id)

  const placed = (id: string, to: number): EngineStatus[] => {
    const from = placeOf(id)
    const passed = to < from ? engines.slice(to, from).toReversed() : engines.slice(from + 1, to + 1)
    const last = passed.findLast(({ movable }) => movable)
    return last ? engines.toSpliced(from, 1).toSpliced(placeOf(last.id), 0, engines[from] as EngineStatus) : engines
  }

  const move = async (engine: string, to: number): Promise<void> => {
    const side = to < placeOf(engine) ? 'before' : 'after'
    setShown({ ...shown, ids: placed(engine, to).map(({ id }) => id) })
    setPending((count) => count + 1)
    try {
      await store.post('POST engines', { kind: 'move', engine, side, other: (engines[to] as EngineStatus).id })
    } finally {
      setPending((count) => count - 1)
      setSettled((count) => count + 1)
    }
  }

  return { engines, moving: pending > 0, with: placed, move }
}
