/** Which packages need the user's attention. */

import type { PackageView, PluginPage, ServerHealth, ServerView } from '#types'

export type Health = PluginPage['health']

/** Absent while the server is not in use. Two projects may each have a server of one name. */
export const healthOf = (view: PackageView, server: ServerView, health: Health): ServerHealth | undefined =>
  view.state === 'approved' && view.enabled && server.enabled && !server.waiting
    ? (health[`${server.serverName}@${view.id}`] ?? health[server.serverName])
    : undefined

/** What is left out, and the servers that do not run. Warnings are not counted. */
export const troubles = (view: PackageView, health: Health): number =>
  view.notes.length +
  view.problems.filter(({ effect }) => effect !== 'warning').length +
  view.servers.filter((server) => healthOf(view, server, health)?.error).length

export const needsAttention = (view: PackageView, health: Health): boolean =>
  view.state !== 'approved' || view.unreviewed || troubles(view, health) > 0
