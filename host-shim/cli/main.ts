/** The `dsh-sextant` command. Exits with 0, with 1 when the work failed, and with 2 for a usage error. */

import { parseArgs } from 'node:util'
import { Core, CoreError, here, messageOf } from '../core.ts'
import { type Command, type Invocation, printable, type Report, UsageError } from './command.ts'
import { doctor } from './doctor.ts'
import { plugins } from './plugins.ts'

const commands = new Map<string, Command>(Object.entries({ plugins, doctor }))

function help(shown: Command[]): Report {
  const usage = shown.flatMap((command) => command.usage)
  const width = Math.max(...usage.map(([synopsis]) => synopsis.length))
  const lines = usage.map(([synopsis, purpose]) => `  ${synopsis.padEnd(width)}  ${purpose}`)
  return { json: { usage }, text: `Usage: dsh-sextant COMMAND [--json]\n\n${lines.join('\n')}` }
}

async function run([name = '--help', ...args]: string[]): Promise<Report> {
  if (['help', '--help', '-h'].includes(name)) return help([...commands.values()])
  const command = commands.get(name)
  if (!command) throw new UsageError(`unknown command "${name}"`)
  const options = { ...command.options, json: { type: 'boolean' }, help: { type: 'boolean' } } as const
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  if (values.help) return help([command])
  return command.run({ core: new Core(here({})), args: positionals, flags: values as Invocation['flags'] })
}

const argv = process.argv.slice(2)
const asJson = argv.includes('--json')
try {
  const { json, text, failed } = await run(argv)
  console.log(asJson ? JSON.stringify(json, null, 2) : printable(text))
  process.exitCode = failed ? 1 : 0
} catch (error) {
  const usage =
    error instanceof UsageError || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS')
  const code = error instanceof CoreError ? error.code : usage ? 'USAGE' : 'FAILED'
  if (asJson) console.log(JSON.stringify({ error: { code, message: messageOf(error) } }, null, 2))
  else console.error(printable(`dsh-sextant: ${messageOf(error)}${usage ? '\nSee dsh-sextant --help.' : ''}`))
  process.exitCode = usage ? 2 : 1
}
