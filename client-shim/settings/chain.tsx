/** The engines in order, moved by pointer or keyboard, with a preview that follows every move. */

import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { previewOf, QueryPreview } from '../search/preview.tsx'
import { type Loaded, store } from '../search/store.ts'
import { engineName } from '../search/text.ts'
import { Engine } from './engine.tsx'
import { settingsText } from './text.ts'
import { useRows } from './use-rows.ts'

export function Chain({ loaded }: { loaded: Loaded }): ReactElement {
  const t = settingsText.use()
  const { state } = loaded
  const action = useAction()
  const [isPointedAt, setPointedAt] = useState(false)
  const list = useRef<HTMLOListElement>(null)
  const listening = useRef<AbortController>(undefined)
  const [drag, setDrag] = useState<{ id: string; to: number }>()
  const rows = useRows(state, isPointedAt || drag !== undefined)
  const [query, setQuery] = useState('')
  const [announcement, setAnnouncement] = useState('')
  useEffect(() => () => listening.current?.abort(), [])

  const engines = drag ? rows.with(drag.id, drag.to) : rows.engines
  const previewed = drag || rows.moving ? { ...loaded, state: { ...state, engines } } : loaded
  const placeOf = (id: string): number => rows.engines.findIndex((engine) => engine.id === id)

  const move = (id: string, to: number): void => {
    const order = rows.with(id, to)
    const place = order.findIndex((engine) => engine.id === id)
    // To drop a row where it is shown is a move too, if it is really asked sooner.
    if (place === placeOf(id) && !rows.overtakenBy(id)) return
    setAnnouncement(t.moved(engineName(state, id), place + 1))
    void action.run(() => rows.save(order))
  }

  const onKeyDown = (event: KeyboardEvent, id: string): void => {
    const at = placeOf(id)
    const above = engines.findLastIndex(({ movable }, place) => movable && place < at)
    const below = engines.findIndex(({ movable }, place) => movable && place > at)
    const to = { ArrowUp: above, ArrowDown: below, Home: 0, End: engines.length - 1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    if (to >= 0) move(id, to)
    const handle = event.currentTarget
    requestAnimationFrame(() => handle.scrollIntoView({ block: 'nearest' }))
  }

  // Listens on the window, because an element loses its pointer capture when React moves it.
  const onPointerDown = (down: PointerEvent, id: string): void => {
    if (down.button !== 0) return
    const row = down.currentTarget.parentElement as Element
    let to: number | undefined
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
      if (type === 'pointerup' && to !== undefined) move(id, to)
      setDrag(undefined)
    }
    window.addEventListener('pointermove', follow, { signal })
    for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, finish, { signal })
  }

  return (
    <div className="sx-stack">
      <div className="sx-line">
        <h3 className="sx-fill">{t.engines[0]}</h3>
        <Button
          look="quiet"
          disabled={!state.customised}
          title={t.resetEngines[1]}
          onClick={() => action.run(() => store.post('POST engines', { kind: 'reset' }))}
        >
          {t.resetEngines[0]}
        </Button>
      </div>
      <p className="sx-hint">{t.engines[1]}</p>
      <input
        className="sx-input"
        aria-label={t.tryQuery}
        placeholder={t.tryQuery}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      {/* One line until a query is typed, so that no switch moves the rows below. */}
      <div data-one-line={!query}>
        <QueryPreview loaded={previewed} preview={previewOf(previewed, query)} />
      </div>
      <Problem text={action.error} />
      <ol
        className="sx-chain"
        aria-label={t.engines[0]}
        ref={list}
        onPointerMove={({ pointerType }) => setPointedAt(pointerType === 'mouse')}
        onPointerLeave={() => setPointedAt(false)}
      >
        {engines.map((engine) => (
          <li key={engine.id} data-engine={engine.id} data-dragged={engine.id === drag?.id}>
            <button
              type="button"
              className="sx-handle"
              disabled={!engine.movable}
              aria-label={t.move(engineName(state, engine.id))}
              onKeyDown={(event) => onKeyDown(event, engine.id)}
              onPointerDown={(event) => engine.movable && onPointerDown(event, engine.id)}
            >
              <Icon name="grip" />
            </button>
            <Engine loaded={loaded} engine={engine} overtakes={rows.overtakenBy(engine.id)} />
          </li>
        ))}
      </ol>
      <span className="sx-unseen" role="status">
        {announcement}
      </span>
    </div>
  )
}
