/** `dsh-sextant search` and `dsh-sextant parse`. */

import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { Attempt, Source } from '#types'
import { Driver } from '../search/driver.ts'
import { type Command, UsageError } from './command.ts'
import { keychain } from './keychain.ts'

const showSource = ({ title, url, snippet, publishedAt }: Source, at: number): string =>
  [`${at + 1}. ${title}`, url, [publishedAt, snippet].filter(Boolean).join(' · ')].filter(Boolean).join('\n   ')

const showAttempt = ({ engine, role, startMs, durationMs, outcome, rows, reason }: Attempt): string =>
  `${`+${startMs} ms`.padStart(9)}  ${engine.padEnd(11)}${`${durationMs} ms`.padStart(8)}  ${outcome}` +
  `${role === 'turn' ? '' : ` (${role})`}${rows ? `: ${rows} rows` : reason ? `: ${reason}` : ''}`

export const search: Command = {
  usage: [['search QUERY [--engine ID]', 'Search as web_search would, and show each attempt']],
  options: { engine: { type: 'string' } },
  async run({ core, args, flags }) {
    if (args.length === 0) throw new UsageError('search needs a query')
    const driver = new Driver(core, keychain(core))
    // Ending in order lets a browser that is running be cleared away.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => driver.close())
    const request = { query: args.join(' '), engine: flags.engine as string | undefined }
    const answer = await driver.run(request).finally(() => driver.close())
    const { attempts, sources, note, error } = answer
    const verdict = error ? 'Every search engine failed.' : (note ?? (sources.length ? '' : 'No results found.'))
    const parts = [attempts.map(showAttempt).join('\n'), verdict, ...sources.map(showSource)]
    return { json: answer, text: parts.filter(Boolean).join('\n\n'), failed: error !== null }
  },
}

/** One byte more than the core accepts, so that it can refuse a huge file that was never read whole. */
const READ_LIMIT = 5 * 1024 * 1024

export const parse: Command = {
  usage: [['parse --engine ID [--query Q] FILE', "Read an engine's saved reply; FILE may be - for standard input"]],
  options: { engine: { type: 'string' }, query: { type: 'string' } },
  async run({ core, args: [file, ...extra], flags: { engine, query = '' } }) {
    if (!file || extra.length > 0 || !engine) throw new UsageError('parse needs --engine and one file')
    const bytes = await buffer(file === '-' ? process.stdin : createReadStream(file, { end: READ_LIMIT }))
    const parsed = core.enter((core, now) => core.parse(String(engine), String(query), bytes, now))
    const { outcome, doubtful, reason, results } = parsed
    const heading = `${outcome}${doubtful ? ' (doubtful)' : ''}${reason ? `: ${reason}` : ''}`
    return { json: parsed, text: [heading, ...results.map(showSource)].join('\n\n') }
  },
}
