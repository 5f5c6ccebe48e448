import assert from 'node:assert/strict'
import { basename } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { startEngines } from '../support/engines.mjs'
import { scratch } from '../support/home.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { screenshot } from '../support/page.mjs'
import { assertInert, closeBrowser, hostileRow, inspect, LOOKS, startOffline, visit } from '../support/ui.mjs'

let dsh
let engines
before(async () => {
  engines = await startEngines()
  dsh = await startOffline(engines, { config: engines.configWith({ browser: { enabled: false } }) })
})
beforeEach(() => engines.reset())
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
})

const chip = (page, mode = '(off|auto|always)') =>
  page.getByRole('button', { name: new RegExp(`^(Web ${mode}|..联网)$`, 'i') })
const composer = (page) => page.locator('textarea')
const viewOf = async (sessionId) => (await dsh.route(`mode?sessionId=${sessionId}`)).body

/** A page on a blank session, in a workspace of its own. */
async function newChat(t, options) {
  const session = await dsh.session(scratch())
  return { session, page: await visit(t, dsh, options) }
}

async function choose(page, mode) {
  await chip(page).click()
  await page.getByRole('menuitemradio', { name: new RegExp(`^${mode}`) }).click()
  await chip(page, mode).waitFor()
}

async function send(page, text) {
  await composer(page).fill(text)
  await composer(page).press('Enter')
}

test('Always, chosen before the first message, shows its search in the chat and loads no wasm', async (t) => {
  const { page } = await newChat(t)
  engines.set('bing', { rows: [hostileRow('buoys')] })
  await choose(page, 'Always')
  await send(page, 'buoys')
  await page.getByText('Web search, 1 result · buoys').click()
  await page.getByText(/onerror=.*\{\{x\}\}/).waitFor()
  await until(() => dsh.model.requests.at(-1)?.messages.some((message) => /hostile\.example/.test(textOf(message))))
  await assertInert(page)
  await screenshot(page, 'modes-always')
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  assert.deepEqual(
    loaded.filter((url) => /\.wasm|sextant\/state/.test(url)),
    [],
  )

  await page.getByRole('button', { name: 'New session' }).last().click()
  await chip(page, 'Auto').waitFor()
})

test('Stop during the search leaves the message in the chat', async (t) => {
  const { page } = await newChat(t)
  engines.set('*', 'hang')
  await choose(page, 'Always')
  await send(page, 'slow lighthouses')
  await until(() => engines.requests.length + engines.visits.length > 0)
  await screenshot(page, 'modes-searching')
  await page.getByRole('button', { name: /^Stop/ }).click()
  await page.getByRole('button', { name: 'Send message' }).waitFor()
  await page.locator('[data-slot="conversation.view"]').getByText('slow lighthouses').waitFor()
  await screenshot(page, 'modes-stopped')
})

test('the choice moves with a draft to another workspace, and does not stay behind', async (t) => {
  const folder = scratch()
  const target = await dsh.session(folder)
  const { page, session } = await newChat(t)
  await choose(page, 'Off')
  await composer(page).fill('a private draft')
  await page.getByRole('button', { name: 'Choose workspace' }).click()
  await page.getByRole('menu').getByText(basename(folder)).click()
  await until(async () => (await viewOf(target)).mode === 'off' && !(await viewOf(session)).chosen)
  await chip(page, 'Off').waitFor()
  assert.equal(await composer(page).inputValue(), 'a private draft')
})

test('/web sets the mode, and the control follows', async (t) => {
  const { page, session } = await newChat(t)
  await chip(page, 'Auto').waitFor()
  await send(page, 'hello')
  await page.getByText('Done.').waitFor()
  await send(page, '/web OFF')
  await chip(page, 'Off').waitFor()
  await send(page, '/web sometimes')
  await page.getByText('Use /web off, /web auto or /web always.').first().waitFor()
  assert.equal((await viewOf(session)).mode, 'off')
})

test('the keyboard works the menu', async (t) => {
  const { page } = await newChat(t)
  await chip(page).click()
  for (const key of ['Escape', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await chip(page, 'Off').and(page.locator(':focus')).waitFor()
})

test('a choice that the host did not save is not shown as made', async (t) => {
  const { page } = await newChat(t)
  page.expected = /ERR_FAILED/
  await chip(page).click()
  await page.route('**/dsh-sextant/mode', (route) => route.abort())
  await page.getByRole('menuitemradio', { name: /^Off/ }).click()
  await page.getByRole('alert').getByText('The mode was not changed').waitFor()
  await chip(page, 'Auto').waitFor()
})

for (const [look, options] of Object.entries(LOOKS)) {
  test(`the menu is accessible and fits: ${look}`, async (t) => {
    const { page } = await newChat(t, options)
    await chip(page).click()
    await inspect(page, page.locator('.sx-menu'), `modes-${look}`)
  })
}

test('with modes switched off, the control stays only where the session is Off', async (t) => {
  const { page, session } = await newChat(t)
  const refocus = () => page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await choose(page, 'Off')
  await dsh.set({ 'modes.enabled': false })
  await chip(page, 'Off').click()
  await page.getByText('Switch session modes on').waitFor()
  await dsh.set({ 'modes.enabled': true })
  await dsh.route('mode', { sessionId: session, mode: 'always' })
  await dsh.set({ 'modes.enabled': false })
  await refocus()
  await chip(page).waitFor({ state: 'detached' })
})
