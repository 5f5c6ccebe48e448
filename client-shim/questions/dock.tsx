/** One of a session's batches, above its composer. It never takes the focus from someone who is typing. */

import { type ReactElement, useRef, useState } from 'react'
import type { InboxBatch } from '#types'
import { focusComposer } from '../dsh.ts'
import { Button } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { begin } from './actions.ts'
import { AnswerForm } from './form.tsx'
import { NotifyButton } from './notify.tsx'
import { batches, chosen, countQuestions, drafts, isUndelivered } from './state.ts'
import { text } from './text.ts'
import { Undelivered } from './undelivered.tsx'

/** In a window lower than this, the form would leave nothing of the chat. */
const ROOMY_PX = 520

interface AskingProps {
  batch: InboxBatch
  /** The session's other batches that the dock can show, the next one first. */
  others: InboxBatch[]
}

function Asking({ batch, others }: AskingProps): ReactElement {
  const words = text.use()
  const [folded, setFolded] = useState(innerHeight < ROOMY_PX && chosen.get() !== batch.id)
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
      <div className="sx-q-head">
        <button
          type="button"
          className="sx-q-bar"
          aria-expanded={!folded}
          title={folded ? words.expand : words.collapse}
          onClick={() => setFolded(!folded)}
        >
          <Icon name="question" />
          <span className="sx-q-clip">{folded ? batch.questions[0]?.question : title}</span>
          <Icon name="chevron" />
        </button>
        {others[0] && (
          <Button look="quiet" title={others[0].questions[0]?.question} onClick={() => chosen.set(others[0]?.id)}>
            {words.waiting(countQuestions(others))}
          </Button>
        )}
      </div>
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
  const chosenId = chosen.use()
  const forms = own.filter(({ id, docked }) => docked || drafted[id])
  const batch = forms.find(({ id }) => id === chosenId) ?? forms.find(({ id }) => drafted[id]) ?? forms[0]
  if (batch) {
    const at = forms.indexOf(batch)
    return <Asking key={batch.id} batch={batch} others={[...forms.slice(at + 1), ...forms.slice(0, at)]} />
  }
  // The chat has a row for a question from the tool, which says that its answer is on its way.
  const unread = own.find((it) => isUndelivered(it) && (it.status !== 'onItsWay' || it.origin === 'prose'))
  return unread ? (
    <section className="sx-root sx-q-dock sx-q-unread" aria-label={words.undelivered}>
      <Undelivered key={unread.id} batch={unread} />
    </section>
  ) : null
}
