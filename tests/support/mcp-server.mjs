import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { listen } from './net.mjs'

/** A server on the official SDK, with one tool: `report` answers with `facts` as JSON. */
function serve(transport, facts) {
  const server = new McpServer({ name: 'sample', version: '1.0.0' })
  server.registerTool('report', { description: 'Says how the server was started' }, () => ({
    content: [{ type: 'text', text: JSON.stringify(facts) }],
  }))
  return server.connect(transport)
}

/**
 * Notes its process id in `$PLUGIN_DATA/pids`. With the argument `--hang` it never answers, and while
 * `$PLUGIN_DATA/crash` exists it fails.
 */
export function serveStdio(version) {
  const { PLUGIN_ROOT: root, PLUGIN_DATA: data, GREETING: greeting } = process.env
  appendFileSync(join(data, 'pids'), `${process.pid}\n`)
  if (existsSync(join(data, 'crash'))) {
    console.error(`The database refused ${greeting}.`)
    process.exit(3)
  }
  if (process.argv.includes('--hang')) return process.stdin.resume()
  return serve(new StdioServerTransport(), {
    version,
    root,
    data,
    greeting,
    cwd: process.cwd(),
    args: process.argv.slice(2),
  })
}

/** Under `/private` it wants an `Authorization` header. */
export const serveHttp = () =>
  listen(async (req, res) => {
    if (req.url.startsWith('/private') && !req.headers.authorization) return res.writeHead(401).end()
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined })
    await serve(transport, { headers: req.headers })
    await transport.handleRequest(req, res)
  })
