// Packages in a running DSH, with real MCP servers and a scripted model. Each test has a package of its own.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { cli, scratch } from '../support/home.mjs'
import { alive, driver } from '../support/mcp-driver.mjs'
import { serveHttp } from '../support/mcp-server.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { ourConfigs, placeholder, plugins, saveSettings, stdio, writePackage } from '../support/packages.mjs'

const managed = join(scratch(), 'managed')
let dsh
before(async () => {
  fs.writeFileSync(managed, '')
  const manager = { id: 'manager', name: new URL('../support/packages-manager.mjs', import.meta.url).href }
  dsh = await startDsh({ patch: [{ insert: [{ ...manager, config: { file: managed } }] }] })
})
after(() => dsh.stop())

/** Whether a new session's first request has the tool and the skill of the package `name`. */
async function seen(name, cwd) {
  const [request] = await dsh.turn(await dsh.session(cwd), 'Hello')
  const tool = request.tools.some((one) => one.function.name === `mcp__${name}__local__report`)
  return { tool, skill: request.messages.map(textOf).join().includes(`${name}-skill`) }
}

const sees = (name, want, cwd) =>
  until(async () => JSON.stringify(await seen(name, cwd)) === JSON.stringify(want), `${name}: ${JSON.stringify(want)}`)

const { call, install, reaches } = driver(() => dsh)

test('a package works from install to uninstall', async () => {
  const local = {
    ...stdio('two words', '!!js 1'),
    env: { GREETING: `${placeholder('PLUGIN_DATA')} ${placeholder('HOME')}` },
  }
  const contents = { skills: ['kit-skill'], servers: { local } }
  const { folder, dataFolder, source } = await install('kit', contents)
  await reaches('kit__local', 'running')
  assert.match(await call('skill', { name: 'kit-skill' }), /Steps of kit-skill 1\.0\.0/)
  assert.deepEqual(JSON.parse(await call('mcp__kit__local__report')), {
    version: '1.0.0',
    root: folder,
    data: dataFolder,
    greeting: `${dataFolder} ${placeholder('HOME')}`,
    cwd: folder,
    args: ['two words', '!!js 1'],
  })

  writePackage('kit', { ...contents, version: '2.0.0', parent: dirname(source) })
  await plugins(dsh.home, 'update', 'kit', '--yes')
  await until(async () => (await call('mcp__kit__local__report')).includes('"version":"2.0.0"'))
  await dsh.route('plugins.switch', { package: 'kit', skill: 'kit-skill', enabled: false })
  await sees('kit', { tool: true, skill: false })
  await plugins(dsh.home, 'enable', 'kit', '--skill', 'kit-skill')
  await dsh.set({ 'plugins.mcpEnabled': false })
  await sees('kit', { tool: false, skill: true })
  await dsh.set({ 'plugins.mcpEnabled': true })
  for (let round = 0; round < 10; round++) await dsh.set({ 'plugins.enabled': round % 2 === 1 })
  await sees('kit', { tool: true, skill: true })
  await until(() => alive(dataFolder).length === 1)

  await plugins(dsh.home, 'uninstall', 'kit')
  await sees('kit', { tool: false, skill: false })
  await until(() => alive(dataFolder).length === 0)
})

async function crashesAndComesBack() {
  const { dataFolder } = await install('frail', { servers: { local: stdio() } })
  await cli(['plugins', 'key', 'set', 'frail', 'GREETING', '--server', 'local'], {
    home: dsh.home,
    input: 'open-sesame',
  })
  await until(async () => (await call('mcp__frail__local__report')).includes('open-sesame'))

  fs.writeFileSync(join(dataFolder, 'crash'), '')
  process.kill(alive(dataFolder).at(-1), 'SIGKILL')
  const { error, log } = await until(async () => {
    const health = await reaches('frail__local', 'failed')
    return health.log && health
  })
  assert.deepEqual(
    [error, log],
    ['Its process ended with status 3 before it had connected.', ['The database refused (hidden).']],
  )
  assert.match(
    (await cli(['plugins', 'list'], { home: dsh.home })).stdout,
    /failed when DSH last ran it.*\n.*database refused/,
  )
  assert.doesNotMatch(dsh.log(), /open-sesame/)

  fs.rmSync(join(dataFolder, 'crash'))
  await dsh.route('plugins.restart', { server: 'frail__local' })
  await reaches('frail__local', 'running')
  await dsh.route('plugins.uninstall', { package: 'frail' })
}

test('a server gets its key, shows why it died without that key, and comes back', crashesAndComesBack)

test('each failure is named, and a hung server holds up none of its neighbours', async (t) => {
  const remote = await serveHttp()
  t.after(remote.close)
  const servers = {
    hung: stdio('--hang'),
    absent: { type: 'stdio', command: 'no-such-sextant-program' },
    homeless: { ...stdio(), cwd: './absent' },
    remote: { type: 'streamable-http', url: `${remote.url}/private` },
  }
  const { dataFolder } = await install('odd', { servers })
  assert.match((await reaches('odd__absent', 'failed')).error, /program no-such-sextant-program was not found/)
  assert.match((await reaches('odd__homeless', 'failed')).error, /working folder .*absent does not exist/)
  assert.match((await reaches('odd__remote', 'unauthorized')).error, /wants you to sign in/)
  await dsh.route('plugins.key', { package: 'odd', server: 'remote', name: 'Authorization', value: 'Bearer mine' })
  await reaches('odd__remote', 'running')
  assert.equal(JSON.parse(await call('mcp__odd__remote__report')).headers.authorization, 'Bearer mine')
  remote.close()
  assert.match((await reaches('odd__remote', 'failed')).error, /could not be reached/)

  await plugins(dsh.home, 'disable', 'odd')
  await until(() => alive(dataFolder).length === 0, 'the hung server to stop')
})

test("a server makes way for one of DSH's manager, and for a row of the managed patch", async () => {
  const { dataFolder } = await install('moved', { servers: { local: stdio() } })
  await reaches('moved__local', 'running')
  fs.writeFileSync(managed, 'moved__local\n')
  assert.match((await reaches('moved__local', 'failed')).error, /MCP manager has a server of this name/)
  await until(() => fs.existsSync(`${managed}.restarted`))
  assert.deepEqual(alive(dataFolder), [])
  fs.writeFileSync(managed, '')
  await reaches('moved__local', 'running')

  const patch = join(dsh.home, 'cordis.patch.yml')
  for (const [managedPatch, state, rows] of [
    [patch, 'row', 1],
    [null, 'running', 0],
  ]) {
    saveSettings(dsh.home, { managedPatch })
    await reaches('moved__local', state)
    await sees('moved', { tool: true, skill: false })
    assert.deepEqual([ourConfigs(patch).length, alive(dataFolder).length], [rows, 1])
  }
  await plugins(dsh.home, 'uninstall', 'moved')
})

test('with no watching, a changed package still cannot give a skill', async () => {
  await dsh.set({ 'plugins.syncOnChange': false })
  const { folder } = await install('quiet', { skills: ['quiet-skill'] })
  await sees('quiet', { tool: false, skill: true })
  fs.appendFileSync(join(folder, 'skills/quiet-skill/SKILL.md'), 'Smuggled.')
  assert.doesNotMatch(await call('skill', { name: 'quiet-skill' }), /Smuggled|Steps of/)
  await dsh.set({ 'plugins.syncOnChange': true })
})

test('the page cannot name a store, a patch file or a mirror', async () => {
  for (const [name, value] of Object.entries({
    managedPatch: dsh.home,
    stores: [dsh.home],
    githubMirror: 'https://a.example',
  })) {
    await assert.rejects(dsh.set({ [`plugins.${name}`]: value }), /cannot be changed from here/)
  }
})

async function servesTheFirstMessage() {
  const cwd = scratch()
  const contents = { skills: ['near-skill'], servers: { local: stdio() }, files: { 'lib/deep/util.js': 'one' } }
  const folder = writePackage('near', { parent: join(cwd, 'agent-plugins'), ...contents })
  // This DSH has not seen the project, just as after a restart.
  await cli(['plugins', 'approve', 'near'], { home: dsh.home, cwd })
  assert.deepEqual(await seen('near', cwd), { tool: true, skill: true })
  assert.deepEqual(await seen('near'), { tool: false, skill: false })
  fs.writeFileSync(join(folder, 'lib/deep/util.js'), 'two')
  await sees('near', { tool: false, skill: false }, cwd)
}

test("a project's tools are there for its first message, and go when a file changes", servesTheFirstMessage)

test('on DSH 0.1 too, a crash is explained and a project serves its first message', async () => {
  await dsh.stop()
  dsh = await startDsh({ host: '0.1' })
  await crashesAndComesBack()
  await servesTheFirstMessage()
})
