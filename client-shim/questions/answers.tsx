/** Questions with their answers, in words. */

import type { ReactElement } from 'react'
import type { LoggedBatch, QuestionAnswer } from '#types'
import { text } from './text.ts'

/** The choices on one line, and the user's own words under them. Empty for a question that was skipped. */
export const wordsOf = ({ selected, custom }: QuestionAnswer): string =>
  [selected.join(text.now().comma), custom?.trim()].filter(Boolean).join('\n')

export function Answers({ questions, answers }: Pick<LoggedBatch, 'questions' | 'answers'>): ReactElement {
  const words = text.use()
  return (
    <div className="sx-q-answers">
      {questions.map(({ id, question }, at) => {
        const said = answers[at] && wordsOf(answers[at])
        return (
          <div key={id}>
            <p className="sx-q-asked">{question}</p>
            {said && <p className="sx-q-text">{said}</p>}
            {said === '' && <p className="sx-hint">{words.skipped}</p>}
          </div>
        )
      })}
    </div>
  )
}
