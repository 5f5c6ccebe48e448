/** One of a session's batches, above its composer. It never takes the focus from someone who is typing. */

import { type ReactElement, useRef, useState } from 'react'
import type { InboxBatch } from '#types'
import { focusComposer } from '../dsh.ts'
import { Icon } from '../kit/icons.tsx'
import { begin } from './actions.ts'
import { AnswerForm } from './form.tsx'
import { NotifyButton } from './notify.tsx'
import { batches, countQuestions, drafts, isUndelivered } from './state.ts'
import { text } from './text.ts'
import { Undelivered } from './undelivered.tsx'

function Asking({ batch, waiting }: { batch: InboxBatch; waiting: number }): ReactElement {
  const words = text.use()
  const [folded, setFolded] = useState(false)
  const begun = useRef(false)
  const title = (batch.state === 'open' ? words.dock : words.count)(batch.questions.length)
  const onUse = (): void => {
    if (!begun.current && batch.docked) begin(batch)
    begun.current = true
  }
  const onDone = (): void => {
    const focused = document.activeElement
    if (focused === document.body || focused?.closest('.sx-q-dock')) focusComposer()
  }
  return (
    <section className="sx-root sx-q-dock" aria-label={title} onFocus={onUse} onChange={onUse}>
      <button
        type="button"
        className="sx-q-bar"
        aria-expanded={!folded}
        title={folded ? words.expand : words.collapse}
        onClick={() => setFolded(!folded)}
      >
        <Icon name="question" />
        <span className="sx-q-clip">{folded ? batch.questions[0]?.question : title}</span>
        {waiting > 0 && <span className="sx-tag">{words.waiting(waiting)}</span>}
        <Icon name="chevron" />
      </button>
      {!folded && (
        <AnswerForm batch={batch} onDone={onDone}>
          <NotifyButton />
        </AnswerForm>
      )}
    </section>
  )
}

export function Dock({ sessionId }: { sessionId: string }): ReactElement | null {
  const words = text.use()
  const own = batches.use().filter((batch) => batch.sessionId === sessionId)
  const drafted = drafts.use()
  const batch = own.find(({ id }) => drafted[id]) ?? own.find(({ docked }) => docked)
  if (batch) {
    const others = own.filter((other) => other.docked && other !== batch)
    return <Asking key={batch.id} batch={batch} waiting={countQuestions(others)} />
  }
  // The chat has a row for a question from the tool, which says that its answer is on its way.
  const unread = own.find((it) => isUndelivered(it) && (it.status !== 'onItsWay' || it.origin === 'prose'))
  return unread ? (
    <section className="sx-root sx-q-dock sx-q-unread" aria-label={words.undelivered}>
      <Undelivered key={unread.id} batch={unread} />
    </section>
  ) : null
}
