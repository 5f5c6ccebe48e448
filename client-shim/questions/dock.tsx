/** A session's oldest open batch, above its composer. It never takes the focus from someone who is typing. */

import { type ReactElement, useState } from 'react'
import { AnswerForm } from './form.tsx'
import { Icon, NotifyButton } from './parts.tsx'
import { batches } from './state.ts'
import { text } from './text.ts'

export function Dock({ sessionId }: { sessionId: string }): ReactElement | null {
  const words = text.use()
  const [foldedId, setFoldedId] = useState<string>()
  const [batch, ...more] = batches.use().filter((batch) => batch.docked && batch.sessionId === sessionId)
  if (!batch) return null
  const folded = foldedId === batch.id
  return (
    <section className="sx-root sx-q-dock" aria-label={words.dock}>
      <button
        type="button"
        className="sx-q-bar"
        aria-expanded={!folded}
        title={folded ? words.expand : words.collapse}
        onClick={() => setFoldedId(folded ? undefined : batch.id)}
      >
        <Icon name="question" />
        <span className="sx-q-clip">{folded ? batch.questions[0]?.question : words.dock}</span>
        {more.length > 0 && <span className="sx-tag">{words.waiting(more.length)}</span>}
        <Icon name={folded ? 'up' : 'down'} />
      </button>
      {!folded && (
        <AnswerForm key={batch.id} batch={batch}>
          <NotifyButton />
        </AnswerForm>
      )}
    </section>
  )
}
