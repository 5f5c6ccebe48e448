/** An install in a terminal: its progress, its questions, and the keys that its servers need. */

import { createInterface } from 'node:readline'
import type { InstallPreview, InstallProgress, InstallRequest, PackageView, PluginChoice } from '#types'
import type { Message } from '../message.ts'
import { begin, choose, commit, finish, title, upToDate } from '../plugins/installer.ts'
import { changeKey } from '../plugins/keys.ts'
import { type Invocation, printable } from './command.ts'
import { readSecret } from './keys.ts'
import { changeLines, choiceLine, describe, quoted } from './plugins-text.ts'

export interface Installed extends InstallPreview {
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

/** On a terminal, asks for each value that a package's servers cannot start without. */
export async function askForKeys(invocation: Invocation, { id, servers }: PackageView): Promise<void> {
  if (!isAttended(invocation)) return
  const needed = servers
    .flatMap(({ keys }) => keys)
    .filter(({ required, saved, added }) => required && !saved && !added)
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

async function review(invocation: Invocation, preview: InstallPreview): Promise<Installed> {
  if (preview.upToDate) return { ...preview, kept: null, said: upToDate(preview) }
  const warning = preview.warning ? [preview.warning.en] : []
  show([describe(preview.package), ...changeLines('since it was installed', preview.changes), ...warning].join('\n'))
  if (preview.needsConsent && !invocation.flags.yes) {
    await confirm(preview.replaces ? `Replace ${title(preview.replaces)} with this?` : 'Install it?')
  }
  const { kept, said } = await commit(invocation, preview)
  await askForKeys(invocation, preview.package)
  return { ...preview, kept, said }
}

/** Installs or updates one package. Whatever goes wrong, the previous state remains. */
export async function install(invocation: Invocation, request: InstallRequest): Promise<Installed | Unchosen> {
  const { core, net } = invocation
  const stopping = new AbortController()
  const interrupted = (): void => {
    stopping.abort()
    void finish(core).finally(() => process.exit(130))
  }
  process.once('SIGINT', interrupted)
  const fetching = { core, net, signal: stopping.signal, progress: showProgress, hasTerminal: process.stdin.isTTY }
  try {
    let pause = await begin(fetching, request).finally(() => showProgress(null))
    while (pause.step === 'choose') {
      if (!isAttended(invocation)) return { plugins: pause.plugins }
      show(pause.plugins.map(choiceLine).join('\n'))
      pause = await choose(fetching, await ask('Which plugin? ')).finally(() => showProgress(null))
    }
    return await review(invocation, pause.preview)
  } finally {
    process.off('SIGINT', interrupted)
    if (!stopping.signal.aborted) await finish(core)
  }
}
