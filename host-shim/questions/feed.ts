/** Tells the page of changes, by holding its request until there is one. */

import type { Context } from '../cordis.ts'
import { hasLogin } from '../dsh.ts'
import type { Host } from '../host.ts'
import { knownSessions } from './services.ts'

/** The state folder's entry that holds the batches, and so the name under which their changes are announced. */
export const FOLDER = 'questions'

/** Below the five minutes after which Firefox and Node's `fetch` give up on a reply. */
const HOLD_MS = 240_000

/** Mounted even while questions are switched off, so that open pages follow the switch and get no errors. */
export function serveQuestionFeed(ctx: Context, host: Host): void {
  const held = new Set<() => void>()
  const wakeAll = (): void => {
    for (const wake of held) wake()
  }
  const gone = new AbortController()
  host.onChange(ctx, FOLDER, wakeAll)
  host.onChange(ctx, 'settings.json', wakeAll)
  ctx.effect(() => () => gone.abort())

  const nextChange = (over: AbortSignal): Promise<void> =>
    new Promise((resolve) => {
      const wake = (): void => {
        held.delete(wake)
        over.removeEventListener('abort', wake)
        // One action changes a batch several times; the page needs only the last.
        setImmediate(resolve)
      }
      held.add(wake)
      over.addEventListener('abort', wake)
    })

  host.router.on(ctx, 'GET questions.watch', async ({ since }, signal) => {
    const expired = new AbortController()
    const timer = setTimeout(() => expired.abort(), HOLD_MS).unref()
    const over = AbortSignal.any([signal, gone.signal, expired.signal])
    try {
      for (;;) {
        const inbox = host.core.call('questions.list', knownSessions(ctx))
        if (inbox.revision !== since || over.aborted) return { ...inbox, login: hasLogin(ctx) }
        await nextChange(over)
      }
    } finally {
      clearTimeout(timer)
    }
  })
}
