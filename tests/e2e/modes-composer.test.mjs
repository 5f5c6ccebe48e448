import assert from 'node:assert/strict'
import { after, before, beforeEach, test } from 'node:test'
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
  await send(page, 'what marks a channel?')
  await searchRow(page).getByText('Preparing a web search').waitFor()
  written.resolve('channel buoys')
  await searchRow(page).getByText('channel buoys').waitFor()
  await screenshot(page, 'modes-searching')
  found.resolve({ rows: [hostileRow('channel buoys'), ...sampleRows('channel buoys')] })
  await page.getByText('Done.').waitFor()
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

test("a choice moves with its draft, and never over another session's own", async (t) => {
  const [folderA, folderB] = [scratch(), scratch()]
  const [b, a] = [await dsh.session(folderB), await dsh.session(folderA)]
  const page = await visit(t, dsh)
  const views = async () => [await viewOf(dsh, a), await viewOf(dsh, b)].map(({ mode, chosen }) => chosen && mode)
  await choose(page, 'Off')
  await composer(page).fill('a private draft')
  await pickWorkspace(page, folderB)
  await until(async () => String(await views()) === 'false,off')
  await chip(page, 'Off').waitFor()

  await setMode(dsh, a, 'always')
  await pickWorkspace(page, folderA)
  await page.getByRole('alert').getByText('This session keeps its own mode').waitFor()
  assert.deepEqual(await views(), ['always', 'off'])
  await inspect(page, page.locator('.sx-menu'), 'modes-draft')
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
    await page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await chip(page).waitFor({ state: 'detached' })
  })
})
