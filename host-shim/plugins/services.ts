/** DSH's skill registry and profile, as far as packages need them. */

import type { Agent } from '../agents.ts'
import type { Context, Dispose } from '../cordis.ts'

export const MCP_CLIENT = '@deepseek-ai/dsh-mcp-client'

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

/** The profile's folder, as a URL. */
export const profileOf = (ctx: Context): string => (ctx as { baseUrl?: string }).baseUrl ?? ''

/** What runs our CLI, which installing does not put on PATH. DSH's own CLI refuses the desktop app's profile. */
export function commandFor(ctx: Context): string | null {
  const name = decodeURIComponent(/.*\/profiles\/([^/]+)/.exec(profileOf(ctx))?.[1] ?? '')
  if (!name || name === 'desktop') return null
  return `dsh plugin --profile ${/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)} exec dsh-sextant`
}
