/** Questions and their answers in the chat. */

import { type ReactElement, type ReactNode, useState } from 'react'
import type { LoggedBatch } from '#types'
import type { ChatEvent, ChatRow } from '../dsh.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { Answers } from './answers.tsx'
import { batches, hasHeard, panel } from './state.ts'
import { Status } from './status.tsx'
import { text } from './text.ts'

type Carrier = { sextantBatch?: LoggedBatch | null } | null

/** The host puts the batch beside a tool's result, and into the source of the message that carries its outcome. */
function match({ type, data }: ChatEvent): { id: string; data: LoggedBatch } | undefined {
  const { meta, source } = (data ?? {}) as { meta?: Carrier; source?: Carrier }
  const batch = (type === 'tool/result' && meta?.sextantBatch) || (type === 'user/message' && source?.sextantBatch)
  return batch ? { id: batch.id, data: batch } : undefined
}

/** Shows only the start of what is long, until the user asks for all. */
function Folding({ children }: { children: ReactNode }): ReactElement {
  const words = text.use()
  const [isWhole, setWhole] = useState(false)
  const [isLong, setLong] = useState(false)
  const measure = (box: HTMLElement | null): void => {
    if (box && !isWhole) setLong(box.scrollHeight > box.clientHeight)
  }
  return (
    <>
      <div ref={measure} className={isWhole ? undefined : 'sx-q-folded'} data-cut={isLong}>
        {children}
      </div>
      {isLong && (
        <Button look="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? words.collapse : words.showAll}
        </Button>
      )}
    </>
  )
}

function BatchRow({ sessionId, updates }: { sessionId: string; updates: LoggedBatch[] }): ReactElement {
  const words = text.use()
  const logged = updates.at(-1) as LoggedBatch
  const live = batches.use().find(({ id }) => id === logged.id)
  const isGone = hasHeard.use() && !live && !logged.outcome
  // A fork has its parent's log, and an answer goes to the parent alone.
  const isInherited = !logged.outcome && live !== undefined && live.sessionId !== sessionId
  const { answers } = logged.outcome ? logged : (live ?? logged)
  const status = logged.outcome ?? (isInherited ? undefined : live?.status)
  return (
    <section
      className="sx-root sx-card sx-q-row"
      aria-label={words.count(logged.questions.length)}
      data-replaces-context
    >
      <Icon name="question" />
      <div className="sx-stack">
        <Folding>
          <Answers questions={logged.questions} answers={answers} />
        </Folding>
        {status && <Status status={status} />}
        {isGone && <p className="sx-hint">{words.gone}</p>}
        {isInherited && <p className="sx-hint">{words.inherited}</p>}
        {isInherited && live.state === 'open' && (
          <Button onClick={() => panel.set({ batchId: live.id })}>{words.answerThere}</Button>
        )}
      </div>
    </section>
  )
}

/** One row for a batch. It starts where the agent asked, and moves to where the agent read the answer. */
export const batchRow: ChatRow<LoggedBatch> = {
  kind: 'sextant-questions',
  match,
  Component: BatchRow,
  speaksForUser: true,
}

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
