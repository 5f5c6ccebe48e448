/** `dsh-sextant engines`. */

import type { EngineStatus } from '#types'
import { findKeys } from '../search/keys.ts'
import { type Command, UsageError } from './command.ts'

function showEngine({ id, leftOut, about }: EngineStatus): string {
  return `${id.padEnd(15)}${(leftOut ? 'off' : 'on').padEnd(5)}${about.en}`
}

export const engines: Command = {
  usage: [
    ['engines', 'List the engines in order, each with its state and why'],
    ['engines reset', 'Go back to the default engines and order; keys and Bing only stay'],
  ],
  async run(invocation) {
    const { core, args } = invocation
    const isReset = args.join(' ') === 'reset'
    if (args.length > 0 && !isReset) throw new UsageError(`engines does not take "${args.join(' ')}"`)
    const keys = await findKeys(invocation)
    if (isReset) core.call('engines.change', { input: { kind: 'reset' }, keys })
    const { engines, audience, halted } = core.call('search.state', { keys, selection: null })
    const text = `${engines.map(showEngine).join('\n')}\n\n${halted?.en ?? `Your queries: ${audience.en}`}`
    return { json: { engines, audience, halted }, text, failed: halted !== null }
  },
}
