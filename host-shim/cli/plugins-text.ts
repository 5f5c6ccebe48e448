/** Packages, written for a terminal. */

import type {
  PackageChanges,
  PackageView,
  PluginChoice,
  PluginKeyView,
  PluginProblem,
  ServerHealth,
  ServerView,
} from '#types'
import { title } from '../plugins/installer.ts'

type Health = Record<string, ServerHealth | undefined>

const indented = (lines: string[]): string[] => lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`)

export const problemLine = ({ effect, file, field, message }: PluginProblem): string =>
  `${effect}: ${file}${field ? `, ${field}` : ''}: ${message.en}`

/** A name from a package, which could otherwise start a line of its own. */
export const quoted = (name: string): string => (/^[\w.-]+$/.test(name) ? name : JSON.stringify(name))

export const unusedLines = (unused: string[] = []): string[] =>
  unused.length ? [`not used: ${unused.join(', ')}`] : []

export const choiceLine = ({ name, description, installed }: PluginChoice): string =>
  `  ${quoted(name)}${installed ? ' (installed)' : ''}${description ? `: ${description}` : ''}`

const switched = ({ name, enabled }: { name: string; enabled: boolean }): string =>
  enabled ? quoted(name) : `${quoted(name)} (off)`

function keyLine({ name, required, saved, offered }: PluginKeyView): string {
  const state = saved ? 'saved' : `${required ? 'needed' : 'optional'}${offered ? '; your environment has one' : ''}`
  return `key ${quoted(name)}: ${state}`
}

function healthLines({ state, error, log = [] }: ServerHealth): string[] {
  return [
    `${state === 'failed' ? 'failed when DSH last ran it' : state}: ${error?.en}`,
    ...log.map((line) => `| ${line}`),
  ]
}

function serverLines(server: ServerView, health: ServerHealth | undefined): string[] {
  return [
    `server ${switched(server)} ${server.transport === 'stdio' ? 'runs' : 'connects to'}: ${server.target}`,
    ...indented([...server.details, ...server.keys.map(keyLine), ...(health ? healthLines(health) : [])]),
  ]
}

export function changeLines(heading: string, changes: PackageChanges | null): string[] {
  if (!changes) return []
  const lines = [
    ...(['added', 'changed', 'removed'] as const).flatMap((kind) => changes[kind].map((path) => `${kind}: ${path}`)),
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
export function describe(view: PackageView, heading = title(view), health: Health = {}): string {
  const isOn = (server: ServerView): boolean => status(view) === 'on' && server.enabled
  const lines = [
    view.source ? `from ${view.source}` : `in ${view.folder}`,
    ...(view.skills.length ? [`skills: ${view.skills.map(switched).join(', ')}`] : []),
    ...view.servers.flatMap((server) => serverLines(server, isOn(server) ? health[server.serverName] : undefined)),
    ...unusedLines(view.unused),
    ...view.problems.map(problemLine),
    ...changeLines('since it was approved', view.changes),
    ...(view.changeNote ? [view.changeNote.en] : []),
  ]
  return [heading, ...indented(lines)].join('\n')
}
