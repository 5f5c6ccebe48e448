/** DSH's agents, sessions and messages, as far as they are the same on every version. */

import type { Context } from './cordis.ts'

export interface Message {
  id: string
  role: string
  content: { type: string; text?: string }[]
  source: { kind: string; form?: string; summary?: string }
}

export interface SessionEvent {
  type: string
  data: unknown
}

export interface Session {
  id: string
  header: { parentSession?: string; cwd?: string; origin?: string; isSeeded?: boolean }
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
}

export interface Agent {
  id: string
  ctx: Context
  session: Session
}

/** What `agent/pre-step` is told, and what it answers. */
export interface Step<Stepping extends Agent> {
  agent: Stepping
  messages: Message[]
  step: number
  signal: AbortSignal
}

export type StepDecision = { kind: 'enter'; messages: Message[] } | { kind: 'reject' }

export const textOf = (message: Pick<Message, 'content'>): string =>
  message.content.flatMap((block) => (block.type === 'text' && block.text ? [block.text] : [])).join('\n')

/** A message from Sextant to the model, shown in the chat as one row with `summary` (120 characters at most). */
export const notice = (id: string, summary: string, text: string): Message => ({
  id,
  role: 'user',
  content: [{ type: 'text', text }],
  source: { kind: 'sextant', form: 'notice', summary },
})
