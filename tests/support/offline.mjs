/** `npm start -- --offline`: a real DSH whose engines, pages and model are made up, so that nothing leaves the machine. */

import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { startDsh } from './dsh.mjs'
import { startEngines } from './engines.mjs'
import { installedHome, scratch } from './home.mjs'
import { setMode, writeQueries } from './modes.mjs'
import { until } from './net.mjs'
import { script } from './offline-model.mjs'
import { startSite } from './offline-site.mjs'
import { placeholder, plugins, writePackage } from './packages.mjs'

const sdk = (path) => JSON.stringify(import.meta.resolve(`@modelcontextprotocol/sdk/server/${path}.js`))
const inPackage = (file) => `${placeholder('CLAUDE_PLUGIN_ROOT')}/${file}`
const HARBOUR = {
  '.claude-plugin/plugin.json': JSON.stringify({
    name: 'harbour',
    version: '1.0.0',
    description: 'Tides, and a lock on the log',
  }),
  '.mcp.json': JSON.stringify({ tides: { command: 'node', args: [inPackage('server.mjs')] } }),
  'hooks/hooks.json': JSON.stringify({
    hooks: {
      PreToolUse: [{ matcher: 'Write', hooks: [{ type: 'command', command: `node "${inPackage('guard.mjs')}"` }] }],
    },
  }),
  'guard.mjs': `import { json } from 'node:stream/consumers'
    if ((await json(process.stdin)).tool_input.file_path.endsWith('logbook.md')) {
      console.error('The logbook is only ever added to, never written over.')
      process.exit(2)
    }`,
  'skills/tide-planning/SKILL.md':
    '---\nname: tide-planning\ndescription: Plans a departure around high water\n---\nLeave within two hours of high water.\n',
  'server.mjs': `import { McpServer } from ${sdk('mcp')}
    import { StdioServerTransport } from ${sdk('stdio')}
    const server = new McpServer({ name: 'tides', version: '1.0.0' })
    server.registerTool('high_water', { description: 'The next high water' }, () => ({
      content: [{ type: 'text', text: 'High water is at 06:42, with 5.1 m.' }],
    }))
    await server.connect(new StdioServerTransport())`,
}

const [site, engines, home] = [await startSite(), await startEngines({ latency: 300 }), installedHome()]
engines.set('*', ({ engine, query = '', text }) => {
  if (/\boutage\b/i.test(query) && engine.startsWith('bing')) return 503
  // Rows on the site that was asked for. Their pages cannot be reached, so they have no passages.
  return /(?<!-)site:|"include_?domains":\["/i.test(query + text) ? 'ok' : { rows: site.rowsFor(query) }
})
const harbour = writePackage('harbour', { files: HARBOUR })
rmSync(join(harbour, 'plugin.json'))
await plugins(home, 'install', harbour, '--yes')

const cwd = join(scratch(), 'Sextant demo')
mkdirSync(cwd)
const config = { ...engines.config, reader: { allowHosts: ['127.0.0.1'] } }
const dsh = await startDsh({ home, cwd, config, args: process.argv.slice(2) })
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => dsh.stop().then(() => process.exit()))
dsh.model.script = script
writeQueries(dsh.model, (text) => text.replace(/^(how|what|why) (do|does|is|are) (I |you )?|\?/gi, '').slice(0, 100))

async function show(title, text, mode = 'auto') {
  const sessionId = await dsh.session()
  await setMode(dsh, sessionId, mode)
  await dsh.turn(sessionId, text)
  await dsh.rpc('session.rename', { sessionId, title })
}

// The sidebar lists the newest first.
await show('A question that can wait', 'Ask me which sight to work out.')
await until(async () => JSON.stringify((await dsh.route('plugins')).body).includes('"running"'), 'the package to start')
await show('A hook refuses a call', 'Rewrite the logbook.')
await show('A package: skill and server', 'When is high water?')
await show('Always searches first', 'How do I find latitude with a sextant at night?', 'always')
await show('A PDF, from its second page', `Read ${site.url}/almanac.pdf#page=2`)
await show('#find= asks a long page', `Read ${site.url}/pilot#find=depth+over+the+bar+at+Skerry`)
await show('web_fetch reads a page', `Read ${site.url}/noon-sight`)
await show('Search with passages', 'How to find latitude with a sextant')

console.log(`Sample data only: loopback engines and pages, and a scripted model. Each session shows a feature.
Any message searches, and one with "outage" finds Bing down. "Ask ..." brings a question, and an address is fetched.
dsh web: ${dsh.loginUrl}`)
