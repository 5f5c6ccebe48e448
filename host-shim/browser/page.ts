/** Renders pages in the user's Chrome or Edge, for search and for the reader. */

import type { PageToRender } from '#types'
import type { Net } from '../net/index.ts'
import type { RenderedPage } from './load.ts'

export type { RenderedPage }

type Renderer = (net: Net, page: PageToRender, signal: AbortSignal) => Promise<RenderedPage>

/** A browser is heavy, so each starts only once the one before it has been cleared away. */
function oneAtATime(): Renderer {
  let previous: Promise<unknown> = Promise.resolve()
  return (net, page, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const leaveQueue = (): void => reject(signal.reason)
      signal.addEventListener('abort', leaveQueue)
      previous = previous
        .then(async () => {
          signal.removeEventListener('abort', leaveQueue)
          return (await import('./load.ts')).load(net, page, signal)
        })
        .then(resolve, reject)
    })
}

/** Rejects with the signal's reason, or with a `CoreError`: `BROWSER`, or what `Net.fetch` would give for the page's address. */
export const renderPage: Renderer = oneAtATime()

/** The same in a queue of its own, so that a search never waits for the reader. */
export const renderResults: Renderer = oneAtATime()
