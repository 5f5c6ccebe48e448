import type { InboxBatch, QuestionInbox } from '#types'
import { addChatRow, addStyle, type Context, fillSlot } from '../dsh.ts'
import { follow } from '../feed.ts'
import { settleDrafts } from './actions.ts'
import { batchRow, TOOLS, ToolCall } from './chat.tsx'
import { Dock } from './dock.tsx'
import { Inbox, InboxButton } from './inbox.tsx'
import { announce, retract } from './notify.tsx'
import css from './questions.css'
import { sessionsOf } from './sessions.ts'
import { batches, chosen, hasHeard, panel } from './state.ts'

const id = 'sextant-questions'

export function mountQuestions(ctx: Context): void {
  const sessions = sessionsOf(ctx)
  const reveal = (batch: InboxBatch): void => {
    panel.set(batch.docked ? undefined : { batchId: batch.id })
    chosen.set(batch.id)
    sessions.open(batch.sessionId)
  }
  const receive = (inbox: QuestionInbox, leads: boolean): void => {
    batches.set([...inbox.batches, ...inbox.ended].sort((a, b) => a.createdAt - b.createdAt))
    hasHeard.set(true)
    settleDrafts()
    const open = inbox.batches.filter(({ status }) => status === 'open')
    retract(open)
    if (leads) announce(open, sessions, reveal)
  }

  addStyle(ctx, css)
  ctx.effect(() => follow('GET questions.watch', receive))
  ctx.effect(() => () => retract([]))
  fillSlot(ctx, 'conversation.input.dock', { id, order: 15 }, Dock)
  fillSlot(ctx, 'sidebar.footer.action', { id, order: 30 }, InboxButton)
  fillSlot(ctx, 'shell.overlay', { id }, () => <Inbox sessions={sessions} />)
  for (const key of TOOLS) fillSlot(ctx, 'tool.call.toolview', { key }, ToolCall)
  addChatRow(ctx, batchRow)
}
