/** DSH's MCP client, steps and profile, as far as packages need them. */

import type { Agent } from '../agents.ts'
import type { Context } from '../cordis.ts'

export const MCP_CLIENT = '@deepseek-ai/dsh-mcp-client'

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
