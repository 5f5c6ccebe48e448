/**
 * Follows something of the host's through one held request for the whole browser, which allows only six connections to
 * a host. The window that holds a Web Lock makes the request and tells the others. A window takes the lock when it
 * comes into view, so the leader is never asleep while another is in use, and it knows whether any is in view.
 */

import type { Routes } from '#types'
import { api, routeUrl } from './kit/api.ts'

/** A route that answers once its `revision` is no longer `since`. */
type Watch = Extract<keyof Routes, `GET ${string}.watch`>
type News<Route extends Watch> = Routes[Route]['output']

const LONGEST_PAUSE_MS = 10_000

const signals = new EventTarget()

/** Ends the pause after a failed request, in whichever window leads: there is reason to think that DSH is back. */
export const resumeFeed = (): void => void signals.dispatchEvent(new Event('resume'))

export const isInView = (): boolean => document.visibilityState === 'visible' && document.hasFocus()

/**
 * The next state after `last`. Browsers keep a second set of connections for requests without credentials, so where
 * nothing asks for any, the held request takes none of the six that DSH's own windows share.
 */
function next(route: Watch, last: News<Watch> | undefined, signal: AbortSignal): Promise<News<Watch>> {
  const anonymous = last?.login === false && ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname)
  const credentials = anonymous ? 'omit' : 'same-origin'
  return api(route, { since: last?.revision ?? '' }, signal, credentials)
}

/** Calls `receive` with each new state until `signal` aborts. */
async function watch<Route extends Watch>(
  route: Route,
  receive: (news: News<Route>) => void,
  pauseFor: (ms: number) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  let last: News<Route> | undefined
  let pause = 1000
  while (!signal.aborted) {
    last = await next(route, last, signal).catch(() => undefined)
    if (signal.aborted) return
    if (last) receive(last)
    else await pauseFor(pause)
    pause = last ? 1000 : Math.min(pause * 2, LONGEST_PAUSE_MS)
  }
}

/** `receive` is told whether this window leads. Returns what stops it all. */
export function follow<Route extends Watch>(
  route: Route,
  receive: (news: News<Route>, leads: boolean) => void,
): () => void {
  const name = new URL(routeUrl(route), document.baseURI).href
  const channel = new BroadcastChannel(name)
  let latest: News<Route> | undefined
  let attempt = new AbortController()
  let leads = false
  let endPause = (): void => {}
  const pauseFor = (ms: number): Promise<void> =>
    new Promise((resolve) => {
      endPause = resolve
      setTimeout(resolve, ms)
    })

  channel.onmessage = ({ data }: MessageEvent<News<Route> | 'hello' | 'resume'>) => {
    if (data === 'resume') endPause()
    else if (data !== 'hello') receive(data, false)
    else if (leads && latest) channel.postMessage(latest)
  }
  const resume = (): void => {
    endPause()
    channel.postMessage('resume')
  }
  const publish = (news: News<Route>): void => {
    latest = news
    channel.postMessage(news)
    receive(news, true)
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
      return watch(route, publish, pauseFor, signal)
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
