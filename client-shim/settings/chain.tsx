/** The engines in order, moved by pointer or keyboard, with a preview that follows every move. */

import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { useAction } from '../kit/action.ts'
import { Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { previewOf, QueryPreview } from '../search/preview.tsx'
import { inOrder, type Loaded, store } from '../search/store.ts'
import { engineName } from '../search/text.ts'
import { Engine } from './engine.tsx'
import { settingsText } from './text.ts'

const moved = (order: string[], id: string, to: number): string[] =>
  order.filter((other) => other !== id).toSpliced(to, 0, id)

export function Chain({ loaded }: { loaded: Loaded }): ReactElement {
  const t = settingsText.use()
  const action = useAction()
  const list = useRef<HTMLOListElement>(null)
  const listening = useRef<AbortController>(undefined)
  const [drag, setDrag] = useState<{ id: string; to: number }>()
  const [query, setQuery] = useState('')
  const [announcement, setAnnouncement] = useState('')
  useEffect(() => () => listening.current?.abort(), [])

  const order = loaded.state.engines.map(({ id }) => id)
  const engines = inOrder(loaded.state.engines, drag ? moved(order, drag.id, drag.to) : order)
  const shown = { ...loaded, state: { ...loaded.state, engines } }

  const move = (id: string, to: number): void => {
    if (to < 0 || to >= order.length || order[to] === id) return
    setAnnouncement(t.moved(engineName(loaded.state, id), to + 1, order.length))
    void action.run(() => store.edit({ 'search.order': moved(order, id, to) }))
  }

  const onKeyDown = (event: KeyboardEvent, id: string): void => {
    const at = order.indexOf(id)
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: order.length - 1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    move(id, to)
    const handle = event.currentTarget
    requestAnimationFrame(() => handle.scrollIntoView({ block: 'nearest' }))
  }

  // Listens on the window, because an element loses its pointer capture when React moves it.
  const onPointerDown = (down: PointerEvent, id: string): void => {
    if (down.button !== 0) return
    const row = down.currentTarget.parentElement as Element
    let to = order.indexOf(id)
    listening.current?.abort()
    listening.current = new AbortController()
    const { signal } = listening.current
    const follow = ({ clientY }: { clientY: number }): void => {
      const others = [...(list.current?.children ?? [])].filter((other) => other !== row)
      const boxes = others.map((other) => other.getBoundingClientRect())
      to = boxes.filter(({ top, height }) => top + height / 2 < clientY).length
      setDrag({ id, to })
      row.scrollIntoView({ block: 'nearest' })
    }
    const finish = ({ type }: Event): void => {
      listening.current?.abort()
      if (type === 'pointerup') move(id, to)
      setDrag(undefined)
    }
    window.addEventListener('pointermove', follow, { signal })
    for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, finish, { signal })
  }

  return (
    <div className="sx-stack">
      <h3>{t.engines[0]}</h3>
      <p className="sx-hint">{t.engines[1]}</p>
      <input
        className="sx-input"
        aria-label={t.tryQuery}
        placeholder={t.tryQuery}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <QueryPreview loaded={shown} preview={previewOf(shown, query)} />
      <Problem text={action.error} />
      <ol className="sx-chain" aria-label={t.engines[0]} ref={list}>
        {engines.map((engine) => (
          <li key={engine.id} data-engine={engine.id} data-dragged={engine.id === drag?.id}>
            <Engine
              loaded={loaded}
              engine={engine}
              handle={
                <button
                  type="button"
                  className="sx-handle"
                  aria-label={t.move(engineName(loaded.state, engine.id))}
                  onKeyDown={(event) => onKeyDown(event, engine.id)}
                  onPointerDown={(event) => onPointerDown(event, engine.id)}
                >
                  <Icon name="grip" />
                </button>
              }
            />
          </li>
        ))}
      </ol>
      <span className="sx-unseen" role="status">
        {announcement}
      </span>
    </div>
  )
}
