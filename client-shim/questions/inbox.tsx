/** The open and undelivered batches of every session: a button in DSH's sidebar, and the panel that it opens. */

import { type CSSProperties, type ReactElement, type RefObject, useEffect, useLayoutEffect, useRef } from 'react'
import type { InboxBatch } from '#types'
import { focusComposer } from '../dsh.ts'
import { useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { AnswerForm } from './form.tsx'
import { NotifyButton } from './notify.tsx'
import type { SessionDirectory } from './sessions.ts'
import { batches, chosen, countQuestions, drafts, isUndelivered, panel } from './state.ts'
import { text } from './text.ts'
import { Undelivered } from './undelivered.tsx'

const PANEL_ID = 'sx-q-inbox'
const BUTTON_ID = 'sx-q-entry'

interface Listed {
  all: InboxBatch[]
  hasForm(batch: InboxBatch): boolean
}

function useListed(): Listed {
  const drafted = drafts.use()
  const hasForm = ({ id, state }: InboxBatch): boolean => state === 'open' || id in drafted
  return { all: batches.use().filter((batch) => hasForm(batch) || isUndelivered(batch)), hasForm }
}

export function InboxButton({ wide }: { wide: boolean }): ReactElement | null {
  const words = text.use()
  const { all } = useListed()
  if (all.length === 0) return null
  const count = countQuestions(all.filter(({ state }) => state === 'open'))
  const rest = all.some(isUndelivered) ? words.undelivered : words.inbox
  const label = count > 0 ? words.count(count) : rest
  return (
    <button
      ref={(button) => button?.setAttribute('popovertarget', PANEL_ID)}
      id={BUTTON_ID}
      type="button"
      className="sx-root sx-q-entry"
      data-wide={wide}
      title={wide ? undefined : label}
      aria-label={label}
    >
      <Icon name="question" size={wide ? 16 : 18} />
      {wide ? <span aria-live="polite">{label}</span> : count > 0 && <span className="sx-q-count">{count}</span>}
    </button>
  )
}

interface RowProps {
  batch: InboxBatch
  sessions: SessionDirectory
  hasForm: boolean
  unfolded: boolean
}

function Row({ batch, sessions, hasForm, unfolded }: RowProps): ReactElement {
  const words = text.use()
  const { error, run } = useAction()
  const bar = useRef<HTMLButtonElement>(null)
  const { sessionId, status, questions } = batch
  const { session = words.untitled, workspace } = sessions.useNameOf(sessionId)
  const unarchive = sessions.unarchiver()
  const archived = status === 'archived'
  const visit = async (): Promise<void> => {
    if (archived) await unarchive?.(sessionId)
    chosen.set(batch.id)
    sessions.open(sessionId)
    panel.set(undefined)
  }
  const opens = status === 'sessionClosed' ? words.openSession : words.goToSession
  const visitButton = (!archived || unarchive) && (
    <Button look={archived || status === 'sessionClosed' ? 'primary' : 'quiet'} onClick={() => run(visit)}>
      {archived ? words.unarchive : opens}
    </Button>
  )
  const heading = (
    <span className="sx-fill">
      <span className="sx-q-clip">{session}</span>
      <span className="sx-q-clip sx-hint">
        {[words.count(questions.length), words.time(batch.createdAt), workspace].filter(Boolean).join(' · ')}
      </span>
      {hasForm && !unfolded && <span className="sx-q-clip sx-q-asked">{questions[0]?.question}</span>}
    </span>
  )
  return (
    <li>
      {hasForm ? (
        <button
          ref={bar}
          type="button"
          className="sx-q-bar"
          aria-expanded={unfolded}
          onClick={() => panel.set({ batchId: unfolded ? '' : batch.id })}
        >
          {heading}
          {archived && <span className="sx-tag">{words.archived}</span>}
          <Icon name="chevron" />
        </button>
      ) : (
        <div className="sx-q-bar">{heading}</div>
      )}
      {archived && (unfolded || !hasForm) && (
        <p className="sx-hint">{unarchive ? words.unarchiveHint : words.cannotUnarchive}</p>
      )}
      {!hasForm && <Undelivered batch={batch}>{visitButton}</Undelivered>}
      {unfolded && batch.context && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <blockquote className="sx-q-context" tabIndex={0}>
          <p>{batch.context}</p>
        </blockquote>
      )}
      {unfolded && (
        <AnswerForm batch={batch} onDone={() => bar.current?.focus()}>
          {visitButton}
        </AnswerForm>
      )}
      <Problem text={error} />
    </li>
  )
}

/** Above the sidebar's button, if that is on the screen. */
function placement(): CSSProperties {
  const { top = 0 } = document.getElementById(BUTTON_ID)?.getBoundingClientRect() ?? {}
  return { '--sx-bottom': `${top > 0 ? innerHeight - top + 6 : 12}px` } as CSSProperties
}

/** The panel grows upwards, which would move the form that is in use. So a new row scrolls within the height that it has. */
function useSteadyHeight(popover: RefObject<HTMLElement>, rows: number, unfolded: string | undefined): void {
  const last = useRef({ rows, unfolded })
  // Read while rendering, when the new row is not yet in the page.
  const height = rows > last.current.rows ? popover.current?.offsetHeight : undefined
  useLayoutEffect(() => {
    const { style } = popover.current as HTMLElement
    if (unfolded !== last.current.unfolded || rows < last.current.rows) style.height = ''
    else if (unfolded && height) style.height = `${height}px`
    last.current = { rows, unfolded }
  })
}

/** A popover, so the browser closes it on Escape and on a click outside, and gives the focus back. */
export function Inbox({ sessions }: { sessions: SessionDirectory }): ReactElement {
  const words = text.use()
  const { all, hasForm } = useListed()
  const open = panel.use()
  const popover = useRef<HTMLElement>(null)
  const isOpen = Boolean(open)
  const isEmpty = all.length === 0
  // The empty id folds every row. When the unfolded batch has gone, the next one takes its place.
  const forms = open?.batchId === '' ? [] : all.filter(hasForm)
  const unfolded = open && (forms.find(({ id }) => id === open.batchId) ?? forms[0])?.id
  useSteadyHeight(popover, all.length, unfolded)

  useLayoutEffect(() => {
    const element = popover.current as HTMLElement
    element.popover = 'auto'
    element.ontoggle = () => panel.set(element.matches(':popover-open') ? (panel.get() ?? {}) : undefined)
    if (isOpen !== element.matches(':popover-open')) element.togglePopover()
  }, [isOpen])

  useEffect(() => {
    if (!isOpen) return
    if (isEmpty) {
      panel.set(undefined)
      focusComposer()
      return
    }
    // An older batch that comes back must not take the place of the one that is being answered.
    if (unfolded) panel.set({ batchId: unfolded })
    // The control that had the focus may have gone with its form.
    const element = popover.current as HTMLElement
    const next = element.querySelector<HTMLElement>('[aria-expanded="true"]') ?? element
    if (!element.contains(document.activeElement)) next.focus()
  }, [isOpen, isEmpty, unfolded])

  return (
    <section
      ref={popover}
      id={PANEL_ID}
      className="sx-root sx-q-inbox"
      aria-label={words.inbox}
      tabIndex={-1}
      style={open && placement()}
      data-open={isOpen}
    >
      {open && (
        <>
          <header>
            <h2>{words.inbox}</h2>
            <NotifyButton />
            <Button look="quiet" aria-label={words.close} onClick={() => panel.set(undefined)}>
              <Icon name="close" />
            </Button>
          </header>
          <ul>
            {all.map((batch) => (
              <Row
                key={batch.id}
                batch={batch}
                sessions={sessions}
                hasForm={hasForm(batch)}
                unfolded={batch.id === unfolded}
              />
            ))}
          </ul>
        </>
      )}
    </section>
  )
}
