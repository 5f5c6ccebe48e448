/** The servers that DSH runs itself, whose names ours must leave to them. */

import type { Context, Loader, Row } from '../../cordis.ts'
import { MCP_CLIENT } from '../services.ts'

/** DSH's manager of servers, in releases after 0.2.1, has had both names. Other plugins use both for other things. */
const MANAGER_NAMES = ['mcpManager', 'mcpServers']

interface Manager {
  list(): unknown
  restart(name: string): Promise<void>
}

/** The name of the server that a row of the loader runs, if it runs one. */
export const serverOf = ({ options }: Row): string | undefined =>
  options.name === MCP_CLIENT ? String(options.config?.serverName) : undefined

export const serversInRows = (ctx: Context): Set<string> =>
  new Set(Array.from(ctx.get<Loader>('loader')?.entries?.() ?? [], serverOf).filter((name) => name !== undefined))

function namesIn(service: Partial<Manager> & { probe?: unknown }): string[] {
  if ([service.list, service.restart, service.probe].some((method) => typeof method !== 'function')) return []
  const listed = service.list?.()
  if (listed instanceof Promise) listed.catch(() => {})
  return Array.isArray(listed) ? listed.filter((server) => server?.status).map(({ name }) => name) : []
}

/** By name, what restarts each server of DSH's manager. A service of another shape has none. */
export function managedServers(ctx: Context): Map<string, () => Promise<void>> {
  const servers = new Map<string, () => Promise<void>>()
  for (const serviceName of MANAGER_NAMES) {
    try {
      const manager = ctx.get<Manager>(serviceName)
      if (manager) for (const name of namesIn(manager)) servers.set(name, () => manager.restart(name))
    } catch {
      // Then it is not DSH's manager, and nothing that it does may stop our servers.
    }
  }
  return servers
}
