/** The `dsh-sextant` command. Exits with 0, with 1 when the work failed, and with 2 for a usage error. */

import { parseArgs } from 'node:util'
import { version } from '../../package.json'
import { Core, CoreError, here, messageOf } from '../core.ts'
import { Keys } from '../keys.ts'
import { inEnglish } from '../message.ts'
import { Net } from '../net/index.ts'
import { precompile } from '../wasm.ts'
import { type Command, type Invocation, printable, type Report, UsageError } from './command.ts'

/** Only the command that is run is loaded. */
const commands = new Map<string, () => Promise<Command>>([
  ['search', async () => (await import('./search.ts')).search],
  ['read', async () => (await import('./read.ts')).read],
  ['parse', async () => (await import('./parse.ts')).parse],
  ['engines', async () => (await import('./engines.ts')).engines],
  ['keys', async () => (await import('./keys.ts')).keys],
  ['config', async () => (await import('./config.ts')).config],
  ['plugins', async () => (await import('./plugins.ts')).plugins],
  ['doctor', async () => (await import('./doctor.ts')).doctor],
])

function help(shown: Command[]): Report {
  const usage = shown.flatMap((command) => command.usage)
  const width = Math.max(...usage.map(([synopsis]) => synopsis.length))
  const lines = usage.map(([synopsis, purpose]) => `  ${synopsis.padEnd(width)}  ${purpose}`)
  return {
    json: { usage },
    text: `Usage: dsh-sextant COMMAND [--json] [--profile NAME]\n       dsh-sextant --version\n\n${lines.join('\n')}`,
  }
}

async function run([name = '--help', ...args]: string[]): Promise<Report> {
  if (['--version', '-v', '-V'].includes(name)) return { json: { version }, text: version }
  if (['help', '--help', '-h'].includes(name))
    return help(await Promise.all([...commands.values()].map((load) => load())))
  const [, command] = await Promise.all([precompile(), commands.get(name)?.()])
  if (!command) throw new UsageError(`unknown command "${name}"`)
  const options = {
    ...command.options,
    json: { type: 'boolean' },
    profile: { type: 'string' },
    help: { type: 'boolean' },
  } as const
  // `-site:x` is part of a query, not a run of short options. No argument can hold the NUL that hides it.
  const hidden = args.map((arg) => (/^-site[:：]/i.test(arg) ? `\0${arg}` : arg))
  const { values, positionals } = parseArgs({ args: hidden, options, allowPositionals: true })
  if (values.help) return help([command])
  const core = new Core(here({}), { waitsForLocks: true })
  core.call('profile.adopt', values.profile ?? null)
  core.call('settings.upgradeIfUsed', null)
  const keys = new Keys(core)
  const net = new Net(core, keys)
  const words = positionals.map((arg) => arg.replace('\0', ''))
  try {
    return await command.run({ core, keys, net, args: words, flags: values as Invocation['flags'] })
  } finally {
    net.close()
    core.call('settings.upgradeIfUsed', null)
  }
}

const argv = process.argv.slice(2)
const asJson = argv.includes('--json')
try {
  const { json, text, failed } = await run(argv)
  console.log(asJson ? JSON.stringify(json, inEnglish, 2) : printable(text))
  process.exitCode = failed ? 1 : 0
} catch (error) {
  const usage =
    error instanceof UsageError || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS')
  const code = error instanceof CoreError ? error.code : usage ? 'USAGE' : 'FAILED'
  if (asJson) console.log(JSON.stringify({ error: { code, message: messageOf(error) } }, null, 2))
  else console.error(printable(`dsh-sextant: ${messageOf(error)}${usage ? '\nSee dsh-sextant --help.' : ''}`))
  process.exitCode = usage ? 2 : 1
}
