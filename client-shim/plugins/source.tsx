/** Asks where a package is to come from. */

import { type FormEvent, type ReactElement, useState } from 'react'
import type { InstallRequest } from '#types'
import { Button } from '../kit/controls.tsx'
import { text } from './text.ts'

interface SourceProps {
  label: string
  placeholder: string
  submit: string
  busy: boolean
  /** There is a source already, so a branch alone will do. */
  isKnown?: boolean
  onSubmit(request: InstallRequest): void
}

export function SourceForm({ label, placeholder, submit, busy, isKnown, onSubmit }: SourceProps): ReactElement {
  const t = text.use()
  const [source, setSource] = useState('')
  const [ref, setRef] = useState('')
  const isReady = Boolean(source.trim() || (isKnown && ref.trim()))
  const send = (event: FormEvent): void => {
    event.preventDefault()
    if (isReady) onSubmit({ source: source.trim() || undefined, ref: ref.trim() || undefined })
  }
  return (
    <form className="sx-pl-source" onSubmit={send}>
      <input
        className="sx-input"
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        value={source}
        onChange={(event) => setSource(event.target.value)}
      />
      <input
        className="sx-input"
        aria-label={t.ref}
        placeholder={t.ref}
        spellCheck={false}
        value={ref}
        onChange={(event) => setRef(event.target.value)}
      />
      <Button type="submit" look={isKnown ? 'plain' : 'primary'} disabled={!isReady || busy}>
        {submit}
      </Button>
    </form>
  )
}
