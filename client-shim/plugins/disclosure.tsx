/** A text that is fetched and shown on request: a skill's, an agent's, or the changed lines of a file. */

import { type ReactElement, useEffect, useState } from 'react'
import { messageOf } from '../kit/action.ts'
import { text } from './text.ts'

interface DisclosureProps {
  /** Says what it shows, beside the `name` of its subject. */
  label: string
  name: string
  open: boolean
  onChange(open: boolean): void
}

/** Its label stays the same when it is open, so that nothing beside it moves. */
export function Disclosure({ label, name, open, onChange }: DisclosureProps): ReactElement {
  return (
    <button
      type="button"
      className="sx-pl-link"
      aria-label={`${label} ${name}`}
      aria-expanded={open}
      onClick={() => onChange(!open)}
    >
      {label}
    </button>
  )
}

const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'place' }

/** `load` is called once; give the element a `key` that changes with the text. */
export function Fetched({ load, isDiff }: { load(): Promise<{ text: string }>; isDiff?: boolean }): ReactElement {
  const [loading] = useState(load)
  const [shown, setShown] = useState<string>()
  useEffect(() => void loading.then(({ text }) => text, messageOf).then(setShown), [loading])
  const line = (line: string, index: number): ReactElement => (
    <span key={index} data-line={LINE_KINDS[line.charAt(0)] ?? 'same'}>
      {`${line}\n`}
    </span>
  )
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <pre className="sx-pl-scroll" tabIndex={0}>
      {shown === undefined ? text.now().loading : isDiff ? shown.trimEnd().split('\n').map(line) : shown}
    </pre>
  )
}
