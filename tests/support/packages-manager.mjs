/**
 * Stands for the MCP manager of later DSH releases, whose servers are the lines of `config.file`, and for another plugin
 * that has taken the manager's other name.
 */

import { appendFileSync, readFileSync, watch } from 'node:fs'

export function apply(ctx, { file }) {
  const names = () => readFileSync(file, 'utf8').split('\n').filter(Boolean)
  ctx.provide('mcpServers', { list: () => ({ count: 0 }) })
  ctx.provide('mcpManager', {
    list: () => names().map((name) => ({ name, status: { state: 'connected' } })),
    probe() {},
    restart: async (name) => appendFileSync(`${file}.restarted`, name),
  })
  const watcher = watch(file, () => ctx.emit('mcp-manager/status'))
  ctx.effect(() => () => watcher.close())
}
