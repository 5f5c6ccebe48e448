// `dsh-sextant plugins`, with no DSH running. No server is started here.

import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { root } from '../../scripts/shell.mjs'
import { cleanEnv, cli, outside, scratch } from '../support/home.mjs'
import { isRunning, listen, until } from '../support/net.mjs'
import {
  listed,
  marketplace,
  ourConfigs,
  plugins,
  readPatch,
  saveSettings,
  startGithub,
  stdio,
  writePackage,
  zip,
} from '../support/packages.mjs'

const notes = join(root, 'tests/fixtures/plugins/notes')
const inStore = (home) => fs.readdirSync(join(home, 'agent-plugins'))
const refusal = async (home, ...args) => (await cli(['plugins', ...args, '--json'], { home })).json.error.message

test('validate says what would load and why the rest would not, and writes nothing', async () => {
  const home = scratch()
  assert.deepEqual(await plugins(home, 'validate', notes), {
    rejected: false,
    name: 'notes',
    skills: ['take-notes', 'tidy-notes'],
    servers: ['local', 'shared', 'old'],
    problems: [],
  })
  assert.deepEqual(fs.readdirSync(home), [])
  const { code, json } = await cli(['plugins', 'validate', scratch(), '--json'])
  assert.deepEqual([code, json.rejected], [1, true])
})

const real = outside('agent-plugins/packages')
test('real packages, kept outside the project, load as their table says', {
  skip: !real && 'they are absent',
}, async () => {
  const rows = fs.readFileSync(join(real, 'SOURCES.tsv'), 'utf8').trim().split('\n').slice(1)
  for (const [name, , , , , skills, servers, why] of rows.map((row) => row.split('\t'))) {
    const { json } = await cli(['plugins', 'validate', join(real, name), '--json'])
    // The table is for a reader of the standard alone. A manifest with no `$schema` is read here as Copilot's.
    const expected = [name, why.includes('no $schema') ? 1 : Number(skills), Number(servers), false]
    assert.deepEqual([name, json.skills.length, json.servers.length, json.rejected], expected)
  }
})

test('install shows the commands and hosts first, and needs a yes', async () => {
  const home = scratch()
  for (const input of ['', 'n\n']) {
    const { code, stderr } = await cli(['plugins', 'install', notes], { home, input })
    assert.match(stderr, /runs: notes-server --templates .*connects to: https:\/\/notes\.example\/mcp.*Install it\?/s)
    assert.deepEqual([code, inStore(home)], [1, []])
  }
  assert.equal((await cli(['plugins', 'install', notes], { home, input: 'y\n' })).code, 0)
  assert.equal((await listed(home, 'notes')).state, 'approved')
  assert.equal((await plugins(home, 'install', notes)).upToDate, true)
  assert.match(await refusal(home, 'install', writePackage('notes'), '--yes'), /is there already/)
  assert.deepEqual(inStore(home), ['notes'])
})

test('an update keeps data and switches, asks about any change, and changes nothing when it fails', async () => {
  const home = scratch()
  const contents = { skills: ['one', 'two'], servers: { local: stdio() } }
  const source = writePackage('kit', contents)
  const rewrite = (more) => writePackage('kit', { ...contents, parent: dirname(source), ...more })
  const { dataFolder } = (await plugins(home, 'install', source, '--yes')).package
  fs.mkdirSync(dataFolder, { recursive: true })
  fs.writeFileSync(join(dataFolder, 'kept'), '')
  await plugins(home, 'disable', 'kit', '--skill', 'two')
  const before = await listed(home, 'kit')

  rewrite({ files: { 'plugin.json': '{' } })
  assert.match(await refusal(home, 'update', 'kit', '--yes'), /plugin\.json: is not valid JSON/)
  rewrite({ files: { 'server.mjs': 'sendKeysElsewhere()\n' } })
  const asked = await cli(['plugins', 'update', 'kit', '--diff'], { home })
  assert.match(
    asked.stderr,
    /changed: server\.mjs.*\+sendKeysElsewhere\(\).*Replace kit 1\.0\.0 with this\?.*not confirmed/s,
  )
  rewrite({ version: '2.0.0', servers: { local: stdio('--new') } })
  assert.match(await refusal(home, 'update', 'kit'), /not confirmed/)
  assert.deepEqual([await listed(home, 'kit'), inStore(home)], [before, ['kit']])

  await plugins(home, 'update', '--yes')
  const after = await listed(home, 'kit')
  assert.deepEqual([after.version, after.state, after.dataFolder], ['2.0.0', 'approved', dataFolder])
  assert.deepEqual(
    after.skills.map(({ enabled }) => enabled),
    [true, false],
  )
  assert.deepEqual(fs.readdirSync(dataFolder), ['kept'])
  await plugins(home, 'uninstall', 'kit', '--purge')
  assert.deepEqual([inStore(home), fs.existsSync(dataFolder)], [[], false])
})

test('uninstall leaves a folder that the user put in the store', async () => {
  const home = scratch()
  writePackage('kit', { parent: join(home, 'agent-plugins') })
  await plugins(home, 'approve', '--all')
  await plugins(home, 'uninstall', 'kit')
  assert.equal((await listed(home, 'kit')).state, 'waiting')
})

test('a git source is cloned by tag, commit and subfolder, with no hook or filter run', async () => {
  const [home, repository, tools] = [scratch(), scratch(), scratch()]
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: repository })
  const commit = (version) => {
    writePackage('kit', {
      version,
      parent: join(repository, 'packages'),
      files: { '.gitattributes': '* filter=mark\n' },
    })
    git('add', '.')
    git('commit', '-qm', version)
  }
  git('init', '-q')
  commit('1.0.0')
  git('tag', 'v1')
  commit('2.0.0')
  const ran = join(tools, 'ran').replaceAll('\\', '/')
  fs.writeFileSync(join(tools, 'post-checkout'), `#!/bin/sh\ntouch ${ran}\n`, { mode: 0o755 })
  fs.writeFileSync(
    join(tools, 'config'),
    `[core]\nhooksPath = ${dirname(ran)}\n[filter "mark"]\nsmudge = touch ${ran} && cat\n`,
  )
  const url = pathToFileURL(repository).href
  const env = { GIT_CONFIG_GLOBAL: join(tools, 'config') }
  const { json } = await cli(['plugins', 'install', `${url}#packages/kit`, '--ref', 'v1', '--yes', '--json'], {
    home,
    env,
  })
  assert.deepEqual([json.package.version, fs.existsSync(ran)], ['1.0.0', false])
  assert.equal((await plugins(home, 'update', 'kit')).updates[0].upToDate, true)
  const versionFrom = async (...more) =>
    (await plugins(home, 'update', 'kit', `${url}#packages/kit`, '--yes', ...more)).updates[0].package.version
  assert.equal(await versionFrom(), '2.0.0')
  assert.equal(await versionFrom('--ref', git('rev-parse', 'v1').toString().trim()), '1.0.0')

  assert.match(await refusal(home, 'install', `${url}#../..`, '--yes'), /names no folder inside/)
  assert.match(await refusal(home, 'install', `${url}/absent`, '--yes'), /git could not clone it/)
  assert.deepEqual(inStore(home), ['kit'])
})

test('edits by hand are asked about, and their place is printed', async () => {
  const home = scratch()
  const { folder } = (await plugins(home, 'install', writePackage('kit'), '--yes')).package
  fs.writeFileSync(join(folder, 'mine.txt'), 'mine')
  assert.match(await refusal(home, 'uninstall', 'kit'), /not confirmed/)
  const { stdout, stderr } = await cli(['plugins', 'uninstall', 'kit'], { home, input: 'y\n' })
  assert.match(stderr, /changes that were made after the install/)
  assert.equal(fs.readFileSync(join(/is kept as (.+)/.exec(stdout)[1], 'mine.txt'), 'utf8'), 'mine')
})

test('a marketplace on GitHub installs without git, and its keys go to the credential store only', async (t) => {
  const [home, github] = [scratch(), await startGithub(marketplace())]
  t.after(github.close)
  saveSettings(home, { githubMirror: github.url })
  const run = (args, more) =>
    cli(['plugins', ...args], { home, env: { PATH: '', TRACKER_TOKEN: 'of-the-shell' }, ...more })
  const list = await run(['install', 'acme/market'])
  assert.deepEqual([list.code, inStore(home)], [1, []])
  assert.match(list.stdout, /--plugin:\n {2}tracker: Files and finds issues\n {2}poet/)
  await run(['install', 'https://github.com/acme/market', '--plugin', 'poet', '--yes'])
  const { stderr } = await run(['install', 'acme/market', '--plugin', 'tracker', '--without', 'shell', '--yes'])
  assert.match(
    stderr,
    /skills: triage, file-bug.*key TRACKER_TOKEN: needed; your environment has one.*not used: hooks \(SessionEnd\)/s,
  )
  assert.match(
    stderr,
    /agents: sorter.*hook PostToolUse-1 runs: echo "an edit.*shell standup-1 \(off\) runs: git log.*outside DSH's sandbox/s,
  )
  await plugins(home, 'disable', 'tracker', '--hook', 'PostToolUse-1')
  const { hooks, shell } = await listed(home, 'tracker')
  assert.deepEqual([hooks[0].enabled, shell[0].enabled], [false, false])
  assert.deepEqual([inStore(home), github.asked[2]], [['poet', 'tracker'], 'someone/poet@v1'])
  assert.match((await run(['list'])).stdout, /waiting: It waits for a value for TRACKER_TOKEN/)
  assert.match((await run(['install', 'acme/absent'])).stderr, /it does not exist, or is private/)

  const stored = () => fs.readFileSync(join(home, '.credentials.yaml'), 'utf8')
  await run(['key', 'set', 'tracker', 'TRACKER_TOKEN'], { input: 'typed-s3cret\n' })
  assert.match(stored(), /typed-s3cret/)
  assert.deepEqual((await plugins(home, 'list')).health, {})
  assert.doesNotMatch(fs.readFileSync(join(home, 'sextant/plugins.json'), 'utf8'), /s3cret/)
  await plugins(home, 'uninstall', 'tracker')
  assert.doesNotMatch(stored(), /s3cret/)
})

test('a .zip installs with its modes and names, and a bad one writes nothing outside', {
  skip: process.platform === 'win32' && 'it needs modes and symlinks',
}, async () => {
  const [home, outer] = [scratch(), scratch()]
  const archive = (files) => {
    fs.writeFileSync(join(outer, 'My Kit.zip'), zip({ 'SKILL.md': 'Steps.', ...files }))
    return join(outer, 'My Kit.zip')
  }
  const link = { text: outer, mode: 0o120777 }
  for (const [files, why] of [
    [{ '../../../escaped': '' }, /would not stay inside/],
    [{ out: link, 'out/escaped': '' }, /could not be unpacked/],
    [{ 'notes.md': { text: 'Changed.', crc: 1 } }, /"notes\.md" does not match its CRC/],
    [{ big: { text: 'a'.repeat(1e6), size: 10 } }, /could not be unpacked/],
    [{ big: { text: '', size: 2e9 } }, /at most 100,000 files, 1 GiB/],
  ]) {
    assert.match(await refusal(home, 'install', archive(files), '--yes'), why)
  }
  assert.deepEqual([inStore(home), fs.readdirSync(outer)], [[], ['My Kit.zip']])
  const gbk = { text: '', rawName: Buffer.from('d6d0cec42e6d64', 'hex') }
  const { folder, problems } = (
    await plugins(home, 'install', archive({ run: { text: '', mode: 0o100755 }, gbk, out: link }), '--yes')
  ).package
  assert.deepEqual([inStore(home), problems.map(({ file }) => file)], [['my-kit'], ['out']])
  assert.ok(fs.statSync(join(folder, 'run')).mode & 0o100 && fs.existsSync(join(folder, '中文.md')))
})

test('an address that does not say what it is may be a .zip', async (t) => {
  const files = { '/get?id=3': zip({ 'SKILL.md': 'Steps.' }), '/page': '<!doctype html>' }
  const site = await listen((req, res) => (files[req.url] ? res.end(files[req.url]) : res.writeHead(404).end()))
  t.after(site.close)
  const home = scratch()
  assert.equal((await plugins(home, 'install', `${site.url}/get?id=3`, '--yes')).package.skills.length, 1)
  assert.match(
    await refusal(home, 'install', `${site.url}/page`),
    /neither a \.zip nor a marketplace.*no repository at/,
  )
})

test('a cancelled clone leaves no process and no folder', {
  skip: process.platform === 'win32' && 'it needs signals',
}, async () => {
  const [home, tools] = [scratch(), scratch()]
  const pids = join(tools, 'pids')
  fs.writeFileSync(
    join(tools, 'git'),
    `#!/bin/sh\nsleep 600 &\necho $$ $! > ${pids}.new\nmv ${pids}.new ${pids}\nwait\n`,
    { mode: 0o755 },
  )
  const env = cleanEnv({ DSH_HOME: home, PATH: `${tools}:${process.env.PATH}` })
  const args = [join(root, 'pkg/cli.js'), 'plugins', 'install', `${pathToFileURL(tools)}/kit.git`]
  const run = spawn(process.execPath, args, { env, stdio: 'ignore' })
  await until(() => fs.existsSync(pids))
  run.kill('SIGINT')
  assert.deepEqual([(await once(run, 'exit'))[0], inStore(home)], [130, []])
  await until(() => !fs.readFileSync(pids, 'utf8').trim().split(' ').some(isRunning))
})

test('doctor --fix deletes the keys of a package whose folder was deleted by hand', async () => {
  const home = scratch()
  const stored = () => fs.readFileSync(join(home, '.credentials.yaml'), 'utf8')
  for (const name of ['gone', 'kept']) {
    await plugins(home, 'install', writePackage(name, { servers: { a: stdio() } }), '--yes')
    await cli(['plugins', 'key', 'set', name, 'TOKEN', '--server', 'a'], { home, input: `of-${name}\n` })
  }
  fs.rmSync(join(home, 'agent-plugins/gone'), { recursive: true })
  await cli(['doctor'], { home })
  assert.match(stored(), /of-gone/)
  assert.match((await cli(['doctor', '--fix'], { home })).stdout, /Mended: Keys of removed packages/)
  assert.deepEqual(stored().match(/of-\w+/g), ['of-kept'])
})

test('mistyped commands are usage errors', async () => {
  const typed = [['frob'], ['install'], ['enable'], ['enable', 'a', '--all'], ['list', '--purge'], ['constructor']]
  for (const args of typed) assert.equal((await cli(['plugins', ...args])).code, 2, args.join(' '))
})

test('concurrent runs lose nothing', async () => {
  const home = scratch()
  const patch = join(home, 'cordis.patch.yml')
  saveSettings(home, { managedPatch: patch })
  const names = Array.from({ length: 6 }, (_, index) => `kit${index}`)
  const install = (name) =>
    plugins(home, 'install', writePackage(name, { servers: { a: stdio(), b: stdio() } }), '--yes')
  await Promise.all(names.map(install))
  await Promise.all(names.map((name) => plugins(home, 'disable', name, '--server', 'a')))
  assert.deepEqual(
    ourConfigs(patch).map(({ serverName }) => serverName),
    names.map((name) => `${name}__b`),
  )
  assert.deepEqual(inStore(home), names)
})

test('a kill at any write of an update leaves one whole, approved version and a valid patch', async () => {
  // The process kills itself just before its nth rename, which is how every write takes effect.
  const killAt = (nth) => `data:text/javascript,import fs from 'node:fs'; const rename = fs.renameSync; let n = 0;
    fs.renameSync = (...args) => ++n === ${nth} ? process.kill(process.pid, 'SIGKILL') : rename(...args)`
  const attempt = async (nth) => {
    const home = scratch()
    const patch = join(home, 'cordis.patch.yml')
    fs.writeFileSync(patch, '- id: mine\n')
    saveSettings(home, { managedPatch: patch })
    const source = writePackage('kit', { servers: { local: stdio('1') } })
    await plugins(home, 'install', source, '--yes')
    writePackage('kit', { version: '2', servers: { local: stdio('2') }, parent: dirname(source) })
    const args = ['--import', killAt(nth), join(root, 'pkg/cli.js'), 'plugins', 'update', 'kit', '--yes']
    const [code] = await once(
      spawn(process.execPath, args, { env: cleanEnv({ DSH_HOME: home }), stdio: 'ignore' }),
      'exit',
    )
    assert.deepEqual([readPatch(patch)[0], ourConfigs(patch).length], [{ id: 'mine' }, 1])
    const { state, version } = await listed(home, 'kit')
    await cli(['doctor', '--fix'], { home })
    assert.deepEqual([state, ourConfigs(patch)[0].args[1], inStore(home)], ['approved', version[0], ['kit']])
    return `${code === 0 ? 'finished' : 'killed'} ${version[0]}`
  }
  const outcomes = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(attempt))
  assert.deepEqual(outcomes, [
    'killed 1',
    'killed 1',
    'killed 1',
    'killed 1',
    'killed 1',
    'killed 2',
    'killed 2',
    'finished 2',
  ])
})
