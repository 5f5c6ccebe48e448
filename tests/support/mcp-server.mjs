import { spawn } from 'node:child_process'
import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { listen } from './net.mjs'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

export const reply = (text) => ({ content: [{ type: 'text', text }] })

/** Instructions, a resource, and tools that cover each kind of name and result, a crash and a change of the list. */
function enrich(server) {
  server.registerResource('memo', 'memo://today', {}, (uri) => ({ contents: [{ uri: uri.href, text: 'Buy rye.' }] }))
  const tools = {
    'files.read/😀': () => reply('odd name'),
    picture: () => ({ content: [...reply('A dot:').content, { type: 'image', data: PIXEL, mimeType: 'image/png' }] }),
    environment: () => reply(JSON.stringify([process.env.OVEN, process.env.OVEN_TOKEN])),
    refuse: () => ({ ...reply('No such row.'), isError: true }),
    grow: () => server.registerTool('grown', {}, () => reply('new')) && reply('done'),
    die() {
      console.error('RangeError: out of rye')
      process.exit(7)
    },
  }
  for (const [name, run] of Object.entries(tools)) server.registerTool(name, { description: name }, run)
}

/** A server on the official SDK, with one tool: `report` answers with `facts` as JSON. */
export function serve(transport, facts, { isRich = false } = {}) {
  const instructions = isRich ? 'Mind the {{oven}}.' : undefined
  const server = new McpServer({ name: 'sample', version: '1.0.0' }, { instructions })
  server.registerTool('report', { description: 'Says how the server was started' }, () => reply(JSON.stringify(facts)))
  if (isRich) enrich(server)
  return server.connect(transport)
}

/** Makes servers of the 2026 protocol, with the tool `report`. */
export async function modernServers() {
  const { McpServer } = await import('@modelcontextprotocol/server')
  return () => {
    const server = new McpServer({ name: 'modern', version: '1.0.0' })
    server.registerTool('report', {}, () => reply('modern'))
    return server
  }
}

/**
 * Notes its process id in `$PLUGIN_DATA/pids`, and fails while `$PLUGIN_DATA/crash` exists. Its arguments can make it
 * `--fork` a helper that never ends, `--crash`, `--hang` deaf to all but SIGKILL, `--rich`, or `--modern` only.
 */
export async function serveStdio(version) {
  const { PLUGIN_ROOT: root, PLUGIN_DATA: data, GREETING: greeting } = process.env
  const has = (flag) => process.argv.includes(flag)
  const note = (pid) => appendFileSync(join(data, 'pids'), `${pid}\n`)
  note(process.pid)
  if (has('--fork')) note(spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'], { stdio: 'inherit' }).pid)
  if (has('--crash') || existsSync(join(data, 'crash'))) {
    console.error(`The database refused ${greeting}.`)
    process.exit(3)
  }
  if (has('--hang')) return process.on('SIGTERM', () => {}) && setInterval(() => {}, 1e6)
  if (has('--modern')) {
    return (await import('@modelcontextprotocol/server/stdio')).serveStdio(await modernServers(), { legacy: 'reject' })
  }
  if (has('--rich')) console.log('A banner that is not JSON')
  const facts = { version, root, data, greeting, cwd: process.cwd(), args: process.argv.slice(2) }
  return serve(new StdioServerTransport(), facts, { isRich: has('--rich') })
}

/** Under `/private` it wants an `Authorization` header. */
export const serveHttp = () =>
  listen(async (req, res) => {
    if (req.url.startsWith('/private') && !req.headers.authorization) return res.writeHead(401).end()
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined })
    await serve(transport, { headers: req.headers })
    await transport.handleRequest(req, res)
  })
