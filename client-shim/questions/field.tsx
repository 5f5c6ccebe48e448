/** One question of a form. It is made of native controls, which bring most of their keyboard behaviour along. */

import { type KeyboardEvent, type ReactElement, useId, useRef } from 'react'
import type { Question, QuestionAnswer } from '#types'
import { Button } from '../kit/controls.tsx'
import { text } from './text.ts'

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }

/** Browsers move between radio buttons with the arrow keys, but not between checkboxes. */
function moveByArrow(event: KeyboardEvent<HTMLInputElement>): void {
  const step = ARROWS[event.key]
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return
  event.preventDefault()
  const boxes = [...(event.currentTarget.closest('fieldset')?.querySelectorAll('input') ?? [])]
  boxes.at((boxes.indexOf(event.currentTarget) + step) % boxes.length)?.focus()
}

interface FieldProps {
  question: Question
  answer: QuestionAnswer
  disabled: boolean
  onChange(answer: QuestionAnswer): void
}

export function Field({ question, answer, disabled, onChange }: FieldProps): ReactElement {
  const words = text.use()
  const group = useId()
  const own = useRef<HTMLTextAreaElement>(null)
  const { options, multiSelect } = question
  const { selected, custom = '' } = answer
  const toggle = (label: string): void => {
    const others = multiSelect ? selected.filter((other) => other !== label) : []
    onChange({ ...answer, selected: selected.includes(label) ? others : [...others, label] })
  }
  const clear = (): void => {
    onChange({ ...answer, selected: [] })
    own.current?.focus()
  }
  const withOptions = selected.length > 0 ? words.remark : words.other
  const prompt = options.length > 0 ? withOptions : words.answer
  return (
    <fieldset className="sx-q-field" disabled={disabled}>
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
            onKeyDown={multiSelect ? moveByArrow : undefined}
          />
          <span>
            {label} {description && <span className="sx-hint">{description}</span>}
          </span>
        </label>
      ))}
      <div className="sx-q-own">
        <textarea
          ref={own}
          className="sx-input"
          rows={1}
          aria-label={prompt}
          placeholder={prompt}
          value={custom}
          onChange={(event) => onChange({ ...answer, custom: event.target.value })}
        />
        {!multiSelect && selected.length > 0 && (
          <Button look="quiet" onClick={clear}>
            {words.clearChoice}
          </Button>
        )}
      </div>
    </fieldset>
  )
}
