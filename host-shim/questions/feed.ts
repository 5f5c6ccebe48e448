/** Tells the page of changes to the batches. */

import type { Context } from '../cordis.ts'
import { Feed } from '../feed.ts'
import type { Host } from '../host.ts'
import { knownSessions } from './services.ts'

/** The state folder's entry that holds the batches, and so the name under which their changes are announced. */
export const FOLDER = 'questions'

/** Mounted even while questions are switched off, so that open pages follow the switch and get no errors. */
export function serveQuestionFeed(ctx: Context, host: Host): void {
  const feed = new Feed(ctx, () => host.core.call('questions.list', knownSessions(ctx)))
  for (const file of [FOLDER, 'settings.json']) host.onChange(ctx, file, () => feed.wake())
  host.router.on(ctx, 'GET questions.watch', ({ since }, signal) => feed.after(since, signal))
}
