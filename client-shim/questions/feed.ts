/**
 * Follows the host's batches through one held request for the whole browser, which allows only six connections to
 * a host. The window that holds a Web Lock makes the request and tells the others. A window takes the lock when it
 * comes into view, so the leader is never asleep while another is in use, and it knows whether any is in view.
 */

import type { InboxNews, QuestionInbox } from '#types'
import { api, routeUrl } from '../kit/api.ts'

const LONGEST_PAUSE_MS = 10_000

const signals = new EventTarget()

/** Ends the pause after a failed request, in whichever window leads: there is reason to think that DSH is back. */
export const resumeFeed = (): void => void signals.dispatchEvent(new Event('resume'))

export const isInView = (): boolean => document.visibilityState === 'visible' && document.hasFocus()

/**
 * The next state after `last`. Browsers keep a second set of connections for requests without credentials, so where
 * nothing asks for any, the held request takes none of the six that DSH's own windows share.
 */
function next(last: InboxNews | undefined, signal: AbortSignal): Promise<InboxNews> {
  const anonymous = last?.login === false && ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname)
  const credentials = anonymous ? 'omit' : 'same-origin'
  return api('GET questions.watch', { since: last?.revision ?? '' }, signal, credentials)
}

let endPause = (): void => {}

const pauseFor = (ms: number): Promise<void> =>
  new Promise((resolve) => {
    endPause = resolve
    setTimeout(resolve, ms)
  })

/** Calls `receive` with each new state of the inbox until `signal` aborts. */
async function watch(receive: (inbox: QuestionInbox) => void, signal: AbortSignal): Promise<void> {
  let last: InboxNews | undefined
  let pause = 1000
  while (!signal.aborted) {
    last = await next(last, signal).catch(() => undefined)
    if (signal.aborted) return
    if (last) receive(last)
    else await pauseFor(pause)
    pause = last ? 1000 : Math.min(pause * 2, LONGEST_PAUSE_MS)
  }
}

/** `receive` is told whether this window leads. Returns what stops it all. */
export function follow(receive: (inbox: QuestionInbox, leads: boolean) => void): () => void {
  const name = new URL(routeUrl('questions'), document.baseURI).href
  const channel = new BroadcastChannel(name)
  let latest: QuestionInbox | undefined
  let attempt = new AbortController()
  let leads = false

  channel.onmessage = ({ data }: MessageEvent<QuestionInbox | 'hello' | 'resume'>) => {
    if (data === 'resume') endPause()
    else if (data !== 'hello') receive(data, false)
    else if (leads && latest) channel.postMessage(latest)
  }
  const resume = (): void => {
    endPause()
    channel.postMessage('resume')
  }
  const publish = (inbox: QuestionInbox): void => {
    latest = inbox
    channel.postMessage(inbox)
    receive(inbox, true)
  }
  const resign = (): void => {
    attempt.abort()
    leads = false
    latest = undefined
  }
  const applyToLead = (steal: boolean): void => {
    resign()
    attempt = new AbortController()
    const { signal } = attempt
    const lead = (): Promise<void> => {
      leads ||= !signal.aborted
      return watch(publish, signal)
    }
    // Web Locks need HTTPS or localhost. Elsewhere the windows that are visible watch for themselves.
    if (!navigator.locks) return void (document.visibilityState === 'visible' && lead())
    navigator.locks.request(name, steal ? { steal } : { signal }, lead).catch((error: Error) => {
      if (error.name === 'AbortError' && !signal.aborted) applyToLead(false)
    })
  }
  const onView = (): void => {
    if (!navigator.locks || (isInView() && !leads)) applyToLead(true)
    else endPause()
  }

  const listening = new AbortController()
  addEventListener('focus', onView, { signal: listening.signal })
  document.addEventListener('visibilitychange', onView, { signal: listening.signal })
  signals.addEventListener('resume', resume, { signal: listening.signal })
  applyToLead(isInView())
  channel.postMessage('hello')
  return () => {
    listening.abort()
    resign()
    channel.close()
  }
}
