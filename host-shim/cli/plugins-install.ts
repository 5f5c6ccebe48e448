/** An install in a terminal: its progress, its questions, and the keys that the package needs. */

import { constants } from 'node:os'
import { createInterface } from 'node:readline'
import type { InstallPreview, InstallProgress, InstallRequest, InstallStep, PackageView, PluginChoice } from '#types'
import { messageOf } from '../core.ts'
import type { Message } from '../message.ts'
import { clearLeftovers, commit, drive, nonce, type Pause } from '../plugins/installer.ts'
import { changeKey } from '../plugins/keys.ts'
import { type Invocation, printable, UsageError } from './command.ts'
import { readSecret } from './keys.ts'
import { changeLines, choiceLine, componentsOf, describe, KINDS, quoted, title } from './plugins-text.ts'

export interface Installed extends Omit<InstallPreview, 'said'> {
  /** Where the former folder now is, if it may hold files of the user's. */
  kept: string | null
  said: Message
}

/** The source is a marketplace, and nobody was there to choose from it. */
export interface Unchosen {
  plugins: PluginChoice[]
}

/** On stderr, so that `--json` output stays clean. */
export const show = (text: string): void => console.error(printable(text))

async function ask(question: string): Promise<string> {
  process.stderr.write(printable(question))
  const lines = createInterface({ input: process.stdin })
  const { value } = await lines[Symbol.asyncIterator]().next()
  lines.close()
  if (!process.stdin.isTTY) show('')
  return (value ?? '').trim()
}

const agrees = async (question: string): Promise<boolean> => /^y(es)?$/i.test(await ask(`${question} [y/N] `))

/** Throws unless the next line of input is a yes. */
export async function confirm(question: string): Promise<void> {
  if (!(await agrees(question))) throw new Error('not confirmed, so nothing was changed; --yes confirms')
}

export const isAttended = ({ flags }: Invocation): boolean => Boolean(process.stdin.isTTY) && !flags.yes

/** On a terminal, asks for each value that a package cannot do without. */
export async function askForKeys(invocation: Invocation, { id, servers, options }: PackageView): Promise<void> {
  if (!isAttended(invocation)) return
  const needed = [...servers.flatMap(({ keys }) => keys), ...options].filter(
    ({ required, saved, added }) => required && !saved && !added,
  )
  for (const { name, offered } of new Map(needed.map((key) => [key.name, key])).values()) {
    if (offered && (await agrees(`Give it the ${quoted(name)} of your environment?`))) {
      await changeKey(invocation, { package: id, name, fromEnvironment: true })
    } else {
      const value = await readSecret(`Value for ${quoted(name)} (not shown; Enter skips it): `)
      if (value) await changeKey(invocation, { package: id, name, value })
    }
  }
}

/** Rewrites one line of a terminal. `null` clears it. */
function showProgress(progress: InstallProgress | null): void {
  if (!process.stderr.isTTY) return
  const { activity, done = 0, total } = progress ?? {}
  const amount = activity === 'download' ? `${(done / 1e6).toFixed(1)} MB` : total ? `${done} of ${total} files` : ''
  process.stderr.write(`\r\x1b[K${activity ? `${activity}: ${amount}` : ''}`)
}

/** With `--diff`, what gives the changed lines of a file: of the package `id`, or else of the one being installed. */
export function differ({ core, flags }: Invocation, id?: string): ((file: string) => string) | undefined {
  if (!flags.diff) return undefined
  return (file) => {
    try {
      return core.call('plugins.diff', { package: id, file }).text
    } catch (error) {
      return messageOf(error)
    }
  }
}

/** Switches off what `--without` names, each as `KIND` or `KIND:NAME`. */
function leaveOut({ core, flags }: Invocation, first: InstallPreview): InstallPreview {
  let preview = first
  for (const item of typeof flags.without === 'string' ? flags.without.split(',') : []) {
    const [, word, one] = /^(\w+?)s?(?::(.+))?$/.exec(item.trim()) ?? []
    const kind = KINDS.find((kind) => kind === word)
    if (!kind) throw new UsageError(`--without takes ${KINDS.join(', ')}, each with or without :NAME`)
    for (const name of one ? [one] : componentsOf(first.package)[kind].map(({ name }) => name)) {
      const step = core.call('plugins.switch', { staged: first.package.stamp, [kind]: name, enabled: false })
      if (step?.step === 'review') preview = step.preview
    }
  }
  return preview
}

async function review(invocation: Invocation, first: InstallPreview): Promise<Installed> {
  if (first.said) return { ...first, kept: null, said: first.said }
  const preview = leaveOut(invocation, first)
  const { package: view, replaces, changes, warning, restores } = preview
  const sentences = [...view.consent, ...(warning ? [warning] : [])].map(({ en }) => en)
  show([describe(view), ...changeLines('since it was installed', changes, differ(invocation)), ...sentences].join('\n'))
  if (!invocation.flags.yes)
    await confirm(restores ? 'Restore it?' : replaces ? `Replace ${title(replaces)} with this?` : 'Install it?')
  const { kept, said } = await commit(invocation, view.stamp)
  await askForKeys(invocation, view)
  return { ...preview, kept, said }
}

/** Installs or updates one package. Whatever goes wrong, the previous state remains. */
export async function install(invocation: Invocation, request: InstallRequest): Promise<Installed | Unchosen> {
  const { core, net } = invocation
  const stopping = new AbortController()
  let driving: Promise<unknown> = Promise.resolve()
  const finish = async (): Promise<void> => {
    // Git must have ended before its folder is deleted.
    await driving.catch(() => {})
    core.call('plugins.cancel', null)
    await clearLeftovers(core)
  }
  const interrupted = (signal: NodeJS.Signals): void => {
    stopping.abort()
    void finish().finally(() => process.exit(128 + constants.signals[signal]))
  }
  process.once('SIGINT', interrupted).once('SIGTERM', interrupted)
  const fetching = { core, net, signal: stopping.signal, progress: showProgress, hasTerminal: process.stdin.isTTY }
  const from = (step: InstallStep): Promise<Pause> => {
    const pause = drive(fetching, step).finally(() => showProgress(null))
    driving = pause
    return pause
  }
  try {
    let pause = await from(core.call('plugins.begin', [nonce(), request]))
    while (pause.step === 'choose') {
      if (!isAttended(invocation)) return { plugins: pause.plugins }
      show(pause.plugins.map(choiceLine).join('\n'))
      pause = await from(core.call('plugins.choose', await ask('Which plugin? ')))
    }
    return await review(invocation, pause.preview)
  } finally {
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted)
    // After a signal, its listener ends the process with the status that tells so.
    await (stopping.signal.aborted ? new Promise(() => {}) : finish())
  }
}
