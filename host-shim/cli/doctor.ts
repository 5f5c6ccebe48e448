/** `dsh-sextant doctor`. */

import type { Finding } from '#types'
import { deadKeyLock } from '../key-lock.ts'
import { checkPackageKeys } from '../plugins/keys.ts'
import { findKeys } from '../search/keys.ts'
import { checkOnline } from '../search/online.ts'
import { type Command, UsageError } from './command.ts'
import { withDriver } from './search.ts'

const showFinding = ({ level, area, message, fix }: Finding): string =>
  `${level.padEnd(7)} ${area}: ${message.en}${fix ? `\n        Fix: ${fix.en}` : ''}`

export const doctor: Command = {
  usage: [
    ['doctor [--fix]', 'Check the set-up; --fix mends what is ours'],
    ['doctor --online [--billed]', 'Try each engine that is on, for a report that is safe to paste'],
  ],
  options: { fix: { type: 'boolean' }, online: { type: 'boolean' }, billed: { type: 'boolean' } },
  async run(invocation) {
    const { core, net, keys, flags } = invocation
    if (flags.billed && !flags.online) throw new UsageError('--billed goes with --online')
    const surroundings = { keys: await findKeys(invocation), selection: null }
    const fix = flags.fix === true
    // First, since mending anything else may have to change a key.
    const keyLock = deadKeyLock(keys.file, fix)
    const probe = core.call('doctor.probe', { surroundings, proxy: await net.check(), keyLock, fix })
    probe.findings.push(...(await checkPackageKeys(invocation, fix)))
    const failed = probe.findings.some(({ level }) => level === 'error')
    if (!flags.online) return { json: probe, text: probe.findings.map(showFinding).join('\n'), failed }
    const request = { billed: flags.billed === true }
    const report = await withDriver(invocation, (driver) => checkOnline(invocation, driver, request, probe.findings))
    return { json: report, text: report.text.en, failed: failed || !report.works }
  },
}
