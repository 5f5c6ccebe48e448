/** Servers in a terminal: their health, and signing in to them. */

import type { ServerHealth } from '#types'

export function healthLines(health: ServerHealth | undefined): string[] {
  if (!health) return []
  const { state, error, log = [] } = health
  return [
    `${state === 'failed' ? 'failed when DSH last ran it' : state}: ${error?.en}`,
    ...log.map((line) => `| ${line}`),
  ]
}
