import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { after, before, beforeEach, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { cli, scratch } from '../support/home.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { sampleRows } from '../support/pages.mjs'
import { startProbedDsh } from '../support/probe.mjs'

const temp = scratch()
const OTHERS = ['keenable', 'tavily', 'exa', 'parallel', 'duckduckgo', 'so360']
let dsh, engines
let fresh = 0

before(async () => {
  engines = await startEngines()
  dsh = await startProbedDsh({ config: engines.config, env: { TMPDIR: temp, SERPER_API_KEY: KEY } })
})
after(async () => {
  await dsh.stop()
  engines.close()
})
// A changed row is loaded afresh, which forgets cooldowns, cookies and the cache.
beforeEach(async () => {
  engines.reset()
  const total = 60_000 + ++fresh
  const timeouts = { html: 30_000, rss: 30_000, api: 30_000, browser: 50_000, total }
  await dsh.inside(
    (ctx, _, config) =>
      [...ctx.get('loader').entries()].find(({ options }) => options.id === 'sextant').update({ config }),
    { ...engines.configWith({}, { timeouts }), reader: { passages: false } },
  )
  await until(async () => {
    const { body } = await dsh.route('state').catch(() => ({}))
    return body?.settings?.search.timeouts.total === total && body.serving === 'sextant'
  })
  await dsh.route('engines', { kind: 'reset' })
  await dsh.route('engines', { kind: 'bingOnly', on: false })
})

async function webSearch(...queries) {
  dsh.model.play({ calls: [['web_search', { queries }]] })
  const steps = await dsh.turn(await dsh.session(), 'Look it up')
  assert.deepEqual(engines.violations, [])
  return textOf(steps.at(-1).messages.findLast(({ role }) => role === 'tool'))
}
const linksIn = (text) => [...text.matchAll(/^- \[[^\]]*\]\(([^)\s]*)\)/gm)].map((match) => match[1])
const expected = (query) =>
  sampleRows(query)
    .map(({ url }) => url)
    .slice(0, 8)
const engineState = async (id) => (await dsh.route('state')).body.engines.find((engine) => engine.id === id)

test('web_search returns unwrapped Bing results, and asks nobody else', async () => {
  assert.deepEqual(linksIn(await webSearch('rust wasm size')), expected('rust wasm size'))
  assert.deepEqual(linksIn(await webSearch('深海 迷航 攻略')), expected('深海 迷航 攻略'))
  assert.deepEqual(engines.asked(), ['bing', 'bing'])
  assert.equal(engines.visits.length, 1, 'the home page is visited once for its cookies')
  const { tools, messages } = dsh.model.requests.at(-1)
  assert.deepEqual(
    tools.map((tool) => tool.function.name).filter((name) => /search/.test(name)),
    ['web_search'],
  )
  assert.doesNotMatch(JSON.stringify([tools, messages]), /\b(bing|tavily|duckduckgo)\b/i)
})

test('RSS answers when the page is blocked', async () => {
  engines.set('bing', 'captcha')
  engines.set(OTHERS, 500)
  const text = await webSearch('feed fallback')
  assert.deepEqual(linksIn(text), expected('feed fallback'))
  assert.ok(engines.asked().includes('bing-rss'))
  assert.doesNotMatch(text, /2026-11-02/, 'the crawl date is not a publication date')
})

test('a real Chromium answers when both are blocked, and leaves nothing behind', async () => {
  engines.set(['bing', 'bing-rss'], 'captcha')
  engines.set(OTHERS, 500)
  assert.deepEqual(linksIn(await webSearch('rendered fallback')), expected('rendered fallback'))
  assert.equal(engines.asked().at(-1), 'browser')
  await until(() => !readdirSync(temp).some((name) => /chrom/i.test(name)))
})

test('when all fail, the error lists each reason in order', async () => {
  engines.set('*', 503)
  engines.set(['bing', 'browser'], 'captcha')
  const text = await webSearch('nothing works')
  assert.match(
    text,
    /bing: blocked.*bing-rss: .*503.*keenable: .*tavily: .*exa: .*parallel: .*duckduckgo: .*so360: .*browser: blocked/s,
  )
})

test('finding nothing is no error, and does not fail the other queries', async () => {
  await dsh.set({ 'search.engines.browser.enabled': false })
  engines.set('*', ({ query }) => (query === 'qzxv wklp' ? 'empty' : 'ok'))
  engines.set('exa', 500)
  const text = await webSearch('qzxv wklp', 'real topic')
  assert.match(text, /No results found. These engines failed: exa\./)
  assert.deepEqual(linksIn(text), expected('real topic'))
})

test('a filter that was not applied is stated', async () => {
  engines.set(['keenable', 'tavily'], 500)
  assert.match(await webSearch('release notes after:2026-01'), /date filter was not applied/)
  assert.deepEqual(engines.asked().slice(0, 3), ['keenable', 'tavily', 'bing'])
})

test('a title or address cannot break out of its link, and cut text stays well-formed', async () => {
  const row = {
    title: 'odd markup](https://evil.example) [x\\',
    url: 'https://a.example/odd_(markup) x',
    snippet: `odd markup${'😀'.repeat(900)}`,
  }
  engines.set('bing', { rows: [row] })
  const text = await webSearch('odd markup')
  assert.deepEqual(linksIn(text), ['https://a.example/odd_%28markup%29%20x'])
  assert.ok(text.isWellFormed() && text.includes('😀…'))
})

test('Stop ends the search at once, with no fallback and no cooldown', async () => {
  engines.set('bing', { delay: 60_000 })
  await dsh.set({ 'search.bingOnly': true })
  const session = await dsh.session()
  dsh.model.play({ calls: [['web_search', { queries: ['never mind'] }]] })
  await dsh.prompt(session, 'Look it up')
  await until(() => engines.requests.length > 0)
  await dsh.rpc('session.cancel', { sessionId: session })
  await until(() => engines.requests[0].closed)
  assert.deepEqual(engines.asked(), ['bing'])
  assert.equal((await engineState('bing')).health.cooling, false)
})

test('a key in the environment is only offered; a saved key switches its engine on, for the CLI too', async () => {
  assert.equal((await engineState('serper')).leftOut, 'keyOffered')
  const saved = await dsh.route('key', { engine: 'bocha', value: ` ${KEY}\n` })
  assert.deepEqual([saved.body.engines[0].id, saved.body.engines[0].key.source], ['bocha', 'configured'])
  assert.equal((await dsh.route('search', { query: 'paid engine' })).body.engine, 'bocha')
  assert.equal((await cli(['search', 'paid engine', '--json'], { home: dsh.home })).json.engine, 'bocha')
  assert.ok(!engines.asked().includes('serper'))
  assert.ok(!JSON.stringify([saved, await dsh.route('probe'), await dsh.route('settings'), dsh.log()]).includes(KEY))
  assert.equal((await dsh.route('key', { engine: 'bocha', value: 'two words' })).status, 400)
  assert.equal((await dsh.route('key', { engine: 'serper', value: null })).status, 409)
  assert.equal((await dsh.route('key', { engine: 'deepseek', value: null })).status, 409, "it is the model's key")
  await dsh.route('key', { engine: 'bocha', value: null })
  assert.equal((await engineState('bocha')).leftOut, 'noKey')
})

test('Bing only holds for web_search and the panel; only the Test button asks another engine', async () => {
  const { body } = await dsh.route('engines', { kind: 'bingOnly', on: true })
  assert.equal(body.audience, 'Sextant may send them to Bing.')
  await dsh.set({ 'search.engines.browser.enabled': false })
  engines.set(['bing', 'bing-rss'], 503)
  assert.match(await webSearch('private matter site:github.com'), /Every search engine failed/)
  for (const request of [{ engine: 'tavily' }, { route: 'browser' }]) {
    assert.equal((await dsh.route('search', { query: 'private matter', ...request })).status, 409)
  }
  assert.equal((await dsh.route('search', { query: 'x', engine: 'tavily', evenIfOff: true })).status, 400)
  assert.deepEqual(engines.asked(), ['bing', 'bing-rss'])

  assert.match((await dsh.route('test', { engine: 'tavily' })).body.summary.text, /^10 results · .* · without a key$/)
  assert.equal(engines.requests.at(-1).query, 'open source software')
})

test('a blend returns rows that name their engine, without blocked sites, and no query holds a key', async () => {
  await dsh.set({ 'search.blend': 2, 'search.blockedSites': ['site2.example'], 'search.region': 'de-DE' })
  engines.set('keenable', {
    rows: [{ title: 'Gezeiten Hamburg', url: 'https://tides.example/', snippet: 'Gezeiten in Hamburg' }],
  })
  const { sources, note } = (await dsh.route('search', { query: `Gezeiten Hamburg ${KEY}` })).body
  await dsh.set({ 'search.blend': null, 'search.blockedSites': null, 'search.region': null })
  assert.deepEqual([...new Set(sources.map(({ engine }) => engine))].sort(), ['bing', 'keenable'])
  assert.ok(sources.every(({ url, text }) => !url.includes('site2.') && text === undefined))
  assert.match(note, /left out of the query/)
  assert.ok(engines.requests.every(({ query }) => query === 'Gezeiten Hamburg'))
  assert.equal(engines.requests.find(({ engine }) => engine === 'bing').params.mkt, 'de-DE')
})

test('a pasted SearXNG address is saved without its login, which is sent as a key', async () => {
  const address = `${engines.searxng.replace('//', '//li:open-sesame@')}/search?q=<query>`
  const { body } = await dsh.route('address', { engine: 'searxng', address })
  assert.doesNotMatch(JSON.stringify(body), /open-sesame/)
  await dsh.route('test', { engine: 'searxng' })
  assert.equal(engines.requests[0].headers.authorization, `Basic ${btoa('li:open-sesame')}`)
  await dsh.route('address', { engine: 'searxng', address: '' })
  assert.equal((await engineState('searxng')).key.source, 'missing')
})

test('the online check tries each engine that is on', async () => {
  await dsh.set({ 'search.engines.browser.enabled': false })
  engines.set('exa', 500)
  const { works, text } = (await dsh.route('online', {})).body
  assert.ok(works)
  assert.match(text, /\nbing: 10 results.*\nexa: the service failed · 500.*\ngithub: \d+ results/s)
  assert.doesNotMatch(text, /browser:|serper|127\.0\.0\.1/)
})
