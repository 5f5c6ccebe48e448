/** `dsh-sextant doctor`. */

import { findKeys } from '../search/keys.ts'
import type { Command } from './command.ts'
import { keychain } from './keychain.ts'

export const doctor: Command = {
  usage: [['doctor [--fix]', 'Check the set-up; --fix mends what is ours']],
  options: { fix: { type: 'boolean' } },
  async run({ core, flags }) {
    const surroundings = { keys: await findKeys(core, keychain(core), true), selection: null }
    const { findings, state } = core.call('doctor.probe', { surroundings, fix: flags.fix === true })
    const lines = findings.map(({ level, area, message, fix }) => {
      return `${level.padEnd(7)} ${area}: ${message.en}${fix ? `\n        Fix: ${fix.en}` : ''}`
    })
    return {
      json: { findings, state },
      text: lines.join('\n'),
      failed: findings.some(({ level }) => level === 'error'),
    }
  },
}
