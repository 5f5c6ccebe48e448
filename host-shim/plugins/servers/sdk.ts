/** Loads what only running a server needs. */

import type { Context, Loader } from '../../cordis.ts'

export const loadSdk = (): Promise<typeof import('./client.ts')> => import(new URL('mcp.js', import.meta.url).href)

/** An export of one of DSH's own packages, if this host has it. */
export async function fromHost<T>(ctx: Context, module: string, name: string): Promise<T | undefined> {
  try {
    const exports = await ctx.get<Loader>('loader')?.import(module)
    return (exports as Record<string, T> | undefined)?.[name]
  } catch {
    return undefined
  }
}

/** DSH's environment without its secrets and with its proxy, by its own rule. Failing that, only the SDK's short list. */
export async function inheritedEnvironment(ctx: Context): Promise<Record<string, string>> {
  const scrubbed = await fromHost<() => Record<string, string>>(ctx, '@deepseek-ai/dsh-subprocess', 'scrubbedParentEnv')
  return scrubbed?.() ?? (await loadSdk()).getDefaultEnvironment()
}
