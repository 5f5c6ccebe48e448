/** Packages, written for a terminal. */

import type {
  ComponentView,
  PackageChanges,
  PackageView,
  PluginChoice,
  PluginKeyView,
  PluginProblem,
  ServerHealth,
  ServerView,
  UnusedPart,
} from '#types'
import { healthLines } from './plugins-servers.ts'

type Health = Record<string, ServerHealth | undefined>

/** The kinds of component, each the name of the flag that switches one. */
export const KINDS = ['skill', 'agent', 'hook', 'shell', 'server', 'setup'] as const
export type Kind = (typeof KINDS)[number]

export const componentsOf = (view: PackageView): Record<Kind, ComponentView[]> => ({
  skill: view.skills,
  agent: view.agents,
  hook: view.hooks,
  shell: view.shell,
  server: view.servers,
  setup: view.setup,
})

export const title = ({ name, version }: PackageView): string => (version ? `${name} ${version}` : name)

const indented = (lines: string[]): string[] => lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`)

export const problemLine = ({ effect, file, field, message }: PluginProblem): string =>
  `${effect}: ${file}${field ? `, ${field}` : ''}: ${message.en}`

/** A name from a package, which could otherwise start a line of its own. */
export const quoted = (name: string): string => (/^[\w.-]+$/.test(name) ? name : JSON.stringify(name))

export function unusedLines(unused: UnusedPart[] = [], names: PackageView['unusedNames'] = {}): string[] {
  const parts = unused.map((kind) => (names[kind] ? `${kind} (${names[kind].join(', ')})` : kind))
  return parts.length ? [`not used: ${parts.join(', ')}`] : []
}

export const choiceLine = ({ name, description, installed }: PluginChoice): string =>
  `  ${quoted(name)}${installed ? ' (installed)' : ''}${description ? `: ${description}` : ''}`

const switched = ({ name, enabled, waiting }: ComponentView): string =>
  quoted(name) + (enabled ? (waiting ? ' (waiting for approval)' : '') : ' (off)')

function keyLine({ name, required, saved, offered }: PluginKeyView): string {
  const state = saved ? 'saved' : `${required ? 'needed' : 'optional'}${offered ? '; your environment has one' : ''}`
  return `key ${quoted(name)}: ${state}`
}

/** Each further line of a command is marked, so that it cannot pass for a line of the review. */
function runLines(view: ComponentView, verb = 'runs', more: string[] = []): string[] {
  const marked = (text: string): string => text.replaceAll('\n', '\n  > ')
  return [
    `${view.kind} ${switched(view)} ${verb}: ${marked(view.target ?? '')}`,
    ...indented([...view.details.map(marked), ...more]),
  ]
}

const serverLines = (server: ServerView, health: ServerHealth | undefined): string[] =>
  runLines(server, server.transport === 'stdio' ? 'runs' : 'connects to', [
    ...server.keys.map(keyLine),
    ...healthLines(health),
  ])

const nameLines = (heading: string, views: ComponentView[]): string[] =>
  views.length ? [`${heading}: ${views.map(switched).join(', ')}`] : []

export function changeLines(
  heading: string,
  changes: PackageChanges | null,
  diffOf?: (file: string) => string,
): string[] {
  if (!changes) return []
  const lines = [
    ...(['added', 'changed', 'removed'] as const).flatMap((kind) =>
      changes[kind].flatMap((path) => [`${kind}: ${path}`, ...indented(diffOf ? [diffOf(path).trimEnd()] : [])]),
    ),
    ...(changes.more ? [`and ${changes.more} more files`] : []),
    ...changes.components.flatMap(({ kind, name, before, after }) => [
      `${kind} ${quoted(name)}`,
      ...indented([`before: ${before ?? '(none)'}`, `now: ${after ?? '(none)'}`]),
    ]),
  ]
  return lines.length ? [`${heading}:`, ...indented(lines)] : []
}

export function status({ state, changed, enabled }: PackageView): string {
  if (state === 'waiting') return changed ? 'waiting: changed since it was approved' : 'waiting for approval'
  return state === 'rejected' ? state : enabled ? 'on' : 'off'
}

/** All that a package would use, under `heading`. */
export function describe(
  view: PackageView,
  heading = title(view),
  health: Health = {},
  diffOf?: (file: string) => string,
): string {
  const healthOf = ({ serverName, enabled }: ServerView): ServerHealth | undefined =>
    status(view) === 'on' && enabled ? (health[`${serverName}@${view.id}`] ?? health[serverName]) : undefined
  const lines = [
    view.source ? `from ${view.source}` : `in ${view.folder}`,
    ...nameLines('skills', view.skills),
    ...nameLines('agents', view.agents),
    ...[...view.hooks, ...view.shell].flatMap((component) => runLines(component)),
    ...view.servers.flatMap((server) => serverLines(server, healthOf(server))),
    ...view.setup.flatMap((step) => runLines(step)),
    ...view.options.map(keyLine),
    ...unusedLines(view.unused, view.unusedNames),
    ...view.notes.map(({ en }) => en),
    ...view.problems.map(problemLine),
    ...changeLines('since it was approved', view.changes, diffOf),
    ...(view.changeNote ? [view.changeNote.en] : []),
  ]
  return [heading, ...indented(lines)].join('\n')
}
