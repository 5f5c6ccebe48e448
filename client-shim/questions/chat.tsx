/** Questions and their answers in the chat. */

import type { ReactElement } from 'react'
import type { LoggedBatch } from '#types'
import type { ChatEvent, ChatRow } from '../dsh.ts'
import { Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { Answers } from './answers.tsx'
import { batches } from './state.ts'
import { Status } from './status.tsx'
import { text } from './text.ts'

type Carrier = { sextantBatch?: LoggedBatch | null } | null

/** The host puts the batch beside a tool's result, and into the source of the message that carries its outcome. */
function match({ type, data }: ChatEvent): { id: string; data: LoggedBatch } | undefined {
  const { meta, source } = (data ?? {}) as { meta?: Carrier; source?: Carrier }
  const batch = (type === 'tool/result' && meta?.sextantBatch) || (type === 'user/message' && source?.sextantBatch)
  return batch ? { id: batch.id, data: batch } : undefined
}

function BatchRow({ sessionId, updates }: { sessionId: string; updates: LoggedBatch[] }): ReactElement {
  const words = text.use()
  const logged = updates.at(-1) as LoggedBatch
  // A fork has its parent's log, and none of its batches.
  const live = batches.use().find((batch) => batch.id === logged.id && batch.sessionId === sessionId)
  const { answers } = logged.outcome ? logged : (live ?? logged)
  const status = logged.outcome ?? live?.status
  return (
    <section
      className="sx-root sx-card sx-q-row"
      aria-label={words.count(logged.questions.length)}
      data-replaces-context
    >
      <Icon name="question" />
      <div className="sx-stack">
        <Answers questions={logged.questions} answers={answers} />
        {status && <Status status={status} />}
      </div>
    </section>
  )
}

/** One row for a batch. It starts where the agent asked, and moves to where the agent read the answer. */
export const batchRow: ChatRow<LoggedBatch> = { kind: 'sextant-questions', match, Component: BatchRow }

export const TOOLS = ['ask_interactive_question', 'close_interactive_question'] as const

interface ToolCallProps {
  toolName: (typeof TOOLS)[number]
  block: { isError?: boolean; argsRaw?: string; call?: { argsRaw?: string } }
}

function firstQuestion({ argsRaw, call }: ToolCallProps['block']): string | undefined {
  try {
    const { question } = JSON.parse(call?.argsRaw ?? argsRaw ?? '').questions[0]
    return typeof question === 'string' ? question : undefined
  } catch {
    // The arguments are still arriving, or are not those of a question.
    return undefined
  }
}

/** In place of DSH's line for a tool call, which shows the arguments as JSON. */
export function ToolCall({ toolName, block }: ToolCallProps): ReactElement {
  const words = text.use()
  const title = toolName === 'ask_interactive_question' ? words.asked : words.closedQuestion
  return (
    <div className="sx-root">
      <p className="sx-q-call-line">
        <Icon name="question" size={14} />
        <span className="sx-q-clip">{[title, firstQuestion(block)].filter(Boolean).join(' · ')}</span>
      </p>
      <Problem text={block.isError ? words.callFailed : undefined} />
    </div>
  )
}
