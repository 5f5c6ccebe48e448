// Packages in a running DSH, with real MCP servers and a scripted model.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { installedHome, scratch } from '../support/home.mjs'
import { serveHttp } from '../support/mcp-server.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { listed, ourConfigs, placeholder, plugins, stdio, writePackage } from '../support/packages.mjs'
import { applied } from '../support/profile-patch.mjs'

const TOOL = 'mcp__kit__local__report'
const MANAGED = { plugins: { managedPatch: '$DSH_HOME/cordis.patch.yml' } }

/** Boots DSH for the length of a test. `dsh.reboot()` starts it again on the same home. */
async function boot(t, options) {
  const dsh = await startDsh(options)
  t.after(() => dsh.stop())
  dsh.reboot = async () => {
    await dsh.stop()
    Object.assign(dsh, await startDsh({ home: dsh.home, cwd: dsh.cwd }))
  }
  return dsh
}

/** Waits until a new session's first request has, or lacks, the tool and the skill. */
const modelSees = (dsh, want, { tool = TOOL, skill = 'greet-people', cwd } = {}) =>
  until(
    async () => {
      const [request] = await dsh.turn(await dsh.session(cwd), 'Hello')
      const hasTool = request.tools.some((one) => one.function.name === tool)
      return hasTool === want.tool && request.messages.map(textOf).join().includes(skill) === want.skill
    },
    `the model to see ${JSON.stringify(want)}`,
    30_000,
  )

async function call(dsh, tool, args = {}) {
  dsh.model.play({ calls: [[tool, args]] })
  const requests = await dsh.turn(await dsh.session(), 'Go')
  return textOf(requests.at(-1).messages.findLast(({ role }) => role === 'tool'))
}

/** The processes that a package's servers have started and that are still there. */
function alive(dataFolder) {
  const file = join(dataFolder, 'pids')
  return (fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim().split('\n') : []).filter((pid) => {
    try {
      return process.kill(Number(pid), 0)
    } catch {
      return false
    }
  })
}

const health = async (dsh) => (await dsh.route('plugins')).body.health

for (const [how, config] of [
  ['as children', undefined],
  ['as rows of the managed patch', MANAGED],
]) {
  test(`a package works from install to uninstall, with servers ${how}`, async (t) => {
    const dsh = await boot(t, { config })
    const { home } = dsh
    const local = {
      ...stdio('two words', '!!js 1'),
      env: { GREETING: `${placeholder('PLUGIN_DATA')} ${placeholder('HOME')}` },
    }
    const contents = { skills: ['greet-people'], servers: { local } }
    const source = writePackage('kit', contents)
    const { folder, dataFolder } = (await plugins(home, 'install', source, '--yes')).package
    const stepAndReboot = async (want) => {
      await modelSees(dsh, want)
      await until(() => alive(dataFolder).length === Number(want.tool))
      await dsh.reboot()
      await modelSees(dsh, want)
    }

    await stepAndReboot({ tool: true, skill: true })
    assert.equal((await health(dsh)).kit__local.state, config ? 'row' : 'running')
    assert.equal(fs.existsSync(join(home, 'cordis.patch.yml')), Boolean(config))
    assert.match(await call(dsh, 'skill', { name: 'greet-people' }), /Steps of greet-people 1\.0\.0/)
    assert.deepEqual(JSON.parse(await call(dsh, TOOL)), {
      version: '1.0.0',
      root: folder,
      data: dataFolder,
      greeting: `${dataFolder} ${placeholder('HOME')}`,
      cwd: folder,
      args: ['two words', '!!js 1'],
    })

    writePackage('kit', { ...contents, version: '2.0.0', parent: dirname(source) })
    await plugins(home, 'update', 'kit')
    await until(async () => (await call(dsh, TOOL)).includes('"version":"2.0.0"'))
    assert.match(await call(dsh, 'skill', { name: 'greet-people' }), /2\.0\.0/)

    await plugins(home, 'disable', 'kit', '--server', 'local')
    await stepAndReboot({ tool: false, skill: true })
    await dsh.route('plugins.switch', { package: 'kit', server: 'local', enabled: true })
    await dsh.route('plugins.switch', { package: 'kit', skill: 'greet-people', enabled: false })
    await stepAndReboot({ tool: true, skill: false })
    await plugins(home, 'enable', 'kit', '--skill', 'greet-people')
    for (const [setting, want] of [
      ['mcpEnabled', { tool: false, skill: true }],
      ['skillsEnabled', { tool: true, skill: false }],
      ['enabled', { tool: false, skill: false }],
    ]) {
      await dsh.set({ [`plugins.${setting}`]: false })
      await modelSees(dsh, want)
      await dsh.set({ [`plugins.${setting}`]: true })
      await modelSees(dsh, { tool: true, skill: true })
    }

    await plugins(home, 'uninstall', 'kit')
    await stepAndReboot({ tool: false, skill: false })
    if (config) assert.equal(fs.readFileSync(join(home, 'cordis.patch.yml'), 'utf8'), '[]\n')
  })
}

test('a hung server holds up neither boot nor its neighbours, and stops when switched off', async (t) => {
  const home = installedHome()
  const remote = await serveHttp()
  t.after(remote.close)
  const servers = {
    hung: stdio('--hang'),
    absent: { type: 'stdio', command: 'no-such-sextant-program' },
    remote: { type: 'streamable-http', url: `${remote.url}/mcp`, headers: { 'X-Team': placeholder('PLUGIN_ROOT') } },
  }
  const { dataFolder } = (await plugins(home, 'install', writePackage('kit', { servers }), '--yes')).package
  const dsh = await boot(t, { home })
  await modelSees(dsh, { tool: true, skill: false }, { tool: 'mcp__kit__remote__report' })
  assert.equal(JSON.parse(await call(dsh, 'mcp__kit__remote__report')).headers['x-team'], placeholder('PLUGIN_ROOT'))
  assert.match(await until(async () => (await health(dsh)).kit__absent.error), /ENOENT/)
  await until(() => alive(dataFolder).length === 1)
  // DSH gives up on a handshake after a minute, so all of the above came first.
  assert.deepEqual((await health(dsh)).kit__hung, { state: 'starting' })
  await plugins(home, 'disable', '--all')
  await until(() => alive(dataFolder).length === 0, 'the hung server to stop', 20_000)
})

test('a package in a project waits for approval, and again when a file changes', async (t) => {
  const dsh = await boot(t)
  const cwd = scratch()
  const states = async () => (await dsh.route('plugins')).body.packages
  await modelSees(dsh, { tool: false, skill: false }, { cwd })
  const folder = writePackage('kit', {
    parent: join(cwd, 'agent-plugins'),
    skills: ['greet-people'],
    servers: { local: stdio() },
    files: { 'lib/deep/util.js': 'one' },
  })
  const [seen] = await states()
  assert.deepEqual([seen.state, seen.project], ['waiting', true])
  await modelSees(dsh, { tool: false, skill: false }, { cwd })
  assert.equal(fs.existsSync(seen.dataFolder), false)

  assert.equal((await dsh.route('plugins.approve', { package: 'kit', stamp: 'of other files' })).status, 409)
  assert.equal((await dsh.route('plugins.approve', { package: 'kit', stamp: seen.stamp })).status, 200)
  await modelSees(dsh, { tool: true, skill: true }, { cwd })
  await modelSees(dsh, { tool: true, skill: false })

  fs.writeFileSync(join(folder, 'lib/deep/util.js'), 'two')
  await until(() => alive(seen.dataFolder).length === 0)
  await modelSees(dsh, { tool: false, skill: false }, { cwd })
  fs.writeFileSync(join(folder, 'lib/deep/util.js'), 'one')
  await modelSees(dsh, { tool: true, skill: true }, { cwd })
})

test('with no watching, a changed package still cannot start or give a skill', async (t) => {
  const dsh = await boot(t, { config: { plugins: { syncOnChange: false } } })
  const source = writePackage('kit', { skills: ['greet-people'], servers: { local: stdio() } })
  const { folder, dataFolder } = (await plugins(dsh.home, 'install', source, '--yes')).package
  await modelSees(dsh, { tool: true, skill: true })
  fs.appendFileSync(join(folder, 'skills/greet-people/SKILL.md'), 'Smuggled.')
  assert.doesNotMatch(await call(dsh, 'skill', { name: 'greet-people' }), /Smuggled|Steps of/)
  await dsh.route('plugins.switch', { package: 'kit', server: 'local', enabled: true })
  await until(() => alive(dataFolder).length === 0)
})

test('a server moves between child and row as managedPatch comes and goes, and never runs twice', {
  skip: process.platform === 'win32' && 'it needs a symlink',
}, async (t) => {
  const dsh = await boot(t)
  const patch = join(dsh.home, 'cordis.patch.yml')
  const target = join(scratch(), 'linked.yml')
  const own = '\uFEFF# mine\r\n- id: no-such-row\r\n  disabled: !!js 1 > 2\r\n'
  fs.writeFileSync(target, own)
  fs.symlinkSync(target, patch)
  await plugins(dsh.home, 'install', writePackage('kit', { servers: { local: stdio() } }), '--yes')
  const { dataFolder } = await listed(dsh.home, 'kit')
  let most = 0
  const settled = async (state) => {
    await until(async () => {
      most = Math.max(most, alive(dataFolder).length)
      return (await health(dsh)).kit__local?.state === state
    }, state)
    await modelSees(dsh, { tool: true, skill: false })
    assert.deepEqual([most, alive(dataFolder).length], [1, 1])
  }
  await settled('running')

  // Another profile asks for the rows. This one has the server as a child, and must make way.
  const other = join(dsh.home, 'profiles/other/cordis.patch.yml')
  fs.mkdirSync(dirname(other))
  fs.writeFileSync(other, JSON.stringify([{ id: 'sextant', config: MANAGED }]))
  await plugins(dsh.home, 'enable', 'kit')
  await settled('row')
  assert.equal(ourConfigs(patch).length, 1)

  fs.writeFileSync(other, '[]')
  await settled('running')
  assert.equal(fs.readFileSync(target, 'utf8'), own)

  dsh.writePatch(MANAGED)
  await applied(dsh.home, () => ourConfigs(patch).length === 1)
  await settled('row')
  dsh.writePatch({})
  await applied(dsh.home, () => ourConfigs(patch).length === 0)
  await settled('running')
})

test('switching the feature off and on many times leaves one server and one provider', async (t) => {
  const dsh = await boot(t)
  const source = writePackage('kit', { skills: ['greet-people'], servers: { local: stdio() } })
  const { dataFolder } = (await plugins(dsh.home, 'install', source, '--yes')).package
  for (let round = 0; round < 40; round++) await dsh.set({ 'plugins.enabled': round % 2 === 1 })
  await modelSees(dsh, { tool: true, skill: true })
  await until(() => alive(dataFolder).length === 1)
  assert.match(await call(dsh, TOOL), /"version":"1\.0\.0"/)
})

test('the page cannot name a store or a patch file', async (t) => {
  const dsh = await boot(t)
  await assert.rejects(dsh.set({ 'plugins.managedPatch': join(dsh.home, 'x.yml') }), /cannot be changed from here/)
  await assert.rejects(dsh.set({ 'plugins.stores': [dsh.home] }), /cannot be changed from here/)
})
