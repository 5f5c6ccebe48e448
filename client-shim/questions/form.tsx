/** The form of one batch. Once this window has worked on it, it stays in place until the user has seen how it ended. */

import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react'
import type { InboxBatch, QuestionAnswer } from '#types'
import { useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { cancel, dismiss, send, undo } from './actions.ts'
import { Answers, wordsOf } from './answers.tsx'
import { Field } from './field.tsx'
import { drafts, setDraft } from './state.ts'
import { text } from './text.ts'

const isBlank = (answer: QuestionAnswer): boolean => !wordsOf(answer)

/** Says what ended the batch before this window did. */
function Overtaken({ batch }: { batch: InboxBatch }): ReactElement {
  const words = text.use()
  const answered = batch.answers.length > 0
  return (
    <div className="sx-q-notice" role="alert">
      <p className="sx-q-text">{answered ? words.answeredElsewhere : words.status[batch.status]}</p>
      {answered && <Answers {...batch} />}
      <p className="sx-hint">{words.notSent}</p>
    </div>
  )
}

function CopyButton({ answers }: { answers: QuestionAnswer[] }): ReactElement | null {
  const words = text.use()
  const [copied, setCopied] = useState<string>()
  const own = answers.map(wordsOf).filter(Boolean).join('\n\n')
  // Browsers have no clipboard over plain HTTP.
  return own && navigator.clipboard ? (
    <Button look="primary" onClick={() => navigator.clipboard.writeText(own).then(() => setCopied(own))}>
      {copied === own ? words.copied : words.copy}
    </Button>
  ) : null
}

interface FormProps {
  batch: InboxBatch
  /** Further buttons, while the batch is open. */
  children?: ReactNode
  /** The user has sent, cancelled or dismissed it. */
  onDone(): void
}

export function AnswerForm({ batch, children, onDone }: FormProps): ReactElement {
  const words = text.use()
  const { error, run } = useAction()
  const form = useRef<HTMLFormElement>(null)
  const blank: QuestionAnswer[] = batch.questions.map(({ id }) => ({ id, selected: [] }))
  const { answers = blank, phase } = drafts.use()[batch.id] ?? {}
  const overtaken = batch.state !== 'open' && !phase
  const archived = batch.status === 'archived' && !overtaken
  const skipped = answers.filter(isBlank).length
  const finish = (action: typeof send): void => {
    if (!phase) void run(() => action(batch, answers).then(onDone))
  }
  const restore = async (): Promise<void> => {
    await undo(batch)
    requestAnimationFrame(() => form.current?.querySelector<HTMLElement>('input, textarea')?.focus())
  }
  const close = (): void => {
    dismiss(batch)
    onDone()
  }

  /** Enter sends a complete form, and otherwise goes to what is missing. It never skips a question. */
  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>): void => {
    // Safari ends an input method's composition before the key event, and leaves only the code 229 to tell by.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229
    if (event.key !== 'Enter' || event.shiftKey || composing || event.target instanceof HTMLButtonElement) return
    event.preventDefault()
    const missing = event.currentTarget.querySelectorAll('fieldset')[answers.findIndex(isBlank)]
    if (missing) missing.querySelector<HTMLElement>('input, textarea')?.focus()
    else if (!overtaken) finish(send)
  }

  // A button that takes another's place never does harm: a click meant for Cancel or Send may still be coming.
  const actions = (): ReactElement => {
    if (phase === 'cancelled') {
      return (
        <div key="cancelled" className="sx-q-actions sx-q-undo">
          <span role="status">{words.status.cancelled}</span>
          <Button onClick={() => run(restore)}>{words.undo}</Button>
          <Button look="quiet" onClick={close}>
            {words.close}
          </Button>
        </div>
      )
    }
    if (overtaken) {
      return (
        <div key="overtaken" className="sx-q-actions sx-q-overtaken">
          <Button onClick={close}>{words.close}</Button>
          <CopyButton answers={answers} />
        </div>
      )
    }
    const ready = skipped > 0 && skipped < answers.length ? words.sendSome(skipped) : words.send
    return (
      <div key="open" className="sx-q-actions">
        {children}
        <Button look="quiet" aria-busy={phase === 'cancelling'} onClick={() => finish(cancel)}>
          {phase === 'cancelling' ? words.cancelling : words.cancel}
        </Button>
        {!archived && (
          <Button
            look="primary"
            aria-busy={phase === 'sending'}
            disabled={skipped === answers.length}
            onClick={() => finish(send)}
          >
            {phase === 'sending' ? words.sending : ready}
          </Button>
        )}
      </div>
    )
  }

  return (
    <form ref={form} className="sx-q-form" onKeyDown={onKeyDown} onSubmit={(event) => event.preventDefault()}>
      <div className="sx-q-fields">
        {overtaken && <Overtaken batch={batch} />}
        {batch.questions.map((question, at) => (
          <Field
            key={question.id}
            question={question}
            answer={answers[at] as QuestionAnswer}
            disabled={archived || phase === 'cancelled'}
            onChange={(answer) => phase || setDraft(batch.id, { answers: answers.with(at, answer) })}
          />
        ))}
      </div>
      {!overtaken && <Problem text={error} />}
      {actions()}
    </form>
  )
}
