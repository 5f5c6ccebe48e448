/** A removal that can be taken back. The page never holds a key, so it cannot put one back: it waits before it removes. */

import { type ReactElement, useEffect, useRef, useState } from 'react'
import { Button } from './controls.tsx'
import { defineText } from './text.ts'

const UNDO_MS = 8000

const text = defineText(
  { removing: (name: string) => `${name} will be removed in a moment.`, undo: 'Undo' },
  { removing: (name) => `即将移除 ${name}。`, undo: '撤销' },
)

export interface Removal {
  /** Show `UndoRemoval` meanwhile, in place of whatever could save a new value. */
  pending: boolean
  start(): void
  undo(): void
}

/** `remove` runs when the time is up, or sooner if the component goes or the tab is hidden or closed. It shows its own errors. */
export function useRemoval(remove: () => unknown): Removal {
  const [pending, setPending] = useState(false)
  const due = useRef<typeof remove>(undefined)
  useEffect(() => {
    if (!pending) return
    const finish = async (): Promise<void> => {
      const work = due.current
      due.current = undefined
      if (!work) return
      await work()
      setPending(false)
    }
    const timer = setTimeout(finish, UNDO_MS)
    document.addEventListener('visibilitychange', finish)
    return () => {
      clearTimeout(timer)
      document.removeEventListener('visibilitychange', finish)
      void finish()
    }
  }, [pending])
  return {
    pending,
    start() {
      due.current = remove
      setPending(true)
    },
    undo() {
      due.current = undefined
      setPending(false)
    },
  }
}

/** As high as a line with a field, so that nothing below it moves. */
export function UndoRemoval({ name, removal }: { name: string; removal: Removal }): ReactElement {
  const t = text.use()
  return (
    <div className="sx-line sx-undo">
      <span className="sx-hint sx-fill" role="status">
        {t.removing(name)}
      </span>
      <Button autoFocus onClick={removal.undo}>
        {t.undo}
      </Button>
    </div>
  )
}
