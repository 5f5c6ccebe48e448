/** Packages, written for a terminal. */

import type { PackageView, PluginProblem, ServerView } from '#types'

export const title = ({ name, version }: PackageView): string => (version ? `${name} ${version}` : name)

export const problemLine = ({ effect, file, field, message }: PluginProblem): string =>
  `${effect}: ${file}${field ? `, ${field}` : ''}: ${message}`

/** A name from a package, which could otherwise start a line of its own. */
export const quoted = (name: string): string => (/^[\w.-]+$/.test(name) ? name : JSON.stringify(name))

const switched = ({ name, enabled }: { name: string; enabled: boolean }): string =>
  enabled ? quoted(name) : `${quoted(name)} (off)`

const serverLines = (server: ServerView): string[] => [
  `server ${switched(server)} ${server.transport === 'stdio' ? 'runs' : 'connects to'}: ${server.target}`,
  ...server.details.map((detail) => `  ${detail}`),
]

export function status({ state, changed, enabled }: PackageView): string {
  if (state === 'waiting') return changed ? 'waiting: changed since it was approved' : 'waiting for approval'
  return state === 'rejected' ? state : enabled ? 'on' : 'off'
}

/** All that a package would use, under `heading`. */
export function describe(view: PackageView, heading = title(view)): string {
  const lines = [
    view.source ? `from ${view.source}` : `in ${view.folder}`,
    ...(view.skills.length ? [`skills: ${view.skills.map(switched).join(', ')}`] : []),
    ...view.servers.flatMap(serverLines),
    ...view.problems.map(problemLine),
  ]
  return [heading, ...lines.map((line) => `  ${line}`)].join('\n')
}
