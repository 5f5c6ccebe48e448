/** `npm start -- --offline`: a real DSH whose engines, pages and model are made up, so that nothing leaves the machine. */

import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { startDsh } from './dsh.mjs'
import { startEngines } from './engines.mjs'
import { installedHome, scratch } from './home.mjs'
import { setMode, writeQueries } from './modes.mjs'
import { until } from './net.mjs'
import { script } from './offline-model.mjs'
import { startSite } from './offline-site.mjs'
import { plugins, stdio, writePackage } from './packages.mjs'

const sdk = (path) => JSON.stringify(import.meta.resolve(`@modelcontextprotocol/sdk/server/${path}.js`))
const HARBOUR = {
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
engines.set('*', ({ engine, query = '' }) =>
  /\boutage\b/i.test(query) && engine.startsWith('bing') ? 503 : { rows: site.rowsFor(query) },
)
await plugins(home, 'install', writePackage('harbour', { servers: { tides: stdio() }, files: HARBOUR }), '--yes')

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
await show('A package: skill and server', 'When is high water?')
await show('Always searches first', 'How do I find latitude with a sextant at night?', 'always')
await show('web_fetch reads a page', `Read ${site.url}/noon-sight`)
await show('Search with passages', 'How to find latitude with a sextant')

console.log(`Sample data only: loopback engines and pages, and a scripted model. Each session shows a feature.
Any message searches, and one with "outage" finds Bing down. "Ask ..." brings a question, and an address is fetched.
dsh web: ${dsh.loginUrl}`)
