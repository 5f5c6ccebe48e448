/** DSH's loader, MCP manager and skill registry, as far as packages need them. */

import type { Agent } from '../agents.ts'
import type { Context, Dispose, Loader, Row } from '../cordis.ts'

export const MCP_CLIENT = '@deepseek-ai/dsh-mcp-client'

export interface McpClient {
  apply(ctx: Context, config: object): Promise<void>
}

/** DSH's own manager of servers, in releases after 0.2.1. */
export interface McpManager {
  list(): { name: string }[]
  restart?(name: string): Promise<void>
}

export interface Skill {
  name: string
  description: string
  invocation: { modelInvocable: boolean; userInvocable: boolean }
  source: string
  provider: string
  rank: number
  locator: string
  path: string
  resourceBase: { kind: 'directory'; path: string }
}

export interface SkillProvider {
  name: string
  list(options?: { cwd?: string }): Promise<Skill[]>
  get(skill: Skill, options?: { cwd?: string }): Promise<(Skill & { content: string }) | undefined>
}

export interface Skills {
  registerProvider(create: (control: { invalidate(): void }) => SkillProvider): Dispose
}

/** What DSH gathers a step's prompt and tools for. */
export interface Step {
  agent?: Agent
  signal?: AbortSignal
}

/** The name of the server that a row of the loader runs, if it runs one. */
export const serverOf = ({ options }: Row): string | undefined =>
  options.name === MCP_CLIENT ? String(options.config?.serverName) : undefined

export const serversInRows = (ctx: Context): Set<string> =>
  new Set(Array.from(ctx.get<Loader>('loader')?.entries?.() ?? [], serverOf).filter((name) => name !== undefined))

export const managerOf = (ctx: Context): McpManager | undefined => ctx.get<McpManager>('mcpServers')

/** The profile's folder, as a URL. */
export const profileOf = (ctx: Context): string => (ctx as { baseUrl?: string }).baseUrl ?? ''

/** What runs our CLI, which installing does not put on PATH. DSH's own CLI refuses the desktop app's profile. */
export function commandFor(ctx: Context): string | null {
  const name = decodeURIComponent(/.*\/profiles\/([^/]+)/.exec(profileOf(ctx))?.[1] ?? '')
  if (!name || name === 'desktop') return null
  return `dsh plugin --profile ${/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)} exec dsh-sextant`
}
