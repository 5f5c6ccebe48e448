// One pass over each feature on DSH 0.1, where routes, provider selection, the session log and the slots differ.

import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { dshCommand, pack, scratch } from '../support/home.mjs'
import { textOf, toolResultOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { plugins, stdio, writePackage } from '../support/packages.mjs'
import { ask, outcomes } from '../support/questions.mjs'
import { closeBrowser, inspect, visit } from '../support/ui.mjs'

let dsh
let engines
before(async () => {
  const home = scratch()
  dshCommand(home, ['plugin', '--profile', 'web', 'add', pack()], '0.1')
  engines = await startEngines()
  dsh = await startDsh({ host: '0.1', home, config: engines.configWith({ browser: { enabled: false } }) })
})
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
})

async function sessionIn(mode) {
  const sessionId = await dsh.session()
  assert.equal((await dsh.route('mode', { sessionId, mode })).body.mode, mode)
  return sessionId
}

async function webSearch(mode, query) {
  dsh.model.play({ calls: [['web_search', { queries: [query] }]] })
  return toolResultOf((await dsh.turn(await sessionIn(mode), 'Look it up')).at(-1))
}

test('installed from the tarball, it answers web_search past an engine that fails', async (t) => {
  engines.set('bing', 500)
  t.after(engines.reset)
  assert.match(await webSearch('auto', 'spring tides'), /site1\.example\/spring-tides/)
  assert.deepEqual(engines.violations, [])
})

test('Default search hands web_search to DSH and back', async () => {
  await dsh.route('takeover', { enabled: false })
  assert.match(await webSearch('auto', 'neap tides'), /DeepSeek.*503/)
  await dsh.route('takeover', { enabled: true })
  assert.match(await webSearch('auto', 'neap tides'), /site1\.example\/neap-tides/)
})

test('Off refuses, and Always searches first', async () => {
  assert.match(await webSearch('off', 'forbidden tides'), /turned web search off/)
  assert.ok(!engines.requests.some(({ query }) => /forbidden/.test(query)))
  const [request] = await dsh.turn(await sessionIn('always'), 'tide tables for Brest')
  assert.match(request.messages.map(textOf).join(), /site1\.example/)
})

test("a package's skill and server reach the model", async () => {
  const kit = writePackage('kit', { skills: ['greet-people'], servers: { local: stdio() } })
  await plugins(dsh.home, 'install', kit, '--yes')
  await until(async () => {
    const [{ tools, messages }] = await dsh.turn(await dsh.session(), 'Hello')
    const hasTool = tools.some((tool) => tool.function.name === 'mcp__kit__local__report')
    return hasTool && messages.map(textOf).join().includes('greet-people')
  })
})

test('a question is answered in the page, and reaches the agent once', async (t) => {
  const batch = await ask(dsh)
  const page = await visit(t, dsh)
  await page.locator('.sx-q-entry').click()
  await page.getByRole('radio', { name: /SQLite/ }).check()
  await page.keyboard.press('Enter')
  await until(async () => (await outcomes(dsh, batch)).length > 0)
  assert.match((await outcomes(dsh, batch)).join('\0'), /^[^\0]*SQLite[^\0]*$/)
})

test('the panel is a dialog, and the settings are a section of DSH’s', async (t) => {
  const page = await visit(t, dsh)
  await page.getByRole('button', { name: 'Web search', exact: true }).click()
  await page.locator('.sx-readiness').waitFor()
  await page.getByRole('textbox', { name: 'Query' }).fill('ebb tides')
  await page.keyboard.press('Enter')
  await page.locator('.sx-result').first().waitFor()
  await inspect(page, page.locator('.sx-panel'), 'host-0.1-panel')
  await page.keyboard.press('Escape')
  await page.locator('[data-slot="sidebar.settings"] button').first().click()
  await page.getByRole('button', { name: 'Sextant', exact: true }).click()
  await page.getByRole('switch', { name: 'Default search', checked: true }).waitFor()
})

test('none of this made the plugin report a problem', async () => {
  const { findings } = (await dsh.route('probe')).body
  assert.deepEqual(
    findings.filter(({ area, level }) => level !== 'ok' && area !== 'engines'),
    [],
  )
})
