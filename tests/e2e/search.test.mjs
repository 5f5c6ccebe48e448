import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { after, before, beforeEach, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { KEY, startEngines } from '../support/engines.mjs'
import { cli, scratch } from '../support/home.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { sampleRows } from '../support/pages.mjs'
import { applied } from '../support/profile-patch.mjs'

const temp = scratch()
const OTHERS = ['tavily', 'exa', 'duckduckgo', 'so360']
let dsh, engines
let fresh = 0

before(async () => {
  engines = await startEngines()
  dsh = await startDsh({ config: engines.config, env: { TMPDIR: temp, SERPER_API_KEY: KEY } })
})
after(async () => {
  await dsh.stop()
  engines.close()
})
// A changed row is loaded afresh, which forgets cooldowns, cookies and the cache.
beforeEach(async () => {
  engines.reset()
  const total = 60_000 + ++fresh
  dsh.writePatch(engines.configWith({}, { timeouts: { total, browser: 50_000 } }))
  await applied(
    dsh.home,
    async () => (await dsh.route('settings').catch(() => {}))?.body.settings?.search.timeouts.total === total,
  )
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
  assert.match(text, /bing: blocked.*bing-rss: .*503.*tavily: .*exa: .*duckduckgo: .*so360: .*browser: blocked/s)
})

test('finding nothing is no error, and does not fail the other queries', async () => {
  await dsh.set({ 'search.engines.browser.enabled': false })
  engines.set('*', ({ query }) => (query === 'qzxv wklp' ? 'empty' : 'ok'))
  engines.set('exa', 500)
  const text = await webSearch('qzxv wklp', 'real topic')
  assert.match(text, /No results found. These engines failed: exa\./)
  assert.deepEqual(linksIn(text), expected('real topic'))
  await dsh.set({ 'search.engines.browser.enabled': null })
})

test('a filter that was not applied is stated', async () => {
  engines.set('tavily', 500)
  assert.match(await webSearch('release notes after:2026-01'), /date filter was not applied/)
  assert.deepEqual(engines.asked().slice(0, 2), ['tavily', 'bing'])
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
  await dsh.set({
    'search.order': ['bing'],
    ...Object.fromEntries(OTHERS.map((id) => [`search.engines.${id}.enabled`, false])),
  })
  const session = await dsh.session()
  dsh.model.play({ calls: [['web_search', { queries: ['never mind'] }]] })
  await dsh.prompt(session, 'Look it up')
  await until(() => engines.requests.length > 0)
  await dsh.rpc('session.cancel', { sessionId: session })
  await until(() => engines.requests[0].closed)
  assert.deepEqual(engines.asked(), ['bing'])
  assert.equal((await engineState('bing')).health.cooling, false)
  await dsh.set({
    'search.order': null,
    ...Object.fromEntries(OTHERS.map((id) => [`search.engines.${id}.enabled`, null])),
  })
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
  assert.equal((await dsh.route('key', { engine: 'serper', value: 'shadowed-by-env' })).status, 409)
  await dsh.route('key', { engine: 'bocha', value: null })
  assert.equal((await engineState('bocha')).leftOut, 'noKey')
})
