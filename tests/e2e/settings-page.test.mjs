import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { until } from '../support/net.mjs'
import { screenshot } from '../support/page.mjs'
import { startHttpProxy } from '../support/proxies.mjs'
import { revisit } from '../support/revisit.mjs'
import { closeBrowser, inspect, LOOKS, openSettingsPage, startOffline } from '../support/ui.mjs'

let dsh
let engines
before(async () => {
  engines = await startEngines()
  dsh = await startOffline(engines, { env: { SERPER_API_KEY: KEY, EXA_API_KEY: KEY } })
  await dsh.session()
})
beforeEach(() => {
  engines.reset()
  rmSync(join(dsh.home, 'sextant/settings.json'), { force: true })
})
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
})

async function openSettings(t, options) {
  const page = await revisit(t, dsh, options)
  await openSettingsPage(page)
  return page
}

const state = async () => (await dsh.route('state')).body
const saved = (holds) => until(async () => holds((await state()).settings), holds.toString(), 10_000)
const row = (page, id) => page.locator(`[data-engine="${id}"]`)
const toggle = (page, name) => page.getByRole('switch', { name, exact: true })
const previewed = (page) => page.getByRole('list', { name: 'Order' }).getByRole('listitem').allInnerTexts()
const answeredBy = async (query) => (await dsh.route('search', { query })).body.engine

async function enter(field, text) {
  await field.fill(text)
  await field.press('Enter')
}

test('the keyboard reorders the chain, and the next search follows', async (t) => {
  const page = await openSettings(t)
  await page.getByRole('button', { name: 'Reorder Keenable' }).press('ArrowUp')
  await page.keyboard.press('ArrowUp')
  assert.deepEqual((await previewed(page)).slice(0, 3), ['Keenable', 'Bing', 'Bing RSS'])
  await until(async () => (await state()).engines[0].id === 'keenable')
  assert.deepEqual((await state()).settings.search.order, [])
  assert.equal(await answeredBy('keyboard order'), 'keenable')
})

test('dragging reorders the chain, and the preview follows before anything is sent', async (t) => {
  const page = await openSettings(t)
  await page.getByRole('button', { name: 'Reorder Tavily' }).hover()
  await page.mouse.down()
  const { x, y } = await row(page, 'bing').boundingBox()
  await page.mouse.move(x + 16, y + 4, { steps: 8 })
  await until(async () => (await previewed(page))[0] === 'Tavily')
  assert.ok(!page.sent.includes('POST engines'))
  await page.mouse.up()
  await until(async () => (await state()).engines[0].id === 'tavily')
})

test('switches and "Bing only" decide who sees queries, and can be undone', async (t) => {
  const page = await openSettings(t)
  const audience = page.locator('.sx-row', { hasText: 'Who sees your queries' })
  await toggle(page, 'Use Tavily').click()
  await until(async () => !/Tavily/.test(await audience.innerText()))
  await toggle(page, 'Bing only').click()
  await until(async () => !/Exa|GitHub/.test(await audience.innerText()))
  assert.ok(await toggle(page, 'Use Exa').isDisabled())
  await dsh.set({ 'search.engines.browser.enabled': false })
  engines.set(['bing', 'bing-rss'], 'empty')
  await answeredBy('only one vendor')
  assert.deepEqual([...new Set(engines.asked())].sort(), ['bing', 'bing-rss'])
  await toggle(page, 'Bing only').click()
  await audience.getByText(/Keenable, Exa/).waitFor()
  await page.getByRole('button', { name: 'Restore defaults' }).click()
  await audience.getByText(/Tavily/).waitFor()
})

test('the test button asks that engine alone, and health is live', async (t) => {
  const page = await openSettings(t)
  await page.getByRole('button', { name: 'Test DuckDuckGo' }).click()
  await row(page, 'duckduckgo')
    .getByText(/Test: \d+ results · [\d.]+ m?s/)
    .waitFor()
  assert.deepEqual(engines.asked(), ['duckduckgo'])
  engines.set('so360', 429)
  await dsh.route('search', { query: 'from elsewhere', engine: 'so360' })
  await row(page, 'so360')
    .getByText(/rate limited/i)
    .waitFor()
})

test('a key is write-only, switches its engine on, and its removal can be undone', async (t) => {
  const page = await openSettings(t)
  const brave = row(page, 'brave')
  await brave.getByText('Key missing').waitFor()
  await page.getByRole('button', { name: 'Key: Brave' }).click()
  assert.match(await brave.getByRole('link', { name: 'Get a key' }).getAttribute('href'), /^https:.*brave/)
  const field = page.getByLabel('Brave API key')
  await enter(field, 'two words')
  await brave
    .getByRole('alert')
    .getByText(/paste it again/)
    .waitFor()
  page.expected = /status of 400/
  await field.hover()
  const place = await brave.boundingBox()
  await enter(field, KEY)
  await brave.getByText('Key configured').waitFor()
  assert.equal((await brave.boundingBox()).y, place.y)
  await page.getByRole('button', { name: 'Test Brave' }).click()
  await brave.getByText(/Test: .*with .*key/).waitFor()
  await until(async () => (await field.inputValue()) === '')
  assert.equal(await answeredBy('with a key'), 'brave')
  const settingsFile = readFileSync(join(dsh.home, 'sextant/settings.json'), 'utf8')
  for (const text of [await page.content(), JSON.stringify(await state()), settingsFile]) assert.ok(!text.includes(KEY))
  await screenshot(page, 'settings-key')
  await brave.getByRole('button', { name: 'Remove' }).click()
  await brave.getByRole('button', { name: 'Undo' }).click()
  await field.waitFor()
  assert.equal(page.sent.filter((request) => request === 'POST key').length, 2)
  await brave.getByRole('button', { name: 'Remove' }).click()
  // Folding the form ends the time to undo.
  await page.getByRole('button', { name: 'Key: Brave' }).click()
  await brave.getByText('Key missing').waitFor()
  assert.equal(await brave.getByText('Test:').count(), 0)
})

test('a key is removed even if the tab is closed before the time to undo is up', async (t) => {
  const source = async () => (await state()).engines.find(({ id }) => id === 'bocha').key.source
  await dsh.route('key', { engine: 'bocha', value: KEY })
  const page = await openSettings(t, {})
  await row(page, 'bocha').locator('[aria-expanded]').click()
  await row(page, 'bocha').getByRole('button', { name: 'Remove' }).click()
  await page.getByRole('button', { name: 'Undo' }).waitFor()
  await page.goto('about:blank')
  await until(async () => (await source()) === 'missing')
})

test('a billed engine stays under the mouse, says where it really is, and is saved where it is dropped', async (t) => {
  const page = await openSettings(t, { viewport: { width: 1280, height: 1900 } })
  const shown = () => page.locator('[data-engine]').evaluateAll((rows) => rows.map(({ dataset }) => dataset.engine))
  const inForce = async () => (await state()).engines.map(({ id }) => id)
  const before = await shown()
  await toggle(page, 'Use DeepSeek').click()
  await row(page, 'deepseek').getByText('Now asked before Bing').waitFor()
  assert.deepEqual(await shown(), before)
  await page.getByRole('button', { name: 'Reorder DeepSeek' }).hover()
  await page.mouse.down()
  const { x, y } = await page.locator('[data-engine]').nth(8).boundingBox()
  await page.mouse.move(x + 16, y + 4, { steps: 4 })
  await page.mouse.up()
  await until(async () => (await inForce())[8] === 'deepseek')
  assert.deepEqual(await shown(), await inForce())
  assert.equal(await answeredBy('not billed'), 'bing')

  await toggle(page, 'Use Serper').click()
  await until(async () => (await inForce())[0] === 'serper')
  await page.mouse.move(0, 0)
  await until(async () => (await shown()).join() === (await inForce()).join())
})

test('a refused entry is told of when the page is left, and "1,000" is a thousand', async (t) => {
  const page = await openSettings(t)
  await page.getByLabel('Result count').fill('1,000')
  await page.getByRole('button', { name: 'Automation tasks' }).click()
  const notice = page.getByRole('alert').filter({ hasText: /did not save “Result count”.*from 1 to 50/ })
  await notice.waitFor()
  assert.doesNotMatch(await notice.innerText(), /`/)
  await screenshot(page, 'settings-unsaved')
  await notice.getByRole('button', { name: 'Close' }).click()
  assert.ok(!page.sent.includes('POST mutate'))
})

test('a dead proxy is told of beside its field, until it is back', async (t) => {
  const proxy = await startHttpProxy()
  proxy.close()
  const page = await openSettings(t)
  await enter(page.getByLabel('Proxy', { exact: true }), proxy.url)
  const finding = page.locator('.sx-row', { has: page.locator('#sx-proxy') }).locator('.sx-finding')
  await finding.waitFor()
  await screenshot(page, 'settings-proxy')
  await page.getByRole('button', { name: 'Check', exact: true }).click()
  assert.doesNotMatch(await page.locator('.sx-report').innerText(), /network\.[a-z_]+$|`/m)
  const revived = createServer((socket) => socket.on('error', () => {}).end('HTTP/1.1 200 OK\r\n\r\n'))
  t.after(() => revived.close())
  revived.listen(new URL(proxy.url).port, '127.0.0.1')
  await finding.waitFor({ state: 'detached' })
})

test('a key from the environment is used only once it is switched on', async (t) => {
  const page = await openSettings(t)
  await row(page, 'serper').getByText('Key from the environment').waitFor()
  await row(page, 'serper')
    .getByText(/switch on to use it/)
    .waitFor()
  await page.getByRole('button', { name: 'Key: Exa' }).click()
  await toggle(page, 'Exa: Use this key and be billed').click()
  await toggle(page, 'Use Serper').click()
  const billed = async () => (await state()).engines.filter(({ key }) => key?.inUse).map(({ id }) => id)
  await until(async () => (await billed()).join() === 'serper,exa')
})

test('bad values are refused in the page, and good ones are saved', async (t) => {
  const page = await openSettings(t)
  await page.getByRole('button', { name: 'Address: SearXNG' }).click()
  page.expected = /status of 400/
  const cases = [
    ['SearXNG URL', 'ftp://searx', /address/, engines.searxng],
    ['Result count', '51', /from 1 to 50/, '3'],
    ['Timeouts: RSS', 'soon', /Enter a number/, '2.5'],
    ['Timeouts: API', '500', /0\.1 to 120 seconds/, '9'],
    ['Proxy', 'ftp://proxy:1', /an address such as/, 'off'],
  ]
  for (const [label, bad, why] of cases) {
    await enter(page.getByLabel(label, { exact: true }), bad)
    await page.getByRole('alert').getByText(why).last().waitFor()
    assert.equal(await page.getByLabel(label, { exact: true }).inputValue(), bad)
  }
  assert.ok(!page.sent.includes('POST mutate'))
  for (const [label, , , good] of cases) await enter(page.getByLabel(label, { exact: true }), good)
  await saved(({ search }) => search.maxResults === 3 && search.timeouts.rss === 2500)
  assert.equal(await answeredBy('own instance'), 'searxng')
  await page.getByRole('alert').first().waitFor({ state: 'detached' })
})

test('an edit made on a stale revision is kept, and so is the other', async (t) => {
  const page = await openSettings(t)
  page.expected = /status of 409/
  const interfere = (route) => dsh.set({ 'search.maxResults': 7 }).then(() => route.continue())
  await page.route('**/dsh-sextant/mutate', interfere, { times: 1 })
  await page.getByLabel('Default mode').selectOption('always')
  await saved(({ search, modes }) => search.maxResults === 7 && modes.default === 'always')
  assert.equal(page.errors.length, 1)
  await until(async () => (await page.getByLabel('Result count').inputValue()) === '7')
})

test('an edit that does not reach the host is shown as failed', async (t) => {
  const page = await openSettings(t)
  page.expected = /ERR_FAILED/
  await page.route('**/dsh-sextant/mutate', (route) => route.abort())
  await toggle(page, 'Use Exa').click()
  await row(page, 'exa').getByRole('alert').waitFor()
  assert.ok(await toggle(page, 'Use Exa').isChecked())
})

test('"Default search" hands web_search over at once and shows who serves', async (t) => {
  const page = await openSettings(t)
  await toggle(page, 'Default search').click()
  await page
    .locator('.sx-row')
    .getByText(/web_search is served by (?!Sextant)/)
    .waitFor()
  await toggle(page, 'Default search').click()
  await page.locator('.sx-row').getByText('web_search is served by Sextant').waitFor()
})

test('Escape saves a typed number', async (t) => {
  const page = await openSettings(t)
  await page.getByLabel('Result count').fill('６')
  await page.keyboard.press('Escape')
  await saved(({ search }) => search.maxResults === 6)
})

test('the connection check asks each free engine, and reports in the page’s language', async (t) => {
  const page = await openSettings(t, { locale: 'zh-CN' })
  await dsh.set({ 'search.engines.serper.enabled': true, 'search.engines.browser.enabled': false })
  engines.set('duckduckgo', 503)
  await page.getByRole('button', { name: '检测', exact: true }).click()
  await page
    .locator('.sx-report')
    .getByText(/服务出错/)
    .waitFor()
  assert.ok(engines.asked().includes('exa') && !engines.asked().includes('serper'))
  await page.locator('.sx-report').scrollIntoViewIfNeeded()
  await screenshot(page, 'settings-check-zh')
  await Promise.all([
    page.waitForResponse('**/online'),
    page.getByRole('button', { name: '同时检测计费的引擎' }).click(),
  ])
  assert.ok(engines.asked().includes('serper'))
})

test('a file that cannot be read is named with its line, and can be reset', async (t) => {
  const page = await openSettings(t)
  writeFileSync(join(dsh.home, 'sextant/settings.json'), '{\n"search": oops }')
  await page.getByText(/settings\.json cannot be read: .* line 2/).waitFor()
  await screenshot(page, 'settings-unreadable')
  await page.getByRole('button', { name: 'Reset settings' }).click()
  await page.getByText(/kept as .*settings\.json\.before-reset/).waitFor()
})

test('each feature has its switch', async (t) => {
  const page = await openSettings(t)
  await page.getByLabel('Detect them with').selectOption('model')
  const names = [
    'DSH’s question card',
    'Questions in prose',
    'Questions',
    'Agent Plugins',
    'Session modes',
    'Passages in results',
    'Pages that need scripts',
    'Reader',
    'Search',
  ]
  for (const name of names) await toggle(page, name).click()
  await saved(({ search }) => !search.enabled)
  const { modes, questions, plugins, reader } = (await state()).settings
  assert.deepEqual(
    [modes.enabled, plugins.enabled, reader.enabled, reader.passages, reader.render],
    Array(5).fill(false),
  )
  assert.deepEqual(questions, { ...questions, enabled: false, nativeCard: true, detect: false, classifier: 'model' })
})

for (const [look, options] of Object.entries(LOOKS)) {
  test(`the page is accessible and fits: ${look}`, async (t) => {
    const page = await openSettings(t, options)
    await screenshot(page, `settings-${look}`)
    await row(page, 'brave').locator('[aria-expanded]').click()
    await row(page, 'brave').evaluate((element) => element.scrollIntoView())
    await screenshot(page, `settings-${look}-middle`)
    await page.locator('.sx-row').last().scrollIntoViewIfNeeded()
    await inspect(page, page.locator('.sx-settings'), `settings-${look}-end`)
  })
}
