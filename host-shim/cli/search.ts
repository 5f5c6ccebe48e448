/** `dsh-sextant search`. */

import type { Attempt, PageRead } from '#types'
import { Pages } from '../reader/pages.ts'
import { Driver, type World } from '../search/driver.ts'
import { type Command, UsageError } from './command.ts'
import { showSource } from './parse.ts'

/** Ending in order, on a signal too, lets a browser that is running be cleared away. */
export async function withDriver<T>(world: World, work: (driver: Driver) => Promise<T>): Promise<T> {
  const pages = new Pages(world.core, world.net)
  const driver = new Driver(world, pages)
  const close = (): void => {
    driver.close()
    pages.close()
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close)
  return work(driver).finally(close)
}

/** What is wrong with the proxy is said once, and not beside every engine. */
function showAttempt(attempt: Attempt, at: number, all: Attempt[]): string {
  const { engine, role, startMs, durationMs, outcome, rows, removed, reason } = attempt
  const isRepeat = outcome === 'proxy' && all.findIndex((other) => other.outcome === 'proxy') < at
  const detail = rows ? `${rows} rows${removed ? `, ${removed} filtered out` : ''}` : !isRepeat && reason?.en
  const times = `${`+${startMs} ms`.padStart(9)}  ${engine.padEnd(13)}${`${durationMs} ms`.padStart(9)}`
  return `${times}  ${outcome}${role === 'turn' ? '' : ` (${role})`}${detail ? `: ${detail}` : ''}`
}

const showRead = ({ url, durationMs, outcome, reason }: PageRead): string =>
  `${'read'.padStart(9)}  ${url}  ${durationMs} ms  ${reason?.en ?? outcome}`

export const search: Command = {
  usage: [['search QUERY [--engine ID]', 'Search as web_search would, and show each attempt']],
  options: { engine: { type: 'string' } },
  async run(invocation) {
    const { args, flags } = invocation
    if (args.length === 0) throw new UsageError('search needs a query')
    const request = { query: args.join(' '), engine: flags.engine as string | undefined }
    const answer = await withDriver(invocation, (driver) => driver.run(request, undefined, { evenIfOff: true }))
    const { attempts, reads, sources, note, error } = answer
    const verdict = error ? 'Every search engine failed.' : (note?.en ?? (sources.length ? '' : 'No results found.'))
    const timeline = [...attempts.map(showAttempt), ...reads.map(showRead)]
    const parts = [timeline.join('\n'), verdict, ...sources.map(showSource)]
    return { json: answer, text: parts.filter(Boolean).join('\n\n'), failed: error !== null }
  },
}
