/** The ways that users install the plugin, each into a fresh DSH outside the checkout and with no build. */

import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { outputOf, root, run } from '../../scripts/shell.mjs'
import { dshBin } from '../../scripts/tools.mjs'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { cleanEnv, dshCommand, pack, scratch } from '../support/home.mjs'
import { startModel, textOf } from '../support/model.mjs'

let engines
before(async () => {
  engines = await startEngines()
})
after(() => engines.close())

/** What a clone would hold, with the `pkg/` under test. */
function checkout() {
  const folder = scratch()
  for (const file of [...outputOf('git', ['ls-files']).split('\n'), 'pkg'])
    cpSync(join(root, file), join(folder, file), { recursive: true })
  return folder
}

function repository() {
  const cwd = checkout()
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '-A'], [...identity, 'commit', '-m', 'Snapshot']])
    run('git', args, { cwd, stdio: 'pipe' })
  return `git+${pathToFileURL(cwd)}`
}

for (const [name, source] of Object.entries({ 'a folder': checkout, 'the tarball': pack, 'a git URL': repository })) {
  test(`installed from ${name}, it answers a search and its CLI runs`, async (t) => {
    const home = scratch()
    dshCommand(home, ['plugin', '--profile', 'web', 'add', source()])
    const dsh = await startDsh({ home, config: engines.config })
    t.after(() => dsh.stop())
    dsh.model.play({ calls: [['web_search', { queries: ['harbour tides'] }]] })
    const steps = await dsh.turn(await dsh.session(), 'Look it up')
    assert.match(steps.at(-1).messages.map(textOf).join(), /\]\(https:\/\/site1\.example\/harbour-tides\/1\)/)
    assert.equal((await fetch(`${dsh.url}/plugins/dsh-sextant/client.js`)).status, 200)
    // Not synchronously: the engines run in this process.
    const command = [dshBin, ...'plugin --profile web exec dsh-sextant search harbour --json'.split(' ')]
    const { stdout } = await promisify(execFile)(process.execPath, command, { env: cleanEnv({ DSH_HOME: home }) })
    assert.equal(JSON.parse(stdout).engine, 'bing')
  })
}

test('the package needs nothing at run time, and holds no path of the machine that built it', () => {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  assert.deepEqual([manifest.dependencies, manifest.peerDependencies], [undefined, undefined])
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => /install|prepa|build/.test(name)),
    [],
  )
  for (const file of ['host.js', 'standby.js', 'cli.js', 'client.js', 'core.wasm']) {
    const text = readFileSync(join(root, 'pkg', file), 'latin1')
    assert.doesNotMatch(text, /(from |require\()["']@deepseek-ai/, file)
    assert.ok(!text.includes(root) && !text.includes('registry/src') && !text.includes('.rustup'), file)
  }
})

test('the page bundle stays under 120 KB', () => {
  assert.ok(readFileSync(join(root, 'pkg/client.js')).length < 120_000)
})

test('a headless profile has no routes, and still searches', async (t) => {
  const [home, model] = [scratch(), await startModel()]
  t.after(model.close)
  dshCommand(home, ['plugin', '--profile', 'headless', 'add', pack()])
  writeFileSync(
    join(home, 'profiles/headless/cordis.patch.yml'),
    JSON.stringify([{ id: 'sextant', config: engines.config }]),
  )
  model.play({ calls: [['web_search', { queries: ['harbour tides'] }]] })
  const env = cleanEnv({ DSH_HOME: home, ...model.env })
  await promisify(execFile)(process.execPath, [dshBin, '--profile', 'headless', 'Look it up'], { cwd: scratch(), env })
  assert.match(model.requests.at(-1).messages.map(textOf).join(), /site1\.example\/harbour-tides\/1/)
})
