/** `dsh-sextant plugins`: other agents' plugins. */

import { CoreError, messageOf } from '../core.ts'
import { uninstall } from '../plugins/installer.ts'
import { changeKey, loadKeys } from '../plugins/keys.ts'
import { type Command, type Invocation, type Report, UsageError } from './command.ts'
import { readSecret } from './keys.ts'
import { askForKeys, confirm, differ, type Installed, install, isAttended, show } from './plugins-install.ts'
import { serverSubcommands, serverUsage } from './plugins-servers.ts'
import { choiceLine, describe, KINDS, problemLine, quoted, status, title, unusedLines } from './plugins-text.ts'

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
  plugin: { type: 'string' },
  'from-env': { type: 'boolean' },
  skill: { type: 'string' },
  agent: { type: 'string' },
  hook: { type: 'string' },
  shell: { type: 'string' },
  server: { type: 'string' },
  setup: { type: 'string' },
  without: { type: 'string' },
  diff: { type: 'boolean' },
  restore: { type: 'boolean' },
} as const

const text = (flag: Invocation['flags'][string]): string | undefined => (typeof flag === 'string' ? flag : undefined)

function oneOrAll({ args, flags }: Invocation): string | undefined {
  if (Boolean(flags.all) === args.length > 0) throw new UsageError('name one package, or pass --all')
  return args[0]
}

const switchTo = (enabled: boolean): Subcommand => ({
  words: [0, 1],
  flags: ['all', ...KINDS],
  changes: true,
  run(invocation) {
    const { core, flags } = invocation
    const name = oneOrAll(invocation)
    const named = Object.fromEntries(KINDS.map((kind) => [kind, text(flags[kind])]))
    const choice = { package: name, all: flags.all === true, ...named, enabled }
    core.call('plugins.switch', choice)
    const view = name === undefined ? undefined : core.call('plugins.show', name)
    const part = Object.values(named).filter(Boolean).join(' and ')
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
      const parts = list.packages.map((view) => describe(view, `${title(view)} (${status(view)})`, list.health))
      if (!parts.length) parts.push(`No packages in ${list.stores.join(' or ')}.`)
      return { json: list, text: [...parts, ...list.warnings.map(({ en }) => en)].join('\n\n') }
    },
  },

  show: {
    words: [1, 1],
    flags: ['skill', 'agent', 'diff'],
    run(invocation) {
      const {
        core,
        args: [name = ''],
        flags,
      } = invocation
      const [skill, agent] = [text(flags.skill), text(flags.agent)]
      if ((skill ?? agent) !== undefined) {
        const file = core.call('plugins.skillText', { package: name, skill, agent })
        return { json: file, text: file.text }
      }
      const [view, { health }] = [core.call('plugins.show', name), core.call('plugins.list', null)]
      return {
        json: { package: view },
        text: describe(view, `${title(view)} (${status(view)})`, health, differ(invocation, view.id)),
      }
    },
  },

  validate: {
    words: [1, 1],
    flags: [],
    run({ core, args: [folder = ''] }) {
      const result = core.call('plugins.validate', folder)
      const names = (names: string[]): string => names.map(quoted).join(', ') || 'none'
      const loads = [`${result.name} loads.`, `skills: ${names(result.skills)}`, `servers: ${names(result.servers)}`]
      const others = (['agents', 'hooks', 'shell', 'setup', 'dependencies'] as const).flatMap((kind) =>
        result[kind] ? [`${kind}: ${names(result[kind])}`] : [],
      )
      const listed = result.plugins ? [`its marketplace lists: ${names(result.plugins)}`] : []
      const lines = [
        ...(result.rejected ? [] : [...loads, ...others]),
        ...unusedLines(result.unused),
        ...listed,
        ...result.problems.map(problemLine),
      ]
      return { json: result, text: lines.join('\n'), failed: result.rejected }
    },
  },

  install: {
    words: [1, 1],
    flags: ['ref', 'plugin', 'without', 'diff'],
    changes: true,
    async run(invocation) {
      const { args, flags } = invocation
      const result = await install(invocation, { source: args[0], ref: text(flags.ref), plugin: text(flags.plugin) })
      if ('said' in result) return { json: result, text: result.said.en }
      const lines = ['This is a marketplace. Name one of its plugins with --plugin:', ...result.plugins.map(choiceLine)]
      return { json: result, text: lines.join('\n'), failed: true }
    },
  },

  update: {
    words: [0, 2],
    flags: ['all', 'ref', 'plugin', 'without', 'diff', 'restore'],
    changes: true,
    async run(invocation) {
      const { core, args, flags } = invocation
      const [name, source, ref, plugin] = [args[0], args[1], text(flags.ref), text(flags.plugin)]
      if (name === undefined ? ref || plugin || flags.restore : flags.all)
        throw new UsageError('name one package, or update them all')
      const ours = () => core.call('plugins.list', null).packages.filter((view) => view.source)
      const updates: Installed[] = []
      const failures: string[] = []
      for (const target of name === undefined ? ours() : [{ id: name, name }]) {
        try {
          // An update has the name of its plugin, so the core offers no choice.
          updates.push(
            (await install(invocation, {
              update: target.id,
              source,
              ref,
              plugin,
              restore: flags.restore === true,
            })) as Installed,
          )
        } catch (error) {
          if (name !== undefined) throw error
          failures.push(`${target.name} was not updated: ${messageOf(error)}`)
        }
      }
      const summary = [...updates.map(({ said }) => said.en), ...failures].join('\n')
      return {
        json: { updates, failures },
        text: summary || 'No package was installed from a source.',
        failed: failures.length > 0,
      }
    },
  },

  uninstall: {
    words: [1, 1],
    flags: ['purge'],
    changes: true,
    async run(invocation) {
      const { args, flags } = invocation
      const remove = async (confirmed: boolean) =>
        uninstall(invocation, { package: args[0] ?? '', purge: flags.purge === true, confirmed })
      const {
        package: view,
        kept,
        said,
      } = await remove(flags.yes === true).catch(async (error) => {
        if (!(error instanceof CoreError && error.code === 'EDITED')) throw error
        show(error.message)
        await confirm('Remove it?')
        return remove(true)
      })
      const data =
        flags.purge || !(view.servers.length + view.hooks.length)
          ? ''
          : `\nAny data of its servers and hooks is kept in ${view.dataFolder}`
      return { json: { package: view, kept }, text: said.en + data }
    },
  },

  key: {
    words: [3, 3],
    flags: ['server', 'from-env'],
    changes: true,
    async run(invocation) {
      const { args, flags } = invocation
      const [action, owner = '', name = ''] = args
      if (action !== 'set' && action !== 'unset') throw new UsageError('plugins key needs set or unset')
      const key = { package: owner, server: text(flags.server), name }
      const fromEnvironment = action === 'set' && flags['from-env'] === true
      const value =
        action === 'set' && !fromEnvironment ? await readSecret(`Value for ${quoted(name)} (not shown): `) : undefined
      await changeKey(invocation, { ...key, value, fromEnvironment })
      return {
        json: { ...key, saved: action === 'set' },
        text: `${action === 'set' ? 'Saved' : 'Removed'} ${name} for ${owner}.`,
      }
    },
  },

  approve: {
    words: [0, 1],
    flags: ['all', 'diff'],
    changes: true,
    async run(invocation) {
      const { core } = invocation
      const name = oneOrAll(invocation)
      const waiting = () =>
        core.call('plugins.list', null).packages.filter(({ state, unreviewed }) => state === 'waiting' || unreviewed)
      const views = name === undefined ? waiting() : [core.call('plugins.show', name)]
      for (const view of views)
        show(
          [describe(view, title(view), {}, differ(invocation, view.id)), ...view.consent.map(({ en }) => en)].join(
            '\n',
          ),
        )
      if (views.length && isAttended(invocation)) await confirm('Approve?')
      const seen = views.map(({ id, stamp }) => ({ package: id, stamp }))
      core.call('plugins.approve', seen)
      for (const view of views) await askForKeys(invocation, view)
      const approved = views.map((view) => view.name)
      return { json: { approved }, text: approved.length ? `Approved ${approved.join(', ')}.` : 'Nothing is waiting.' }
    },
  },

  ...serverSubcommands,

  enable: switchTo(true),
  disable: switchTo(false),
}

/** Adds the outcome of bringing the managed patch in line. The change itself stands either way. */
function withPatch({ core }: Invocation, outcome: Outcome): Report {
  let { failed } = outcome
  let warnings: string[]
  try {
    warnings = core.call('plugins.syncPatch', null).map(({ en }) => en)
  } catch (error) {
    failed = true
    warnings = [`The managed patch is out of date: ${messageOf(error)}`]
  }
  return { json: { ...outcome.json, warnings }, text: [outcome.text, ...warnings].join('\n'), failed }
}

export const plugins: Command = {
  usage: [
    ['plugins list', 'List packages with their components and problems'],
    ['plugins show NAME [--skill|--agent PART] [--diff]', "One package, or a skill's or an agent's text"],
    ['plugins validate DIR', 'Say what a folder would load; runs nothing'],
    [
      'plugins install SOURCE [--plugin NAME] [--ref REF] [--without KINDS] [--yes]',
      'Install from owner/repo, a URL, a .zip or a folder',
    ],
    ['plugins update [NAME [SOURCE]] [--ref REF] [--diff] [--restore] [--yes]', 'Fetch one package again, or all'],
    ['plugins uninstall NAME [--purge] [--yes]', 'Remove a package; --purge deletes its data too'],
    ['plugins key set|unset NAME KEY [--server S] [--from-env]', 'Give a package an option, a variable or a header'],
    ...serverUsage,
    ['plugins approve NAME|--all [--diff]', 'Let a new or changed package in a store run'],
    ['plugins enable|disable NAME|--all', 'Switch packages on or off'],
    ['plugins enable|disable NAME --KIND PART', `Switch one component: ${KINDS.join(', ')}`],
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
    await loadKeys(invocation)
    const outcome = await run(invocation)
    return changes ? withPatch(invocation, outcome) : outcome
  },
}
