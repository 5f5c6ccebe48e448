/** `dsh-sextant plugins`: Agent Plugins packages. */

import type { InstallPreview } from '#types'
import { messageOf } from '../core.ts'
import { type Command, type Invocation, type Report, UsageError } from './command.ts'
import { confirm, install, nonce, show } from './plugins-install.ts'
import { describe, problemLine, quoted, status, title } from './plugins-text.ts'

type Outcome = Report & { json: object }

interface Subcommand {
  /** The least and the most words after its name. */
  words: [number, number]
  flags: string[]
  /** It can change which servers run, so the managed patch must follow. */
  changes?: boolean
  run(invocation: Invocation): Outcome | Promise<Outcome>
}

const options = {
  yes: { type: 'boolean', short: 'y' },
  all: { type: 'boolean' },
  purge: { type: 'boolean' },
  ref: { type: 'string' },
  skill: { type: 'string' },
  server: { type: 'string' },
} as const

const text = (flag: Invocation['flags'][string]): string | undefined => (typeof flag === 'string' ? flag : undefined)

function oneOrAll({ args, flags }: Invocation): string | undefined {
  if (Boolean(flags.all) === args.length > 0) throw new UsageError('name one package, or pass --all')
  return args[0]
}

function installed({ package: view, replaces, upToDate }: InstallPreview): string {
  if (upToDate) return `${title(view)} is up to date.`
  return replaces ? `Updated ${title(replaces)} to ${title(view)}.` : `Installed ${title(view)} in ${view.folder}.`
}

const switchTo = (enabled: boolean): Subcommand => ({
  words: [0, 1],
  flags: ['all', 'skill', 'server'],
  changes: true,
  run(invocation) {
    const { core, flags } = invocation
    const [name, skill, server] = [oneOrAll(invocation), text(flags.skill), text(flags.server)]
    const choice = { package: name, all: flags.all === true, skill, server, enabled }
    core.call('plugins.switch', choice)
    const view = name === undefined ? undefined : core.call('plugins.show', name)
    const part = [skill, server].filter(Boolean).join(' and ')
    const note = view && enabled && status(view) !== 'on' ? ` The package is still ${status(view)}.` : ''
    const what = `${part && `${part} of `}${view?.name ?? 'all packages'}`
    return { json: choice, text: `${enabled ? 'Enabled' : 'Disabled'} ${what}.${note}` }
  },
})

const subcommands: Record<string, Subcommand> = {
  list: {
    words: [0, 0],
    flags: [],
    run({ core }) {
      const list = core.call('plugins.list', null)
      const parts = list.packages.map((view) => describe(view, `${title(view)} (${status(view)})`))
      if (!parts.length) parts.push(`No packages in ${list.stores.join(' or ')}.`)
      return { json: list, text: [...parts, ...list.warnings].join('\n\n') }
    },
  },

  validate: {
    words: [1, 1],
    flags: [],
    run({ core, args: [folder = ''] }) {
      const result = core.call('plugins.validate', folder)
      const names = (names: string[]): string => names.map(quoted).join(', ') || 'none'
      const loads = [`${result.name} loads.`, `skills: ${names(result.skills)}`, `servers: ${names(result.servers)}`]
      const lines = [...(result.rejected ? [] : loads), ...result.problems.map(problemLine)]
      return { json: result, text: lines.join('\n'), failed: result.rejected }
    },
  },

  install: {
    words: [1, 1],
    flags: ['ref'],
    changes: true,
    async run({ core, args: [source], flags }) {
      const preview = await install(core, { source, branch: text(flags.ref) }, flags.yes === true)
      return { json: preview, text: installed(preview) }
    },
  },

  update: {
    words: [0, 2],
    flags: ['all', 'ref'],
    changes: true,
    async run({ core, args: [name, source], flags }) {
      if (name === undefined ? flags.ref : flags.all) throw new UsageError('name one package, or update them all')
      const ours = () => core.call('plugins.list', null).packages.filter((view) => view.source)
      const updates: InstallPreview[] = []
      const failures: string[] = []
      for (const target of name === undefined ? ours() : [{ id: name, name }]) {
        try {
          updates.push(await install(core, { update: target.id, source, branch: text(flags.ref) }, flags.yes === true))
        } catch (error) {
          if (name !== undefined) throw error
          failures.push(`${target.name} was not updated: ${messageOf(error)}`)
        }
      }
      const summary = [...updates.map(installed), ...failures].join('\n') || 'No package was installed from a source.'
      return { json: { updates, failures }, text: summary, failed: failures.length > 0 }
    },
  },

  uninstall: {
    words: [1, 1],
    flags: ['purge'],
    changes: true,
    run({ core, args: [name = ''], flags }) {
      const view = core.call('plugins.uninstall', { nonce: nonce(), package: name, purge: flags.purge === true })
      const done = view.source
        ? `Uninstalled ${title(view)}.`
        : `${title(view)} is no longer approved. Its folder is yours, and was left: ${view.folder}`
      const data = flags.purge || !view.servers.length ? '' : `\nAny data of its servers is kept in ${view.dataFolder}`
      return { json: { package: view }, text: done + data }
    },
  },

  approve: {
    words: [0, 1],
    flags: ['all'],
    changes: true,
    async run(invocation) {
      const { core, flags } = invocation
      const name = oneOrAll(invocation)
      const waiting = () => core.call('plugins.list', null).packages.filter(({ state }) => state === 'waiting')
      const views = name === undefined ? waiting() : [core.call('plugins.show', name)]
      for (const view of views) show(describe(view))
      if (views.length && process.stdin.isTTY && !flags.yes) await confirm('Approve?')
      const seen = views.map(({ id, stamp }) => ({ package: id, stamp }))
      core.call('plugins.approve', seen)
      const approved = views.map((view) => view.name)
      return { json: { approved }, text: approved.length ? `Approved ${approved.join(', ')}.` : 'Nothing is waiting.' }
    },
  },

  enable: switchTo(true),
  disable: switchTo(false),
}

/** Adds the outcome of bringing the managed patch in line. The change itself stands either way. */
function withPatch({ core }: Invocation, outcome: Outcome): Report {
  let { failed } = outcome
  let warnings: string[]
  try {
    warnings = core.call('plugins.syncPatch', null)
  } catch (error) {
    failed = true
    warnings = [`The managed patch is out of date: ${messageOf(error)}`]
  }
  return { json: { ...outcome.json, warnings }, text: [outcome.text, ...warnings].join('\n'), failed }
}

export const plugins: Command = {
  usage: [
    ['plugins list', 'List packages with their skills, servers and problems'],
    ['plugins validate DIR', 'Say what a folder would load; runs nothing'],
    ['plugins install SOURCE[#SUBFOLDER] [--ref REF] [--yes]', 'Install from a folder or a git URL'],
    ['plugins update [NAME [SOURCE]] [--ref REF] [--yes]', 'Fetch one package again, or all'],
    ['plugins uninstall NAME [--purge]', 'Remove a package; --purge deletes its data too'],
    ['plugins approve NAME|--all', 'Let a new or changed package in a store run'],
    ['plugins enable|disable NAME|--all', 'Switch packages on or off'],
    ['plugins enable|disable NAME --skill|--server PART', 'Switch one skill or one server'],
  ],
  options,
  async run({ args: [name = 'list', ...args], ...rest }) {
    if (!Object.hasOwn(subcommands, name)) throw new UsageError(`unknown subcommand "${name}"`)
    const { words, flags, changes, run } = subcommands[name] as Subcommand
    if (args.length < words[0] || args.length > words[1]) {
      throw new UsageError(`plugins ${name} was given too ${args.length < words[0] ? 'few' : 'many'} arguments`)
    }
    const stray = Object.keys(rest.flags).find((flag) => flag in options && flag !== 'yes' && !flags.includes(flag))
    if (stray) throw new UsageError(`plugins ${name} does not take --${stray}`)
    const invocation = { ...rest, args }
    const outcome = await run(invocation)
    return changes ? withPatch(invocation, outcome) : outcome
  },
}
