/** The ways that users install the plugin, each into a fresh DSH outside the checkout and with no build. */

import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { outputOf, root, run } from '../../scripts/shell.mjs'
import { dshBin } from '../../scripts/tools.mjs'
import { startDsh } from '../support/dsh.mjs'
import { KEY, startEngines } from '../support/engines.mjs'
import { cleanEnv, cli, dshCommand, HOSTS, pack, scratch } from '../support/home.mjs'
import { startModel, toolResultOf } from '../support/model.mjs'
import { listen, until } from '../support/net.mjs'
import { screenshot } from '../support/page.mjs'
import { makePdf } from '../support/pdf.mjs'
import { profilePatch } from '../support/profile-patch.mjs'
import { closeBrowser, visit } from '../support/ui.mjs'

let engines, site, config
before(async () => {
  engines = await startEngines()
  site = await listen((_, res) => res.end(makePdf(['High water at noon.'])))
  config = { ...engines.config, reader: { ...engines.config.reader, allowHosts: ['127.0.0.1'] } }
})
after(async () => {
  await closeBrowser()
  engines.close()
  site.close()
})

const OUR_RESULT = /\]\(https:\/\/site1\.example\/harbour-tides\/1\)/

async function webSearch(dsh) {
  dsh.model.play({ calls: [['web_search', { queries: ['harbour tides'] }]] })
  return toolResultOf((await dsh.turn(await dsh.session(), 'Look it up')).at(-1))
}

async function assertSearchesAndReads(dsh) {
  assert.match(await webSearch(dsh), OUR_RESULT)
  dsh.model.play({ calls: [['web_fetch', { url: `${site.url}/tides.pdf` }]] })
  assert.match(toolResultOf((await dsh.turn(await dsh.session(), 'Read it')).at(-1)), /High water at noon/)
}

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

for (const [name, source] of Object.entries({ 'a folder': checkout, 'a git URL': repository })) {
  test(`installed from ${name}, it searches and reads a PDF, and its CLI runs`, async (t) => {
    const home = scratch()
    dshCommand(home, ['plugin', '--profile', 'web', 'add', source()])
    const dsh = await startDsh({ home, config })
    t.after(() => dsh.stop())
    await assertSearchesAndReads(dsh)
    // Not synchronously: the engines run in this process.
    const command = [dshBin, ...'plugin --profile web exec dsh-sextant search harbour --json'.split(' ')]
    const { stdout } = await promisify(execFile)(process.execPath, command, { env: cleanEnv({ DSH_HOME: home }) })
    assert.equal(JSON.parse(stdout).engine, 'bing')
  })
}

test("the tarball is installed, configured, switched off and removed on DSH's Plugins page", async (t) => {
  const home = scratch()
  dshCommand(home, ['--profile', 'web', '--dump-config'])
  const dsh = await startDsh({ home, config })
  const page = await visit(t, dsh)
  t.after(() => dsh.stop())
  const button = (name) => page.getByRole('button', { name, exact: true })
  const serving = (provider) =>
    until(async () => {
      const response = await dsh.fetch('state')
      return (response.ok ? (await response.json()).serving : 'gone') === provider
    }, `${provider} to serve`)
  const assertDshSearches = async () => assert.match(await webSearch(dsh), /DeepSeek.*503/)

  await button('Plugins').click()
  await button('Add plugin').click()
  await page.getByRole('textbox', { name: 'Package name or address' }).fill(pack())
  await button('Install').click()
  await button('Enable now').click({ timeout: 120_000 })
  await serving('sextant')
  await assertSearchesAndReads(dsh)
  await screenshot(page, 'install-list')
  assert.equal(await page.locator('[data-package-meta-error]').count(), 0)

  await page.getByRole('button', { name: /^View Sextant/ }).click()
  const summary = page.locator('.sx-summary')
  await summary.getByText(/^Bing → .* · serving web_search$/).waitFor()
  await page.getByRole('switch', { name: 'Default search' }).click()
  await summary.getByText(/deepseek/i).waitFor()
  await page.getByRole('switch', { name: 'Default search' }).click()
  await summary.getByText(/serving web_search/).waitFor()
  await screenshot(page, 'install-settings')

  for (const provider of ['deepseek-search-api', 'sextant']) {
    await button('Back to plugins').click()
    await page.getByRole('button', { name: /^View Web search/ }).click()
    await page.getByRole('switch', { name: 'Use the new Web Search API' }).click()
    await button('Save').click()
    await serving(provider)
  }

  await button('Back to plugins').click()
  // A request that the page has under way finds our routes gone.
  page.expected = /status of 404/
  const toggle = page.getByRole('switch', { name: 'Enable Sextant' })
  await toggle.click()
  await serving('gone')
  await assertDshSearches()
  await toggle.click()
  await serving('sextant')

  await page.getByRole('button', { name: /^View Sextant/ }).click()
  await button('Uninstall Sextant').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Uninstall' }).click()
  await serving('gone')
  await assertDshSearches()
  assert.doesNotMatch(readFileSync(profilePatch(home), 'utf8'), /Provider/)
})

test('the package needs nothing at run time, and holds no path of the machine that built it', () => {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  assert.deepEqual([manifest.dependencies, manifest.peerDependencies], [undefined, undefined])
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => /install|prepa|build/.test(name)),
    [],
  )
  for (const file of readdirSync(join(root, 'pkg'))) {
    const text = readFileSync(join(root, 'pkg', file), 'latin1')
    assert.doesNotMatch(text, /(from |require\()["']@deepseek-ai/, file)
    assert.ok(!text.includes(root) && !text.includes('registry/src') && !text.includes('.rustup'), file)
  }
})

test('the page bundle stays under 200 KB', () => {
  assert.ok(readFileSync(join(root, 'pkg/client.js')).length < 200_000)
})

test('no export that Node calls returns a lone reference, which can abort its process', async () => {
  const list = `const bytes = fs.readFileSync(process.argv[1])
    const all = WebAssembly.Module.exports(new WebAssembly.Module(bytes))
    all.filter(({ kind, type }) => kind === 'function' && String(type.results) === 'externref').map((it) => it.name).join()`
  const risky = async (file) => {
    const args = ['--experimental-wasm-type-reflection', '--print', list, join(root, 'pkg', file)]
    return (await promisify(execFile)(process.execPath, args)).stdout.trim()
  }
  // Only the page calls `upload`, once for a file.
  assert.deepEqual([await risky('core.wasm'), await risky('pdf.wasm')], ['upload', ''])
})

test('a headless profile of a later DSH has no routes or key store, and still searches with a saved key', async (t) => {
  const [home, model] = [scratch(), await startModel()]
  t.after(model.close)
  dshCommand(home, ['plugin', '--profile', 'headless', 'add', pack()])
  writeFileSync(
    join(home, 'profiles/headless/cordis.patch.yml'),
    JSON.stringify([{ id: 'sextant', config: engines.config }]),
  )
  assert.equal((await cli(['keys', 'set', 'brave'], { home, input: KEY })).code, 0)
  engines.reset()
  model.play({ calls: [['web_search', { queries: ['harbour tides'] }]] })
  const env = cleanEnv({ DSH_HOME: home, ...model.env })
  await promisify(execFile)(process.execPath, [...HOSTS.later, '--profile', 'headless', 'Look it up'], {
    cwd: scratch(),
    env,
  })
  assert.match(toolResultOf(model.requests.at(-1)), OUR_RESULT)
  assert.equal(engines.asked()[0], 'brave')
})
