/** DSH's loader, skill registry and tool registry, as far as packages need them. */

import type { Context, Dispose, Loader, Row } from '../cordis.ts'

export const MCP_CLIENT = '@deepseek-ai/dsh-mcp-client'

export interface McpClient {
  apply(ctx: Context, config: object): Promise<void>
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

/** The name of the server that a row of the loader runs, if it runs one. */
export const serverOf = ({ options }: Row): string | undefined =>
  options.name === MCP_CLIENT ? String(options.config?.serverName) : undefined

export const serversInRows = (ctx: Context): Set<string | undefined> =>
  new Set(Array.from(ctx.get<Loader>('loader')?.entries?.() ?? [], serverOf))

/** The names of all tools; none on a DSH that does not list them. */
export const toolNames = (ctx: Context): string[] =>
  (ctx.get<{ schemas?(): { name: string }[] }>('tools')?.schemas?.() ?? []).map((tool) => tool.name)

/** The profile's folder, as a URL. */
export const profileOf = (ctx: Context): string => (ctx as { baseUrl?: string }).baseUrl ?? ''
