import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { until } from '../support/net.mjs'
import { screenshot } from '../support/page.mjs'
import { revisit } from '../support/revisit.mjs'
import { closeBrowser, inspect, LOOKS, startOffline } from '../support/ui.mjs'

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
  const fresh = page.waitForResponse('**/probe')
  await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
  await page.getByRole('button', { name: /^(View|查看) Sextant/ }).click()
  await page.locator('.sx-chain').waitFor()
  await fresh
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

test('a key is write-only, switches its engine on, and can be removed', async (t) => {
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
  await brave.getByText('Key missing').waitFor()
  assert.equal(await brave.getByText('Test:').count(), 0)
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
    'Reader',
    'Search',
  ]
  for (const name of names) await toggle(page, name).click()
  await saved(({ search }) => !search.enabled)
  const { modes, questions, plugins, reader } = (await state()).settings
  assert.deepEqual([modes.enabled, plugins.enabled, reader.enabled, reader.passages], [false, false, false, false])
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
