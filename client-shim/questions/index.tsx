import type { InboxBatch, QuestionInbox } from '#types'
import { addStyle, type Context, fillSlot, openSession } from '../dsh.ts'
import { Dock } from './dock.tsx'
import { follow } from './feed.ts'
import { Inbox, type InboxProps } from './inbox.tsx'
import { announce, retract } from './notify.ts'
import css from './questions.css'
import { batches, panel } from './state.ts'

export function mountQuestions(ctx: Context): void {
  const goTo = (sessionId: string): void => openSession(ctx, sessionId)
  const reveal = ({ id, sessionId, docked }: InboxBatch): void => {
    panel.set(docked ? undefined : { batchId: id })
    goTo(sessionId)
  }
  const receive = (inbox: QuestionInbox, leads: boolean): void => {
    const open = inbox.batches.filter(({ state }) => state === 'open')
    batches.set(inbox.batches)
    // Or the next question would find the inbox open.
    if (inbox.batches.length === 0) panel.set(undefined)
    retract(open)
    if (leads) announce(open, reveal)
  }

  addStyle(ctx, css)
  ctx.effect(() => follow(receive))
  ctx.effect(() => () => retract([]))
  fillSlot(ctx, 'conversation.input.dock', { id: 'sextant-questions', order: 15 }, Dock)
  fillSlot(ctx, 'shell.overlay', { id: 'sextant-questions' }, (props: Omit<InboxProps, 'goTo'>) => (
    <Inbox {...props} goTo={goTo} />
  ))
}
