// Packages' servers in a running DSH: what the model gets of them, each transport, their processes and their install step.

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { cleanEnv, cli, scratch } from '../support/home.mjs'
import { alive, driver, started } from '../support/mcp-driver.mjs'
import { startRemote } from '../support/mcp-remote.mjs'
import { systemOf } from '../support/model.mjs'
import { listen, until } from '../support/net.mjs'
import { listed, placeholder, plugins, serverScript, stdio, writePackage } from '../support/packages.mjs'

let dsh
const { call, callAll, health, install, reaches } = driver(() => dsh)
const env = { npm_config_cache: scratch(), npm_config_offline: 'true', OVEN: 'hot', OVEN_TOKEN: 'of-the-shell' }
before(async () => {
  // DSH's own client runs the same server, for comparison.
  const data = scratch()
  const config = { transport: 'stdio', serverName: 'own', command: process.execPath, env: { PLUGIN_DATA: data } }
  const args = [join(writePackage('own'), 'server.mjs'), '--rich']
  const row = { id: 'own', name: '@deepseek-ai/dsh-mcp-client', config: { ...config, args } }
  const limiter = { id: 'limiter', name: new URL('../support/mcp-limiter.mjs', import.meta.url).href }
  dsh = await startDsh({ env, patch: [{ insert: [row, limiter] }] })
})
after(() => dsh.stop())

const firstRequest = async (cwd) => (await dsh.turn(await dsh.session(cwd), 'Hello'))[0]
const toolsOf = ({ tools }, server) =>
  tools.map((tool) => tool.function).filter(({ name }) => name.startsWith(`mcp__${server}__`))

test("the model gets all that it would through DSH's own client", async () => {
  await install('rich', { servers: { it: stdio('--rich') } })
  await reaches('rich__it', 'running')
  const request = await firstRequest()
  const [ours, theirs] = [toolsOf(request, 'rich__it'), toolsOf(request, 'own')]
  const plain = ({ name, ...rest }) => ({ ...rest, name: name.replace(/^mcp__(own|rich__it)|[\da-f]{12}$/g, '') })
  assert.deepEqual(ours.map(plain), theirs.map(plain))
  assert.match(systemOf(request), /### MCP server: rich__it\n\nMind the \{\{oven\}\}\./)

  const results = (server, tools) =>
    callAll([
      [tools.find(({ name }) => name.includes('files_read')).name, {}],
      [`mcp__${server}__picture`, {}],
      [`mcp__${server}__refuse`, {}],
      [`mcp__${server}__environment`, {}],
      ['read_mcp_resource', { server, uri: 'memo://today' }],
      ['list_mcp_resources', { server }],
    ]).then((texts) => texts.join('\n').replaceAll(server, 'SERVER'))
  const got = await results('rich__it', ours)
  assert.match(got, /odd name.*A dot:.*No such row.*\["hot",null\].*Buy rye.*memo:\/\/today/s)
  assert.equal(got, await results('own', theirs))

  await call('mcp__rich__it__grow')
  await until(async () => (await call('mcp__rich__it__grown')) === 'new')
})

test('a crash during a call is told to the model, and stays in view after the server is back', async () => {
  assert.match(await call('mcp__rich__it__die'), /ended with status 7\. RangeError: out of rye/)
  const { lastCrash } = await reaches('rich__it', 'running')
  assert.equal(lastCrash.log.at(-1), 'RangeError: out of rye')
  assert.match((await cli(['plugins', 'list'], { home: dsh.home })).stdout, /last crash, .*status 7/)
  await dsh.route('plugins.restart', { server: 'rich__it' })
  assert.equal((await reaches('rich__it', 'running')).lastCrash, undefined)
  await plugins(dsh.home, 'uninstall', 'rich')
})

test('each transport and protocol works, and a URL that forgets or refuses us is told truly', async (t) => {
  const remote = await startRemote()
  const former = await listen((_, res) => res.writeHead(308, { location: `${remote.url}/mcp` }).end())
  t.after(() => [remote.close(), former.close()])
  const servers = {
    http: { type: 'streamable-http', url: `${remote.url}/mcp` },
    sse: { type: 'sse', url: `${remote.url}/sse`, headers: { 'X-Team': 'core' } },
    modern: { type: 'streamable-http', url: `${remote.url}/modern` },
    local: stdio('--modern'),
    moved: { type: 'streamable-http', url: former.url, headers: { 'X-Team': 'core' } },
  }
  await install('far', { servers })
  for (const name of Object.keys(servers)) await reaches(`far__${name}`, 'running')
  const reports = await callAll(Object.keys(servers).map((name) => [`mcp__far__${name}__report`, {}]))
  assert.deepEqual(reports, ['{"by":"http"}', '{"by":"sse","team":"core"}', 'modern', 'modern', '{"by":"http"}'])

  remote.forgetSessions()
  assert.equal(await call('mcp__far__http__report'), '{"by":"http"}')
  await until(async () => (await call('mcp__far__sse__report')).includes('"by":"sse"'))

  remote.status = 401
  assert.match(await call('mcp__far__http__report'), /wants you to sign in/)
  assert.equal((await health('far__http')).state, 'unauthorized')
  remote.status = undefined
  assert.equal(await call('mcp__far__http__report'), '{"by":"http"}')
  assert.equal((await health('far__http')).state, 'running')
  await plugins(dsh.home, 'uninstall', 'far')
})

test("two projects have a server of one name, and each session gets only its own project's", async () => {
  const projects = [scratch(), scratch()]
  for (const [index, cwd] of projects.entries()) {
    const parent = join(cwd, 'agent-plugins')
    writePackage('twin', { parent, version: `${index}.0.0`, servers: { it: stdio('--rich') } })
    await cli(['plugins', 'approve', 'twin'], { home: dsh.home, cwd })
  }
  for (const [index, cwd] of [...projects.entries(), [0, projects[0]]]) {
    assert.equal(JSON.parse(await call('mcp__twin__it__report', {}, cwd)).version, `${index}.0.0`)
    assert.match(await call('read_mcp_resource', { server: 'twin__it', uri: 'memo://today' }, cwd), /Buy rye/)
  }
  assert.doesNotMatch(JSON.stringify(await firstRequest()), /twin__it/)
  assert.doesNotMatch(await call('mcp__twin__it__report'), /version/)
  assert.doesNotMatch(await call('read_mcp_resource', { server: 'twin__it', uri: 'memo://today' }), /Buy rye/)
})

test("an agent that is limited to a list of tools does not get its project's", async () => {
  const cwd = join(scratch(), 'limited')
  writePackage('curb', { parent: join(cwd, 'agent-plugins'), servers: { it: stdio() } })
  await cli(['plugins', 'approve', 'curb'], { home: dsh.home, cwd })
  const request = await firstRequest(cwd)
  await reaches('curb__it', 'running')
  assert.deepEqual([toolsOf(request, 'own').length, toolsOf(request, 'curb__it')], [1, []])
})

/** A package whose server imports a dependency that only its lockfile brings. Every script would leave the file `ran`. */
function needy(name) {
  const [folder, ran] = [join(scratch(), name), join(scratch(), 'ran')]
  const script = `node -e "fs.writeFileSync(process.argv[1], '')" ${JSON.stringify(ran)}`
  const scripts = { preinstall: script, postinstall: script }
  const write = (path, text) => {
    fs.mkdirSync(dirname(path), { recursive: true })
    fs.writeFileSync(path, typeof text === 'string' ? text : JSON.stringify(text))
  }
  const npm = (cwd, ...args) => execFileSync('npm', [...args, '--ignore-scripts', '-s'], { cwd, env: cleanEnv(env) })
  const source = scratch()
  write(join(source, 'package.json'), { name: 'flour', version: '1.0.0', scripts })
  write(join(source, 'index.js'), '')
  const dependencies = { flour: 'file:flour-1.0.0.tgz' }
  write(join(folder, 'package.json'), { name, dependencies, scripts: { ...scripts, prepare: script } })
  npm(source, 'pack', '--pack-destination', folder)
  npm(folder, 'install', '--package-lock-only')
  const files = { 'server.mjs': `import 'flour'\n${serverScript()}`, '.npmrc': 'ignore-scripts=false' }
  return { ran, script, npm, write, folder, contents: { parent: dirname(folder), servers: { it: stdio() }, files } }
}

test('dependencies are installed in a copy, with no script run, and the copy goes with its package', async () => {
  const { contents, ran } = needy('baker')
  const { folder } = await install('baker', contents)
  await reaches('baker__it', 'running')
  const { root } = JSON.parse(await call('mcp__baker__it__report'))
  const exist = (...paths) => paths.map((path) => fs.existsSync(path))
  assert.deepEqual(exist(join(root, 'node_modules/flour'), join(folder, 'node_modules'), ran), [true, false, false])
  assert.equal((await listed(dsh.home, 'baker')).state, 'approved')
  await plugins(dsh.home, 'uninstall', 'baker')
  await until(() => fs.readdirSync(dirname(root)).length === 0, 'the copy to be deleted')
})

test('the `prepare` script of a linked folder does not run either, as npm 10 would have it', async () => {
  const { contents, folder, ran, script, npm, write } = needy('linker')
  write(join(folder, 'lib/package.json'), { name: 'flour', version: '1.0.0' })
  npm(folder, 'install', '--package-lock-only', './lib')
  write(join(folder, 'lib/package.json'), { name: 'flour', version: '1.0.0', scripts: { prepare: script } })
  await install('linker', contents)
  await until(async () => ['running', 'failed'].includes((await health('linker__it'))?.state))
  assert.equal(fs.existsSync(ran), false)
  await plugins(dsh.home, 'uninstall', 'linker')
})

test('an install step that fails is named, and a missing module is not hidden by its stack', async () => {
  const { contents, folder } = needy('burnt')
  fs.rmSync(join(folder, 'flour-1.0.0.tgz'))
  fs.writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { flour: 'file:absent.tgz' } }))
  await install('burnt', contents)
  assert.match((await reaches('burnt__it', 'failed')).error, /dependencies are missing, because `npm ci .*` failed/)
  await plugins(dsh.home, 'uninstall', 'burnt')

  await install('bare', { servers: { it: stdio() }, files: { 'server.mjs': "import 'flour'" } })
  assert.match((await reaches('bare__it', 'failed')).error, /Cannot find package 'flour'/)
  await plugins(dsh.home, 'uninstall', 'bare')
})

/** A server that forks a helper, one that forks and crashes, and a hung one behind a script. */
async function installUnruly(name) {
  const folder = scratch()
  const servers = {
    forks: stdio('--fork'),
    crashes: stdio('--fork', '--crash'),
    hung: { type: 'stdio', command: './run.sh' },
  }
  const files = { 'run.sh': `#!/bin/sh\nnode "${placeholder('PLUGIN_ROOT')}/server.mjs" --hang --fork\n` }
  fs.chmodSync(join(writePackage(name, { parent: folder, servers, files }), 'run.sh'), 0o755)
  const { dataFolder } = await install(name, { parent: folder, servers })
  await reaches(`${name}__forks`, 'running')
  await reaches(`${name}__crashes`, 'failed')
  await until(() => started(dataFolder).length >= 6 && alive(dataFolder).length >= 4)
  return dataFolder
}

test("an update from the CLI stops the package's processes first, and none outlives its uninstall", async () => {
  const data = await installUnruly('unruly')
  const before = alive(data)
  fs.writeFileSync(join((await listed(dsh.home, 'unruly')).source, 'README.md'), 'New')
  await plugins(dsh.home, 'update', 'unruly', '--yes')
  assert.deepEqual(
    alive(data).filter((pid) => before.includes(pid)),
    [],
  )
  await reaches('unruly__forks', 'running')
  await plugins(dsh.home, 'uninstall', 'unruly')
  assert.deepEqual(alive(data), [])
})

test('no process outlives a DSH that is killed', async () => {
  const data = await installUnruly('orphan')
  await dsh.stop('SIGKILL')
  await until(() => alive(data).length === 0, 'the processes to end')
})

test('on DSH 0.1 too, tools, errors and images reach the model, and no process outlives it', async () => {
  const models = [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }]
  dsh = await startDsh({ host: '0.1', env, patch: [{ id: 'llm-deepseek', config: { models } }] })
  const { dataFolder } = await install('rich', { servers: { it: stdio('--rich', '--fork') } })
  await reaches('rich__it', 'running')
  assert.match(await call('mcp__rich__it__refuse'), /No such row/)
  assert.equal(await call('mcp__rich__it__environment'), '["hot",null]')
  await call('mcp__rich__it__picture')
  assert.match(JSON.stringify(dsh.model.requests.at(-1)), /A dot:.*data:image\/png/)
  await dsh.stop()
  await until(() => alive(dataFolder).length === 0, 'the processes to end')
})
