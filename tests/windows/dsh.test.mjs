/** The Windows build of DSH 0.2, under Wine. The engines, sites and model are this process's, on loopback. */

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { onWindows } from '../../scripts/tools.mjs'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { scratch } from '../support/home.mjs'
import { startModel, textOf, toolResultOf } from '../support/model.mjs'
import { listen, until } from '../support/net.mjs'
import { placeholder, stdio, writeFiles, writePackage } from '../support/packages.mjs'
import { makePdf } from '../support/pdf.mjs'
import { startHttpProxy } from '../support/proxies.mjs'
import { answer, ask, outcomes, reaches } from '../support/questions.mjs'
import { WINDOWS, windowsCli, windowsCommand, windowsHome, windowsUrl } from '../support/wine.mjs'

const INTERNET_SETTINGS = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings'
const setInternet = (name, type, value) =>
  windowsCommand('reg', 'add', INTERNET_SETTINGS, '/v', name, '/t', type, '/d', value, '/f')

let dsh, engines, model, site
before(async () => {
  setInternet('ProxyEnable', 'REG_DWORD', '0')
  ;[engines, model] = await Promise.all([startEngines(), startModel()])
  site = await listen((req, res) =>
    req.url.endsWith('.pdf')
      ? res
          .writeHead(200, { 'content-type': 'application/pdf' })
          .end(makePdf(['Low water at six.', 'High water at noon.']))
      : res.writeHead(200, { 'content-type': 'text/html' }).end(fs.readFileSync('tests/fixtures/pages/csdn.html')),
  )
  const config = { ...engines.config, reader: { allowHosts: ['127.0.0.1'], passages: false } }
  dsh = await startDsh({ system: WINDOWS, home: windowsHome(), model, config })
})
after(async () => {
  await dsh?.stop()
  for (const server of [engines, model, site]) server.close()
})

async function call(tool, args = {}) {
  model.play({ calls: [[tool, args]] })
  return toolResultOf((await dsh.turn(await dsh.session(), 'Go')).at(-1))
}

async function cli(args, input) {
  const { code, output } = await windowsCli(args, { home: dsh.home, input })
  assert.equal(code, 0, output)
  return output
}

test('it is Windows, and doctor finds no error', async () => {
  const { findings } = (await dsh.route('probe')).body
  assert.deepEqual(
    findings.filter(({ level }) => level === 'error'),
    [],
  )
  assert.match((await dsh.route('plugins')).body.stores[0], /^Z:\\.*\\张 三\\/)
})

test('web_search answers, also when Bing fails', async () => {
  assert.match(await call('web_search', { queries: ['潮汐 表'] }), /潮汐 表: an introduction/)
  engines.set(['bing', 'bing-rss'], 503)
  assert.match(await call('web_search', { queries: ['neap tides'] }), /neap tides: an introduction/)
  assert.ok(engines.asked().some((engine) => !engine.startsWith('bing')))
  engines.reset()
})

test('web_fetch reads a page and a PDF', async () => {
  assert.match(await call('web_fetch', { url: `${site.url}/article` }), /^# .*[\u4e00-\u9fff]/m)
  assert.match(await call('web_fetch', { url: `${site.url}/tides.pdf#page=2` }), /High water at noon\./)
})

test('the page and the CLI see the settings and keys that the other saves', async () => {
  await dsh.set({ 'modes.default': 'always' })
  assert.match(await cli(['config', 'get', 'modes.default']), /always/)
  await cli(['config', 'set', 'modes.default', 'auto'])
  await until(async () => (await dsh.route('settings')).body.settings.modes.default === 'auto')
  assert.match(await cli(['keys', 'set', 'serper'], 'sample-key-1234\r\n'), /^Saved/)
  assert.match(fs.readFileSync(join(dsh.home, '.credentials.yaml'), 'utf8'), /SERPER_API_KEY: sample-key-1234\n/)
  assert.match(await cli(['keys', 'unset', 'serper']), /^Removed/)
})

test("a package's whole life, while its server runs in its folder", async () => {
  const server = windowsUrl(join(import.meta.dirname, '../support/mcp-server.mjs'))
  const write = (version, parent) => {
    const files = { 'server.mjs': `import { serveStdio } from '${server}'\nserveStdio('${version}')\n` }
    return writePackage('harbour', { version, parent, files, skills: ['berth'], servers: { local: stdio() } })
  }
  const report = () => call('mcp__harbour__local__report')
  const source = write('1.0.0')
  fs.symlinkSync('SKILL.md', join(source, 'skills/berth/README.md'))

  await cli(['plugins', 'install', onWindows(source), '--yes'])
  const { cwd, data } = JSON.parse(await until(async () => /\{.*"1\.0\.0".*\}/.exec(await report())?.[0]))
  assert.match(cwd, /\\张 三\\agent-plugins\\harbour$/)
  assert.match(model.requests.at(-1).messages.map(textOf).join(), /berth/)

  write('2.0.0', join(source, '..'))
  await cli(['plugins', 'update', 'harbour', '--yes'])
  await until(async () => /"2\.0\.0"/.test(await report()))

  const pids = fs.readFileSync(join(data.slice(2).replaceAll('\\', '/'), 'pids'), 'utf8').match(/\d+/g)
  await cli(['plugins', 'uninstall', 'harbour', '--yes'])
  assert.deepEqual(fs.readdirSync(join(dsh.home, 'agent-plugins')), [])
  const running = windowsCommand('wmic', 'process', 'get', 'ProcessId').replaceAll('\0', '').match(/\d+/g)
  assert.ok(running.length > 1 && !pids.some((pid) => running.includes(pid)), `${pids} among ${running}`)
})

test("a hook with args runs, and one that needs Git's Bash says that there is none", async () => {
  const guard = { type: 'command', command: 'node', args: [`${placeholder('CLAUDE_PLUGIN_ROOT')}/guard.mjs`] }
  const hooks = {
    PreToolUse: [{ matcher: 'Write', hooks: [guard] }],
    SessionStart: [{ hooks: [{ type: 'command', command: 'echo Opening words' }] }],
  }
  const files = {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'guard' }),
    'hooks/hooks.json': JSON.stringify({ hooks }),
    'guard.mjs': `import { json } from 'node:stream/consumers'
      console.error('Not ' + (await json(process.stdin)).tool_input.file_path)
      process.exitCode = 2`,
  }
  await cli(['plugins', 'install', onWindows(writeFiles(scratch(), files)), '--yes'])
  await until(async () =>
    /refused.*Not Z:.*日志\.md/s.test(await call('write', { file_path: '日志.md', content: 'a' })),
  )
  assert.match(await cli(['doctor']), /guard.*Bash/)
  await cli(['plugins', 'uninstall', 'guard', '--yes'])
})

test("requests take the system's proxy, and its exceptions", async (t) => {
  const proxy = await startHttpProxy()
  t.after(() => {
    proxy.close()
    setInternet('ProxyEnable', 'REG_DWORD', '0')
  })
  setInternet('ProxyServer', 'REG_SZ', new URL(proxy.url).host)
  setInternet('ProxyOverride', 'REG_SZ', '10.*.*.*;*corp*;<local>')
  setInternet('ProxyEnable', 'REG_DWORD', '1')
  const read = (host) => windowsCli(['read', `http://${host}:${new URL(site.url).port}/tides.pdf`], { home: dsh.home })
  assert.match((await read('tides.example')).output, /Low water at six\./)
  assert.equal((await read('mycorp.example')).code, 1)
  assert.deepEqual(proxy.hosts, ['tides.example'])
})

test('a question is answered after DSH was killed, and the agent is told once', async () => {
  const batch = await ask(dsh)
  await dsh.stop('SIGKILL')
  model.play()
  dsh = await startDsh({ system: WINDOWS, home: dsh.home, cwd: dsh.cwd, model })
  assert.equal((await answer(dsh, batch)).status, 200)
  await dsh.rpc('session.rename', { sessionId: batch.sessionId, title: 'Opened' })
  await reaches(dsh, batch, 'delivered')
  assert.equal((await outcomes(dsh, batch)).length, 1)
})
