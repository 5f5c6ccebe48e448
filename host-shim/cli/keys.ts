/** `dsh-sextant keys`. A key is never an argument, which the shell's history and the process list would keep. */

import { createInterface } from 'node:readline/promises'
import { changeAccess, findKeys } from '../search/keys.ts'
import { type Command, UsageError } from './command.ts'
import { readInput } from './input.ts'

const MAX_INPUT_BYTES = 128 * 1024

let piped: Promise<string[]> | undefined

/** The lines of standard input that have not been taken yet. */
function pipedLines(): Promise<string[]> {
  piped ??= readInput('-', MAX_INPUT_BYTES).then((bytes) => new TextDecoder().decode(bytes).split(/\r?\n/))
  return piped
}

/** One line: typed unseen on a terminal, else the next of standard input. Blank if there is none. */
export async function readSecret(prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return (await pipedLines()).shift()?.trim() ?? ''
  process.stderr.write(prompt)
  // With no output, nothing that is typed is shown.
  const terminal = createInterface({ input: process.stdin, terminal: true })
  for await (const line of terminal) {
    terminal.close()
    process.stderr.write('\n')
    return line.trim()
  }
  return ''
}

/** Several keys may be piped in, one a line. */
async function readKeys(engine: string): Promise<string> {
  const lines = process.stdin.isTTY ? [await readSecret(`Key for ${engine} (not shown): `)] : await pipedLines()
  const keys = lines.filter((line) => line.trim()).join(',')
  if (!keys) throw new UsageError('no key was given')
  return keys
}

export const keys: Command = {
  usage: [
    ['keys set ENGINE', 'Save a key from a prompt or standard input, and switch its engine on'],
    ['keys unset ENGINE', 'Remove a saved key'],
  ],
  async run(invocation) {
    const [action, typed, ...rest] = invocation.args
    if ((action !== 'set' && action !== 'unset') || !typed)
      throw new UsageError('keys needs set or unset, and an engine')
    if (rest.length > 0) throw new UsageError('give the key at the prompt or on standard input, not as an argument')
    const engine = typed.toLowerCase()
    const value = action === 'set' ? await readKeys(engine) : null
    await changeAccess(invocation, { key: { engine, value } })
    const { engines } = invocation.core.call('search.state', { keys: await findKeys(invocation), selection: null })
    const status = engines.find(({ id }) => id === engine)
    return { json: status, text: `${value === null ? 'Removed' : 'Saved'}. ${engine}: ${status?.about.en}` }
  },
}
