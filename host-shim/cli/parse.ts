/** `dsh-sextant parse`. */

import type { Source } from '#types'
import { type Command, UsageError } from './command.ts'
import { readInput } from './input.ts'

export const showSource = ({ title, url, snippet, publishedAt }: Source, at: number): string =>
  [`${at + 1}. ${title}`, url, [publishedAt, snippet].filter(Boolean).join(' · ')].filter(Boolean).join('\n   ')

/** More than the core accepts, so that it refuses a huge file without taking all of it in. */
const READ_LIMIT = 6 * 1024 * 1024

export const parse: Command = {
  usage: [['parse --engine ID [--query Q] FILE', "Read an engine's saved reply; FILE may be - for standard input"]],
  options: { engine: { type: 'string' }, query: { type: 'string' } },
  async run({ core, args: [file, ...extra], flags: { engine, query = '' } }) {
    if (!file || extra.length > 0 || !engine) throw new UsageError('parse needs --engine and one file')
    const bytes = await readInput(file, READ_LIMIT)
    const parsed = core.enter((core, now) => core.parse(String(engine), String(query), bytes, now))
    const { outcome, doubtful, reason, results } = parsed
    const heading = `${outcome}${doubtful ? ' (doubtful)' : ''}${reason ? `: ${reason}` : ''}`
    return { json: parsed, text: [heading, ...results.map(showSource)].join('\n\n') }
  },
}
