import assert from 'node:assert/strict'
import { basename } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { startEngines } from '../support/engines.mjs'
import { scratch } from '../support/home.mjs'
import {
  chip,
  choose,
  composer,
  pickWorkspace,
  searchRow,
  send,
  setMode,
  viewOf,
  writeQueries,
} from '../support/modes.mjs'
import { until } from '../support/net.mjs'
import { screenshot } from '../support/page.mjs'
import { sampleRows } from '../support/pages.mjs'
import { assertInert, closeBrowser, hostileRow, inspect, LOOKS, startOffline, visit } from '../support/ui.mjs'

let dsh
let engines
before(async () => {
  engines = await startEngines()
  dsh = await startOffline(engines, {
    config: { ...engines.configWith({ browser: { enabled: false } }), reader: { passages: false } },
  })
})
beforeEach(() => {
  engines.reset()
  writeQueries(dsh.model, (text) => text)
})
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
})

/** A page on a blank session, in a workspace of its own. */
async function newChat(t, options) {
  const session = await dsh.session(scratch())
  return { session, page: await visit(t, dsh, options) }
}

test('an Always search shows at once, then its query and links, also after a reload, with no wasm', async (t) => {
  const { page } = await newChat(t)
  const [written, found] = [Promise.withResolvers(), Promise.withResolvers()]
  writeQueries(dsh.model, () => written.promise)
  engines.set('*', () => found.promise)
  await choose(page, 'Always')
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'chart.txt', mimeType: 'text/plain', buffer: Buffer.from('buoys') })
  await page.getByText('chart').first().waitFor()
  await composer(page).fill('what marks a channel?')
  await page.getByRole('button', { name: /^Send/ }).click()
  await searchRow(page).getByText('Preparing a web search').waitFor()
  written.resolve('channel buoys')
  await searchRow(page).getByText('channel buoys').waitFor()
  await screenshot(page, 'modes-searching')
  assert.equal(await page.getByText('what marks a channel?').count(), 1)
  found.resolve({ rows: [hostileRow('channel buoys'), ...sampleRows('channel buoys')] })
  await page.getByText('Done.').waitFor()
  assert.equal((await composer(page).innerText()).trim(), '')
  await page.reload()
  await searchRow(page).getByText('channel buoys', { exact: true }).waitFor()
  const link = searchRow(page).getByRole('link', { name: /onerror=.*\{\{x\}\}/ })
  assert.equal(await link.getAttribute('href'), 'https://hostile.example/a(b)')
  await assertInert(page)
  await inspect(page, searchRow(page), 'modes-always')
  assert.deepEqual(
    page.sent.filter((request) => /wasm|state/.test(request)),
    [],
  )
  await page.setViewportSize(LOOKS.narrow.viewport)
  await inspect(page, searchRow(page), 'modes-always-narrow')

  writeQueries(dsh.model, () => 'NONE')
  await send(page, 'thanks')
  await page.getByText('Done.').nth(1).waitFor()
  assert.equal(await searchRow(page).count(), 1)

  engines.set('*', 'hang')
  writeQueries(dsh.model, () => 'slow lighthouses')
  await send(page, 'the stopped message')
  await searchRow(page).getByText('slow lighthouses').waitFor()
  await page.getByRole('button', { name: /^Stop/ }).click()
  await searchRow(page).getByText('Web search stopped').waitFor()
  await page.locator('[data-chat-flow-kind=user]').getByText('the stopped message').waitFor()
  await screenshot(page, 'modes-stopped')
})

test('a Chinese page is told in Chinese why a search failed, and by /web', async (t) => {
  const { page, session } = await newChat(t, LOOKS['zh-dark'])
  await setMode(dsh, session, 'always')
  writeQueries(dsh.model, () => '')
  await chip(page).waitFor()
  await send(page, '灯塔')
  await searchRow(page).getByText('没有发送任何内容').waitFor()
  await page.getByText('Done.').waitFor()
  await composer(page).fill('/we')
  await page.getByText('设置本会话的联网搜索').waitFor()
  await send(page, '/web 关闭')
  await page.getByText('本会话已关闭联网搜索').waitFor()
  await chip(page).click()
  await inspect(page, page.locator('.sx-menu'), 'modes-zh-dark')
})

test('before the first message, the choice belongs to the composer', async (t) => {
  const [folderA, folderB] = [scratch(), scratch()]
  const [b, a] = [await dsh.session(folderB), await dsh.session(folderA)]
  const [page, other] = [await visit(t, dsh), await visit(t, dsh)]
  const stored = (expected) =>
    until(async () => {
      const views = await Promise.all([a, b].map((id) => viewOf(dsh, id)))
      return String(views.map(({ mode, chosen }) => chosen && mode)) === expected
    }, expected)

  await t.test('a second window follows a choice at once', async () => {
    await chip(other, 'Auto').waitFor()
    await choose(page, 'Off')
    await chip(other, 'Off').waitFor()
  })

  await t.test("no pick changes it, nor another window's", async () => {
    await pickWorkspace(page, folderB)
    await stored('off,off')
    await choose(page, 'Always')
    await pickWorkspace(page, folderA)
    await stored('off,false')
    await Promise.all([chip(page, 'Always').waitFor(), chip(other, 'Off').waitFor()])
    await other.close()
  })

  await t.test('it outlasts a reload, and a session that was left keeps none', async () => {
    await page.reload()
    await chip(page, 'Always').waitFor()
    await pickWorkspace(page, folderB)
    await stored('false,always')
    await choose(page, 'Off')
    await setMode(dsh, a, 'always')
  })

  await t.test('a message is held back while its mode cannot be saved', async () => {
    page.expected = /ERR_FAILED/
    await page.route('**/dsh-sextant/draft', (route) => route.abort())
    await pickWorkspace(page, folderA)
    await page.getByRole('button', { name: 'Choose workspace' }).getByText(basename(folderA)).waitFor()
    await send(page, 'a private draft')
    await page.getByRole('alert').getByText('Your message was not sent').waitFor()
    await composer(page).getByText('a private draft').waitFor()
    await inspect(page, page.locator('.sx-menu'), 'modes-draft')
    assert.ok(!(await dsh.events(a)).some(({ type }) => type === 'turn/start'))
  })

  await t.test('what it shows at Enter holds, however slow the host is to hear', async () => {
    await page.unroute('**/dsh-sextant/draft')
    await page.route('**/dsh-sextant/draft', (route) => sleep(500).then(() => route.continue()))
    await composer(page).press('Enter')
    await page.getByText('Done.').waitFor()
    assert.deepEqual([(await viewOf(dsh, a)).mode, engines.requests], ['off', []])
    await chip(page, 'Off').waitFor()
  })

  await t.test('the next chat starts from the default', async () => {
    await page
      .getByRole('button', { name: /^New session$/i })
      .last()
      .click()
    await chip(page, 'Auto').waitFor()
    assert.equal((await viewOf(dsh, a)).mode, 'off')
    await page.unrouteAll({ behavior: 'wait' })
  })
})

test('the control', async (t) => {
  const { page, session } = await newChat(t, LOOKS.narrow)

  await t.test('tells Always from Auto in a narrow window', async () => {
    const auto = await chip(page, 'Auto').innerText()
    await choose(page, 'Always')
    assert.notEqual(await chip(page).innerText(), auto)
    await chip(page).click()
    await inspect(page, page.locator('.sx-menu'), 'modes-narrow')
  })

  await t.test('works by keyboard', async () => {
    for (const key of ['Escape', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
    await chip(page, 'Auto').and(page.locator(':focus')).waitFor()
  })

  await t.test('follows /web', async () => {
    await send(page, 'hello')
    await page.getByText('Done.').waitFor()
    await send(page, '/web OFF')
    await chip(page, 'Off').waitFor()
    await send(page, '/web sometimes')
    await page.getByText('Use /web off, /web auto or /web always.').first().waitFor()
    assert.equal((await viewOf(dsh, session)).mode, 'off')
  })

  await t.test('does not show a choice that the host did not save', async () => {
    page.expected = /ERR_FAILED/
    await page.route('**/dsh-sextant/mode', (route) => route.abort(), { times: 1 })
    await chip(page).click()
    await page.getByRole('menuitemradio', { name: /^Auto/ }).click()
    await page.getByRole('alert').getByText('The mode was not changed').waitFor()
    await chip(page, 'Off').click()
  })

  await t.test('stays, with modes switched off, only where the session is Off', async () => {
    await dsh.set({ 'modes.enabled': false })
    await chip(page, 'Off').click()
    await page.getByText('Switch session modes on').waitFor()
    await dsh.set({ 'modes.enabled': true })
    await setMode(dsh, session, 'always')
    await dsh.set({ 'modes.enabled': false })
    await chip(page).waitFor({ state: 'detached' })
    await dsh.set({ 'modes.enabled': null })
  })
})

test('a message is given back if DSH is killed during its search', async (t) => {
  const session = await dsh.session(scratch())
  await setMode(dsh, session, 'always')
  engines.set('*', 'hang')
  writeQueries(dsh.model, () => 'lighthouses')
  await dsh.prompt(session, 'where are they?')
  await until(() => engines.requests.length > 0)
  await dsh.stop('SIGKILL')
  dsh = await startOffline(engines, { home: dsh.home, cwd: dsh.cwd })
  const page = await visit(t, dsh)
  await chip(page).waitFor()
  await page
    .getByRole('treeitem', { name: /Untitled/ })
    .first()
    .click()
  await page
    .getByText('where are they?')
    .waitFor()
    .finally(() => screenshot(page, 'modes-killed'))
  await setMode(dsh, session, 'auto')
  await dsh.prompt(session, 'go on')
  const said = await until(() =>
    dsh.model.requests.map(({ messages }) => JSON.stringify(messages)).find((text) => text.includes('"go on')),
  )
  assert.equal(said.split('where are they?').length, 2)
})
