import assert from 'node:assert/strict'
import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { startEngines } from '../support/engines.mjs'
import { cli, outside } from '../support/home.mjs'
import { listen, until } from '../support/net.mjs'
import { bingCaptcha, bingFeed, bingPage, duckPage, sampleRows, so360Page } from '../support/pages.mjs'
import { makePdf } from '../support/pdf.mjs'
import { revisit } from '../support/revisit.mjs'
import { assertInert, closeBrowser, hostileRow, inspect, LOOKS, startOffline, visit } from '../support/ui.mjs'

const ARTICLE = `<title>Tides at Brest</title><nav><a href="/">Home</a></nav><article><h1>Tides at Brest</h1>
  <p>The harbour of Brest opens on a wide bay, and sailors have kept records of its water for three centuries.</p>
  <h2>Spring tides</h2><p>At a spring tide the water at Brest rises 7.6 metres, about two days after the full moon.
  Read the <a href="/tables">tide tables</a> before you leave a boat on the slip, and &lt;img src=x&gt; never anchor in the narrows.</p>
  <p>A spring tide gauge of 120*60*75cm is set up in __init__, as § 4 of the harbour's rules says.</p>
  <pre><code>height = mean + range * cos(phase)</code></pre>
  <table><tr><th>Tide</th><th>Range</th></tr><tr><td>Spring</td><td>5.9 m</td></tr><tr><td>Neap</td><td>2.8 m</td></tr></table></article>`

const filler = (topic) =>
  `<p>Notes on ${topic} go on here at some length, as a manual's do, line after line.</p>`.repeat(250)
const MANUAL = `<title>Pilot's manual</title><nav><a href="/">Home</a></nav><main><h1>Pilot's manual</h1>
  <h2 id="depth">Depth</h2><p>The swell is <math><mfrac><mi>h</mi><mn>2</mn></mfrac></math> above the mean,<sup><a href="#n1">1</a></sup>
  and its energy grows as h<sup>2</sup>.</p><figure><img src="/chart.png" alt="A chart of the bay" width="600" height="400"></figure>
  <table><tr>${'<th>Tonnage</th>'.repeat(12)}</tr><tr>${'<td>1,234,567.89</td>'.repeat(12)}</tr></table>${filler('depth')}
  <h2 id="lights">Lights</h2>${filler('lights')}<h2 id="fog">Fog</h2><p>The foghorn sounds twice a minute.</p>${filler('mist')}
  <ol class="footnotes"><li id="n1">Measured at the outer buoy.</li></ol></main>
  <footer><p>The chandlery sells oilskins.</p></footer>`
const PDF = makePdf(['Almanac of the coast', 'Dues are paid at the lock.', 'The lifeboat lies at the north quay.'], {
  title: 'Almanac',
})
const BODIES = {
  '/manual': ['text/html', MANUAL],
  '/almanac.pdf': ['application/pdf', PDF],
  '/notes.txt': ['text/plain', '- not a list\n2*3*4'],
}

const visited = []
let dsh
let engines
let site
before(async () => {
  engines = await startEngines()
  site = await listen((req, res) => {
    const [type, body] = BODIES[req.url] ?? ['text/html', ARTICLE]
    visited.push(req.url)
    res.writeHead(req.url === '/gone' ? 404 : 200, { 'content-type': type }).end(body)
  })
  dsh = await startOffline(engines, { config: { ...engines.config, reader: { allowHosts: ['127.0.0.1'] } } })
  await dsh.session()
})
beforeEach(() => engines.reset())
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
  site.close()
})

const entry = (page) => page.getByRole('button', { name: /^(Web search|联网搜索)$/ })
const box = (page) => page.getByRole('textbox', { name: /^(Query|搜索词)$/ })
const items = (page, name) => page.getByRole('list', { name }).getByRole('listitem')

async function openPanel(t, options) {
  const page = await revisit(t, dsh, options)
  await entry(page).click()
  await page.locator('.sx-readiness').waitFor()
  // The panel remembers the last test's.
  await page.locator('.sx-query select').selectOption('auto')
  await box(page).fill('')
  await box(page).press('Escape')
  return page
}

async function search(page, query) {
  await box(page).fill(query)
  await box(page).press('Enter')
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], name))
      return transfer
    },
    [name, text],
  )
  for (const type of ['dragenter', 'dragover', 'drop']) await box(page).dispatchEvent(type, { dataTransfer })
  await page.getByText(name, { exact: true }).first().waitFor()
}

test('a search shows cards that open in a new tab and copy as Markdown', async (t) => {
  const page = await openPanel(t)
  const row = { title: 'Tide tables', url: 'https://tides.example/brest', snippet: 'Jan 5, 2026 · High tide at Brest' }
  engines.set('bing', { rows: [row] })
  await search(page, 'tide at brest')
  await page.getByText('1 result · from Bing').waitFor()
  const card = items(page, 'Results')
  await card.getByText('tides.example · 2026-01-05').waitFor()
  assert.deepEqual(await card.locator('mark').allInnerTexts(), ['tide', 'Brest'])
  const link = await card.getByRole('link').evaluate(({ href, target, rel }) => [href, target, rel])
  assert.deepEqual(link, [row.url, '_blank', 'noopener noreferrer'])
  await card.getByRole('button', { name: /^Copy/ }).click()
  await card.getByText('Copied').waitFor()
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  assert.equal(copied, '- [Tide tables](https://tides.example/brest) (2026-01-05) High tide at Brest')

  await box(page).press('Enter')
  await page.getByText('1 result · from Bing · cached').waitFor()
})

test('cards show passages and open a reading view, and the timeline shows the reads', async (t) => {
  const page = await openPanel(t)
  const rows = ['tides', 'gone'].map((path) => ({
    title: `Spring tide at Brest: ${path}`,
    url: `${site.url}/${path}`,
    snippet: 'A teaser.',
  }))
  engines.set('bing', { rows })
  // Starts the reader's thread, which on a busy machine can take longer than a search waits.
  await dsh.route('read', { url: rows[0].url })
  await search(page, 'spring tide height brest')
  await items(page, 'Results')
    .first()
    .getByText(/7\.6 metres/)
    .waitFor()
  assert.match((await items(page, 'Attempts').allInnerTexts()).join('|'), /Page read.*\|.*Page not read.*404/s)
  const card = items(page, 'Results').first()
  assert.deepEqual(await card.locator('tr').nth(1).locator('td').allInnerTexts(), ['Spring', '5.9 m'])
  assert.match(await card.innerText(), /120\*60\*75cm.*__init__, as § 4/)
  assert.doesNotMatch(await card.innerText(), /[|⏎]/)
  await inspect(page, page.locator('.sx-scroll'), 'panel-passages')

  const read = page.getByRole('button', { name: /^Read here/ })
  await read.first().click()
  const article = page.locator('.sx-article')
  assert.equal(await article.getByRole('link', { name: 'tide tables' }).getAttribute('href'), `${site.url}/tables`)
  assert.deepEqual([await article.locator('pre').count(), await article.locator('tr').count()], [1, 3])
  await assertInert(page)
  assert.match(await article.innerText(), /120\*60\*75cm.*__init__/)
  await inspect(page, page.locator('.sx-opened .sx-scroll'), 'panel-reading')
  await page.getByRole('button', { name: 'Back to results' }).click()
  await read.first().and(page.locator(':focus')).waitFor()
  for (const leave of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await until(() => page.evaluate(() => !history.state?.sextantReading))
    await read.first().click()
    await article.waitFor()
    await leave()
    await card.waitFor()
  }

  await page.getByRole('button', { name: 'Automation tasks' }).click()
  await entry(page).click()
  await card.waitFor()
  assert.equal(await box(page).inputValue(), 'spring tide height brest')

  page.sent.length = 0
  await drop(page, 'saved.html', ARTICLE)
  await article.getByRole('heading', { name: 'Spring tides' }).waitFor()
  assert.ok(!page.sent.some((request) => request.startsWith('POST')))
})

const article = (page) => page.locator('.sx-article')
const press = (page, name) => article(page).getByRole('button', { name, exact: true }).first().click()

async function ask(page, label, text) {
  await article(page).getByLabel(label, { exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

test('an address is read, with its maths, pictures and tables, and by find, outline, parts and all', async (t) => {
  const page = await openPanel(t)
  const prose = article(page).locator('.sx-prose')
  await search(page, `${site.url}/manual`)
  assert.equal(await prose.locator('.sx-formula').innerText(), '$\\frac{h}{2}$')
  assert.match(await prose.locator('.sx-picture').innerText(), /A chart of the bay http.*chart\.png/)
  assert.match(await prose.innerText(), /mean,\[1\] and its energy grows as h\^2/)
  assert.ok((await prose.locator('td').first().boundingBox()).height < 40, 'a number stays on one line')
  await inspect(page, page.locator('.sx-opened .sx-scroll'), 'panel-manual')

  await press(page, 'Next')
  await prose.getByText('Measured at the outer buoy.').waitFor()
  await ask(page, 'Find in this page', 'foghorn')
  await press(page, '#fog')
  await prose.getByRole('button').waitFor({ state: 'detached' })
  assert.match(await prose.innerText(), /^Fog\s+The foghorn/)
  await article(page).getByLabel('Outline').selectOption({ label: 'Lights' })
  await prose.getByRole('heading', { name: 'Lights' }).waitFor()
  await ask(page, 'Find in this page', 'zeppelin')
  await article(page).getByText('Nothing in this page matches').waitFor()
  assert.deepEqual(
    visited.filter((path) => /manual|chart/.test(path)),
    ['/manual'],
  )
  await press(page, 'Show all text')
  await article(page).getByRole('button', { name: 'Main text only' }).waitFor()
  await ask(page, 'Find in this page', 'oilskins')
  await prose
    .getByText(/oilskins/)
    .first()
    .waitFor()

  await search(page, `${site.url}/manual#find=foghorn sounds`)
  await prose.getByText('The foghorn sounds twice').waitFor()
  await search(page, `${site.url}/notes.txt`)
  await prose.locator('pre').getByText('- not a list\n2*3*4').waitFor()
})

test('a PDF is read from an address and from a file, by the host alone', async (t) => {
  const page = await openPanel(t)
  await search(page, `${site.url}/almanac.pdf#page=2`)
  await article(page).getByText('Dues are paid').waitFor()
  await press(page, 'Next')
  await article(page).getByText('The lifeboat').waitFor()
  assert.equal(await article(page).getByLabel('Page', { exact: true }).inputValue(), '3')
  await inspect(page, page.locator('.sx-opened .sx-scroll'), 'panel-pdf')

  const choose = (name, buffer) => page.locator('.sx-drop input').setInputFiles({ name, mimeType: '', buffer })
  // Large enough to go in pieces.
  await choose('log.pdf', makePdf(['Fair wind at dawn', [{ draw: ' '.repeat(2_500_000) }], 'Anchored at dusk']))
  await article(page).getByText('Fair wind at dawn').waitFor()
  await ask(page, 'Page', '3')
  await article(page).getByText('Fair wind at dawn').waitFor({ state: 'detached' })
  await article(page).getByText('Anchored at dusk').waitFor()
  assert.equal(page.sent.filter((request) => request === 'POST read.upload').length, 3)
  page.expected = /status of 4\d\d/
  await choose('locked.pdf', makePdf(['Secret'], { password: true }))
  await page
    .getByRole('alert')
    .getByText(/password/)
    .waitFor()
  await page.keyboard.press('Escape')
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  assert.deepEqual(
    loaded.filter((name) => /pdf\.(wasm|js)/.test(name)),
    [],
  )
})

test('a page that was cut says so', async (t) => {
  const page = await openPanel(t)
  await drop(page, 'long.html', `${ARTICLE}<!--${' '.repeat(6 << 20)}--><p>The end.</p>`)
  await article(page).getByText('The page is over 5 MB, and its end was not read.').waitFor()
})

test('an engine that is switched off after it was picked is not asked', async (t) => {
  const page = await openPanel(t)
  await page.getByLabel('Search with').selectOption('tavily')
  await dsh.set({ 'search.bingOnly': true })
  t.after(() => dsh.set({ 'search.bingOnly': null }))
  await until(async () => (await page.getByLabel('Search with').inputValue()) === 'auto')
  await search(page, 'narrowed tides')
  await page.getByText('results · from Bing').waitFor()
  assert.deepEqual(engines.asked(), ['bing'])
})

test('the page replaces an instance that has trapped', async (t) => {
  const page = await openPanel(t)
  // The core reads its input through `Object.entries`, so this throws from within the module.
  await page.evaluate(() => {
    const { entries } = Object
    Object.entries = (value) => {
      if (value.query === 'trap') throw new WebAssembly.RuntimeError('unreachable')
      return entries(value)
    }
  })
  await box(page).fill('trap')
  await page.getByText('unreachable').waitFor()
  await box(page).fill('')
  await box(page).pressSequentially('tides site:docs.rs', { delay: 30 })
  await page.getByText('site docs.rs').waitFor()
})

test('a hostile result stays text', async (t) => {
  const page = await openPanel(t)
  const row = hostileRow('buoys')
  engines.set('bing', { rows: [row] })
  await search(page, 'buoys (script')
  assert.equal(await items(page, 'Results').getByRole('link').innerText(), row.title)
  assert.equal(await items(page, 'Results').locator('p').innerText(), row.snippet)
  await assertInert(page)
})

test('the preview shows filters and order with no round trip', async (t) => {
  const page = await openPanel(t)
  page.sent.length = 0
  await box(page).fill('serde SITE：https://Docs.rs/ -site:old.docs.rs after:2026年1月5日')
  const filters = await page.locator('.sx-filter').allInnerTexts()
  assert.deepEqual(filters, ['site docs.rs', 'not site old.docs.rs', 'from 2026-01-05'])
  const order = await items(page, 'Order').allInnerTexts()
  assert.doesNotMatch(order[0], /Bing|ignores/)
  assert.ok(order.includes('Bing (ignores a filter)'))
  await box(page).fill('storms after:2026-02-31')
  await page.getByText(/after:2026-02-31.*not a real date/).waitFor()
  assert.ok(await page.getByRole('button', { name: 'Search', exact: true }).isDisabled())
  assert.deepEqual(
    page.sent.filter((request) => !/^GET (state|questions)/.test(request)),
    [],
  )
})

test('one engine, the browser, or all but the browser', async (t) => {
  const page = await openPanel(t)
  for (const [choice, name] of [
    ['duckduckgo', 'DuckDuckGo'],
    ['browser', 'Browser'],
  ]) {
    await page.getByLabel('Search with').selectOption(choice)
    await search(page, `knots by ${choice}`)
    await page.getByText(`results · from ${name}`).waitFor()
  }
  assert.deepEqual(engines.asked(), ['duckduckgo', 'browser'])
  engines.reset()
  engines.set('*', 'empty')
  await page.getByLabel('Search with').selectOption('http')
  await search(page, 'nothing at all')
  await page.getByText('0 results').waitFor()
  assert.deepEqual([engines.asked().includes('so360'), engines.asked().includes('browser')], [true, false])
})

test('a running search shows progress, and cancelling it reaches the engine', async (t) => {
  const page = await openPanel(t)
  engines.set('duckduckgo', 'hang')
  await page.getByLabel('Search with').selectOption('duckduckgo')
  await search(page, 'slow tides')
  await items(page, 'Attempts').getByText('Asking…').waitFor()
  await until(() => engines.requests.length > 0)
  await page.getByRole('button', { name: 'Cancel' }).click()
  await items(page, 'Attempts').getByText('Cancelled').waitFor()
  await until(() => engines.requests[0].closed, 'the request to close', 3000)
})

test('a saved page is read in the browser', async (t) => {
  const page = await openPanel(t)
  const rows = sampleRows('anchors')
  const pages = { bing: bingPage, 'bing-rss': bingFeed, duckduckgo: duckPage, so360: so360Page }
  for (const [engine, render] of Object.entries(pages)) {
    await drop(page, `${engine}.html`, render(rows))
    assert.equal(await page.getByLabel('Read as').inputValue(), engine)
    assert.deepEqual(
      await items(page, 'Results').getByRole('link').allInnerTexts(),
      rows.map(({ title }) => title),
    )
  }
  await drop(page, 'captcha.html', bingCaptcha())
  await page.getByLabel('Read as').selectOption('bing')
  await page.getByText('0 results · Blocked').waitFor()
  await drop(page, 'huge.html', ' '.repeat(6 << 20))
  await page.getByLabel('Read as').selectOption('bing')
  await page.getByText('the reply is over 5 MB').waitFor()
  await page.locator('.sx-drop input').setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'),
  })
  await page.getByRole('alert').getByText('neither a page of text nor a PDF').waitFor()
  assert.deepEqual(
    page.sent.filter((request) => request.startsWith('POST')),
    [],
  )
})

const serp = outside('serp')
test('real saved pages find their engine', { skip: !serp && 'needs ../shared/serp' }, async (t) => {
  const page = await openPanel(t)
  for (const path of globSync('*/*.{html,xml}', { cwd: serp })) {
    const expected = JSON.parse(readFileSync(join(serp, path.replace(/\.\w+$/, '.expected.json'))))
    if (expected.outcome === 'blocked') continue
    await drop(page, path, readFileSync(join(serp, path), 'utf8'))
    assert.equal(await page.getByLabel('Read as').inputValue(), dirname(path), path)
    assert.equal(await items(page, 'Results').count(), expected.results.length, path)
  }
})

test('the status names who serves, and re-check asks again', async (t) => {
  const page = await openPanel(t)
  await page.getByText('web_search is served by Sextant').waitFor()
  await page.getByText('Browser found').waitFor()
  await Promise.all([page.waitForResponse('**/probe'), page.getByRole('button', { name: 'Re-check' }).click()])
})

for (const [look, options] of Object.entries(LOOKS)) {
  test(`the timeline explains a fallback, and the panel is accessible and fits: ${look}`, async (t) => {
    const page = await openPanel(t, options)
    engines.set('bing', { reply: [400, 'Bad request'], delay: 250 })
    engines.set('bing-rss', { rows: [], delay: 150 })
    engines.set('keenable', { delay: 300 })
    const topic = { 'en-light': 'celestial navigation', 'zh-dark': '天文导航', narrow: 'dead reckoning' }[look]
    await search(page, `${topic} -site:ads.example`)
    await page.locator('.sx-result').first().waitFor()
    const attempts = await page.locator('.sx-timeline li').allInnerTexts()
    assert.match(attempts.join('|'), /^Bing\s[^|]*400.*\|Keenable\s+(Used|已采用)/s)
    await inspect(page, page.locator('.sx-scroll'), `panel-${look}`)
  })
}

test('when every engine fails, each reason is shown', async (t) => {
  const page = await openPanel(t)
  engines.set('*', 503)
  await page.getByLabel('Search with').selectOption('http')
  await search(page, 'storm warnings')
  await page.getByRole('alert').getByText('Every engine failed.').waitFor()
  assert.equal(await items(page, 'Attempts').filter({ hasText: '503' }).count(), 8)
  await page
    .locator('.sx-readiness')
    .getByText(/failing/)
    .waitFor()
})

test('a dead proxy is told of once, and no longer when it is gone', async (t) => {
  const proxy = await listen(() => {})
  proxy.close()
  await dsh.route('proxy', { proxy: proxy.url })
  // Loopback addresses go around a proxy.
  const config = (verb, ...values) =>
    Promise.all(
      ['bing', 'bing-rss'].map((id) =>
        cli(['config', verb, `search.engines.${id}.baseUrl`, ...values], { home: dsh.home }),
      ),
    )
  await config('set', 'http://engine.test')
  await dsh.set({ 'search.bingOnly': true })
  t.after(async () => {
    await config('unset')
    await dsh.set({ 'search.bingOnly': null })
    await dsh.route('proxy', { proxy: '' })
  })
  const page = await openPanel(t)
  await page.getByLabel('Search with').selectOption('http')
  await search(page, 'through a dead proxy')
  await items(page, 'Attempts').getByText('Proxy failed').waitFor()
  await page.locator('.sx-finding').waitFor()
  await page.locator('.sx-progress').waitFor({ state: 'detached' })
  await inspect(page, page.locator('.sx-scroll'), 'panel-proxy')
  assert.equal((await page.locator('.sx-panel').innerText()).split(new URL(proxy.url).host).length - 1, 1)
  await dsh.route('proxy', { proxy: '' })
  await page.locator('.sx-finding').waitFor({ state: 'detached' })
})

test('Enter searches even when it comes before the wasm has loaded', async (t) => {
  const page = await visit(t, dsh)
  const typed = Promise.withResolvers()
  await page.route('**/core.wasm', (route) => typed.promise.then(() => route.continue()))
  assert.ok(!page.sent.includes('GET core.wasm'))
  await entry(page).click()
  await search(page, 'early lighthouses')
  typed.resolve()
  await page.getByRole('link', { name: 'early lighthouses: an introduction' }).waitFor()
})
