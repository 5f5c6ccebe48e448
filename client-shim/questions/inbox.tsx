/** The open and undelivered batches of every session, behind a count that floats over the page. */

import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import type { InboxBatch } from '#types'
import { api } from '../kit/api.ts'
import { Button } from '../kit/controls.tsx'
import { AnswerForm } from './form.tsx'
import { Icon, NotifyButton, useAction } from './parts.tsx'
import { batches, panel } from './state.ts'
import { text } from './text.ts'

type Titles = Record<string, { displayTitle?: string } | undefined>

export interface InboxProps {
  /** From the slot: DSH's list of sessions. */
  useSessions?(select: (list: { byId?: Titles }) => Titles | undefined): Titles | undefined
  goTo(sessionId: string): void
}

const useNoSessions: NonNullable<InboxProps['useSessions']> = () => undefined

function Delivery({ batch, children }: { batch: InboxBatch; children: ReactNode }): ReactElement {
  const words = text.use()
  const { failure, run } = useAction()
  const { id: batchId, state, hitch, answers } = batch
  const onItsWay = state === 'queued' && !hitch
  return (
    <div className="sx-q-form">
      <p className="sx-q-said">
        {answers.flatMap(({ selected, custom }) => [...selected, ...(custom ? [custom] : [])]).join(' · ')}
      </p>
      <p className="sx-hint" role="status">
        {hitch ? words.hitch[hitch] : onItsWay ? words.queued : words.saved}
      </p>
      {failure}
      <div className="sx-q-actions">
        {children}
        {!onItsWay && (
          <Button look="quiet" onClick={() => run(() => api('POST discard', { batchId }))}>
            {words.discard}
          </Button>
        )}
        <Button onClick={() => run(() => api('POST retry', { batchId }))}>{words.retry}</Button>
      </div>
    </div>
  )
}

interface RowProps extends Pick<InboxProps, 'goTo'> {
  batch: InboxBatch
  title: string
  unfolded: boolean
}

function Row({ batch, title, unfolded, goTo }: RowProps): ReactElement {
  const words = text.use()
  const Body = batch.state === 'open' ? AnswerForm : Delivery
  const leave = (): void => {
    panel.set(undefined)
    goTo(batch.sessionId)
  }
  return (
    <li>
      <button
        type="button"
        className="sx-q-bar"
        aria-expanded={unfolded}
        onClick={() => panel.set({ batchId: unfolded ? '' : batch.id })}
      >
        <span className="sx-q-clip">
          <span className="sx-hint">{title}</span>
          {!(unfolded && Body === AnswerForm) && batch.questions[0]?.question}
        </span>
        {Body === Delivery && <span className="sx-tag">{words.undelivered}</span>}
        <Icon name={unfolded ? 'up' : 'down'} />
      </button>
      {unfolded && (
        <Body batch={batch}>
          <Button look="quiet" onClick={leave}>
            {words.goToSession}
          </Button>
        </Body>
      )}
    </li>
  )
}

export function Inbox({ useSessions = useNoSessions, goTo }: InboxProps): ReactElement | null {
  const words = text.use()
  const all = batches.use()
  const open = panel.use()
  const titles = useSessions((list) => list.byId)
  const badge = useRef<HTMLButtonElement>(null)
  const list = useRef<HTMLUListElement>(null)
  // The empty id folds every row. When the unfolded batch has gone, the next open one takes its place.
  const chosen = all.find(({ id }) => id === open?.batchId) ?? all.find(({ state }) => state === 'open') ?? all[0]
  const unfolded = open && open.batchId !== '' ? chosen : undefined

  // The control that had the focus goes with its form; keep the keyboard in the inbox.
  useEffect(() => {
    if (!unfolded || document.activeElement !== document.body) return
    list.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus()
  }, [unfolded])

  if (all.length === 0) return null
  const close = (): void => {
    panel.set(undefined)
    badge.current?.focus()
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && open && !event.nativeEvent.isComposing) close()
  }
  return (
    <section className="sx-root sx-q-inbox" aria-label={words.inbox} onKeyDown={onKeyDown}>
      <button
        ref={badge}
        type="button"
        className="sx-q-badge"
        aria-expanded={Boolean(open)}
        onClick={() => panel.set(open ? undefined : {})}
      >
        <Icon name="question" />
        <span aria-live="polite">{words.inboxCount(all.length)}</span>
      </button>
      {open && (
        <div className="sx-q-panel">
          <header>
            <h2>{words.inbox}</h2>
            <NotifyButton />
            <Button look="quiet" aria-label={words.close} onClick={close}>
              <Icon name="close" />
            </Button>
          </header>
          <ul ref={list}>
            {all.map((batch) => (
              <Row
                key={batch.id}
                batch={batch}
                title={titles?.[batch.sessionId]?.displayTitle ?? words.untitled}
                unfolded={batch === unfolded}
                goTo={goTo}
              />
            ))}
          </ul>
        </div>
      )}
    </section>
  )
}
