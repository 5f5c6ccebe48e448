import type { Command } from './command.ts'

export const doctor: Command = {
  usage: [['doctor [--fix]', 'Check the set-up; --fix mends what is ours']],
  options: { fix: { type: 'boolean' } },
  run({ core, flags }) {
    const findings = core.call('doctor.check', { fix: flags.fix === true })
    const lines = findings.map(({ level, area, message, fix }) => {
      return `${level.padEnd(7)} ${area}: ${message}${fix ? `\n        Fix: ${fix}` : ''}`
    })
    return { json: { findings }, text: lines.join('\n'), failed: findings.some(({ level }) => level === 'error') }
  },
}
