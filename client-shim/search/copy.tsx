import { type ReactElement, useEffect, useState } from 'react'
import { Button } from '../kit/controls.tsx'
import { searchText } from './text.ts'

const COPIED_MS = 1500

/** A button that copies what `text` gives, and says for a moment how that went. */
export function Copy({ text, label, children }: { text(): string; label?: string; children: string }): ReactElement {
  const t = searchText.use()
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>()
  useEffect(() => {
    if (!outcome) return
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS)
    return () => clearTimeout(timer)
  }, [outcome])
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text())
      setOutcome('copied')
    } catch {
      setOutcome('notCopied')
    }
  }
  return (
    <Button look="quiet" aria-label={outcome ? undefined : label} aria-live="polite" onClick={copy}>
      {outcome ? t[outcome] : children}
    </Button>
  )
}
