/** `dsh-sextant search`. */

import type { Attempt } from '#types'
import { Driver } from '../search/driver.ts'
import { type Command, UsageError } from './command.ts'
import { keychain } from './keychain.ts'
import { showSource } from './parse.ts'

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
