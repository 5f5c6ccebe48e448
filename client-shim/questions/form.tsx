/** The form that answers one batch. It is made of native controls, which bring their keyboard behaviour along. */

import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react'
import type { InboxBatch, Question, QuestionAnswer } from '#types'
import { api } from '../kit/api.ts'
import { Button } from '../kit/controls.tsx'
import { useAction } from './parts.tsx'
import { drafts } from './state.ts'
import { text } from './text.ts'

const isBlank = ({ selected, custom }: QuestionAnswer): boolean => selected.length === 0 && !custom?.trim()

interface FieldProps {
  question: Question
  answer: QuestionAnswer
  onChange(answer: QuestionAnswer): void
}

function Field({ question, answer, onChange }: FieldProps): ReactElement {
  const words = text.use()
  const group = useId()
  const { options, multiSelect } = question
  const { selected, custom = '' } = answer
  const toggle = (label: string): void => {
    const others = multiSelect ? selected.filter((other) => other !== label) : []
    onChange({ ...answer, selected: selected.includes(label) ? others : [...others, label] })
  }
  // Starting an answer of one's own takes back a single choice. Choosing afterwards keeps the text, as a remark.
  const write = (typed: string): void =>
    onChange({ ...answer, custom: typed, selected: multiSelect || custom ? selected : [] })
  const prompt = options.length > 0 ? words.other : words.answer
  return (
    <fieldset className="sx-q-field">
      <legend>
        {question.header && <span className="sx-hint">{question.header}</span>}
        <span className="sx-q-text">{question.question}</span>
      </legend>
      {multiSelect && options.length > 0 && <p className="sx-hint">{words.several}</p>}
      {options.map(({ label, description }) => (
        <label key={label} className="sx-q-option">
          <input
            type={multiSelect ? 'checkbox' : 'radio'}
            name={group}
            checked={selected.includes(label)}
            onChange={() => toggle(label)}
          />
          <span>
            {label} {description && <span className="sx-hint">{description}</span>}
          </span>
        </label>
      ))}
      <textarea
        className="sx-input"
        rows={1}
        aria-label={prompt}
        placeholder={prompt}
        value={custom}
        onChange={(event) => write(event.target.value)}
      />
    </fieldset>
  )
}

/** `children` are further buttons. */
export function AnswerForm({ batch, children }: { batch: InboxBatch; children?: ReactNode }): ReactElement {
  const words = text.use()
  const { busy, failure, run } = useAction()
  const batchId = batch.id
  const answers: QuestionAnswer[] = drafts.use()[batchId] ?? batch.questions.map(({ id }) => ({ id, selected: [] }))
  const skipped = answers.filter(isBlank).length
  const send = (): void => run(() => api('POST answer', { batchId, answers }))

  /** Enter sends a complete form, and otherwise goes to what is missing. It never skips a question. */
  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>): void => {
    // Safari ends an input method's composition before the key event, and leaves only the code 229 to tell by.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229
    if (event.key !== 'Enter' || event.shiftKey || composing || event.target instanceof HTMLButtonElement) return
    event.preventDefault()
    const missing = event.currentTarget.querySelectorAll('fieldset')[answers.findIndex(isBlank)]
    if (missing) missing.querySelector<HTMLElement>('input, textarea')?.focus()
    else send()
  }

  return (
    <form className="sx-q-form" onKeyDown={onKeyDown} onSubmit={(event) => event.preventDefault()}>
      <div className="sx-q-fields">
        {batch.questions.map((question, at) => (
          <Field
            key={question.id}
            question={question}
            answer={answers[at] as QuestionAnswer}
            onChange={(answer) => drafts.set({ ...drafts.get(), [batchId]: answers.with(at, answer) })}
          />
        ))}
      </div>
      {failure}
      <div className="sx-q-actions">
        {children}
        <Button look="quiet" onClick={() => run(() => api('POST cancel', { batchId }))}>
          {words.cancel}
        </Button>
        <Button look="primary" aria-busy={busy} disabled={skipped === answers.length} onClick={send}>
          {skipped > 0 && skipped < answers.length ? words.sendSome(skipped) : words.send}
        </Button>
      </div>
    </form>
  )
}
