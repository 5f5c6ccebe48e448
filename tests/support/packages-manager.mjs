/** A plugin that stands for the MCP manager of later DSH releases. Its servers are the lines of `config.file`. */

import { appendFileSync, readFileSync, watch } from 'node:fs'

export function apply(ctx, { file }) {
  const names = () => readFileSync(file, 'utf8').split('\n').filter(Boolean)
  ctx.provide('mcpServers', {
    list: () => names().map((name) => ({ name })),
    restart: async (name) => appendFileSync(`${file}.restarted`, name),
  })
  const watcher = watch(file, () => ctx.emit('mcp-manager/status'))
  ctx.effect(() => () => watcher.close())
}
