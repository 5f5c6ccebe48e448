/** Controls that look like DSH's own. Their styles are in `kit.css`. */

import { type ButtonHTMLAttributes, createElement, type ReactElement } from 'react'
import { Icon } from './icons.tsx'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  look?: 'primary' | 'plain' | 'quiet'
}

export function Button({ look = 'plain', ...props }: ButtonProps): ReactElement {
  return <button type="button" {...props} className={`sx-button sx-${look}`} />
}

interface SwitchProps {
  label: string
  checked: boolean
  disabled?: boolean
  onChange(checked: boolean): void
}

export function Switch({ label, checked, disabled, onChange }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      className="sx-switch"
      aria-label={label}
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    />
  )
}

interface SelectProps<Value> {
  label: string
  value: Value
  options: [value: Value, text: string][]
  onChange(value: Value): void
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): ReactElement {
  return (
    <span className="sx-select">
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <Icon name="chevron" />
    </span>
  )
}

/** The core's messages are clauses, made to stand within others. A path or a name at the start keeps its case. */
export const sentence = (text: string): string => text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase())

/** A message for people. What it has between backticks, for a terminal, is set as code. */
export function Prose({ text }: { text: string }): ReactElement {
  const pieces = text.split(/`([^`\n]+)`/)
  return (
    <>{pieces.map((piece, key) => (key % 2 ? createElement('code', { key, className: 'sx-code' }, piece) : piece))}</>
  )
}

/** Shows nothing without a `text`. */
export function Problem({ text }: { text: string | null | undefined }): ReactElement | null {
  return text ? (
    <p className="sx-error" role="alert">
      <Prose text={sentence(text)} />
    </p>
  ) : null
}
