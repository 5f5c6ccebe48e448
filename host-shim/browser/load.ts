/** Loads one page in a browser of its own, and waits for its text. */

import { setTimeout as sleep } from 'node:timers/promises'
import type { PageSample, PageToRender } from '#types'
import { type Core, CoreError } from '../core.ts'
import { say } from '../message.ts'
import { reasonOf } from '../net/failures.ts'
import type { Net } from '../net/index.ts'
import { type Gate, openGate } from './gate.ts'
import { browserError, withBrowser } from './process.ts'
import { snapshot, TEXT_LENGTH } from './scripts.ts'
import { Tab } from './tab.ts'

export interface RenderedPage {
  /** Where it ended, with its fragment. */
  url: string
  html: string
  status: number
  /** If not, it was still changing or loading when its time was up. */
  isSettled: boolean
}

/** The one name that the browser can resolve. Every other host fails, IP addresses included. */
const GATE_HOST = 'gate.invalid'
const SAMPLE_EVERY_MS = 100
/** For the copy of a page that has used all its time. */
const GRACE_MS = 3000

const notLoaded = (why: string): CoreError => browserError(say('browser.not_loaded', { why }))

/** The gate knows the cause better than the browser does. */
function loadFailure(gate: Gate, url: string, browserSays = url.slice(0, 100)): CoreError {
  const failure = gate.failureOf(url)
  return failure instanceof CoreError ? failure : notLoaded(failure ? reasonOf(failure) : browserSays)
}

/** Resolves to whether the text settled before `deadline`. */
async function settle(core: Core, tab: Tab, gate: Gate, deadline: number): Promise<boolean> {
  const samples: PageSample[] = []
  for (; performance.now() < deadline; await sleep(SAMPLE_EVERY_MS)) {
    const { unreachableUrl } = await tab.frame()
    if (unreachableUrl) throw loadFailure(gate, unreachableUrl, tab.navigation.error)
    // Between two documents there is no text.
    const textLength = await tab.evaluate<number>(TEXT_LENGTH).catch(() => 0)
    samples.push({ atMs: Math.round(performance.now()), textLength, isLoading: tab.wasLoading() })
    if (core.call('browser.isSettled', samples)) return true
  }
  return false
}

async function read(core: Core, tab: Tab, gate: Gate, page: PageToRender, deadline: number): Promise<RenderedPage> {
  const error = await tab.navigate(page.url)
  if (error) throw loadFailure(gate, tab.navigation.url, error)
  const isSettled = await settle(core, tab, gate, deadline)
  const { html, status } = await tab.evaluate<{ html: string | null; status: number }>(snapshot(page.maxBytes))
  const { url, urlFragment = '' } = await tab.frame()
  if (!/^https?:/.test(url)) throw notLoaded(url.slice(0, 100))
  if (html === null) throw browserError(say('browser.too_large', { megabytes: Math.round(page.maxBytes / 2 ** 20) }))
  return { url: url + urlFragment, html: html.toWellFormed(), status, isSettled }
}

export async function load(net: Net, page: PageToRender, signal: AbortSignal): Promise<RenderedPage> {
  signal.throwIfAborted()
  const run = new AbortController()
  const cancel = (): void => run.abort(signal.reason)
  signal.addEventListener('abort', cancel)
  const deadline = performance.now() + page.limitMs
  const giveUpMs = page.limitMs + GRACE_MS
  const late = (): void => run.abort(browserError(say('browser.late', { seconds: Math.round(giveUpMs / 1000) })))
  const timer = setTimeout(late, giveUpMs)
  try {
    const gate = await openGate(net, page, run.signal)
    const rules = `--host-resolver-rules=MAP ${GATE_HOST} 127.0.0.1:${gate.port}, MAP * ~NOTFOUND`
    return await withBrowser({ ...page, args: [...page.args, rules] }, run, async (devTools) => {
      devTools.on('Inspector.targetCrashed', () => run.abort(browserError(say('browser.crashed'))))
      return read(net.core, await Tab.open(devTools, `socks5://${GATE_HOST}:${gate.port}`), gate, page, deadline)
    })
  } catch (error) {
    signal.throwIfAborted()
    throw error instanceof CoreError ? error : notLoaded(reasonOf(error))
  } finally {
    run.abort()
    clearTimeout(timer)
    signal.removeEventListener('abort', cancel)
  }
}
