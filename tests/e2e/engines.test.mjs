/** Each engine's contract, through the CLI, against a loopback server that rejects what its vendor would. */

import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, describe, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { cli, scratch } from '../support/home.mjs'
import { listen } from '../support/net.mjs'
import { sampleRows } from '../support/pages.mjs'
import { vendors } from '../support/vendors.mjs'

const OPTIONAL = ['tavily', 'exa', 'keenable', 'parallel']
const KEY_NAMES = ['wsa', 'doubao', 'bocha', 'brave', 'serper', 'perplexity', 'deepseek', ...OPTIONAL].map(
  (name) => `${name.toUpperCase()}_API_KEY`,
)
let engines
before(async () => {
  engines = await startEngines()
})
after(() => engines.close())
beforeEach(() => engines.reset())

/** Asks the engine `id`, or with `null` whichever the plan puts first. */
async function search(id, query, { key = KEY, useKey = true, baseUrl = engines.searxng, env, ...settings } = {}) {
  const home = scratch()
  mkdirSync(join(home, 'sextant'))
  const config = engines.configWith(
    { searxng: { baseUrl }, ...Object.fromEntries(OPTIONAL.map((id) => [id, { useKey }])) },
    settings,
  )
  writeFileSync(join(home, 'sextant/settings.json'), JSON.stringify({ ...config, reader: { passages: false } }))
  const { json, stdout, stderr } = await cli(['search', query, '--json', ...(id ? ['--engine', id] : [])], {
    home,
    env: { ...Object.fromEntries(KEY_NAMES.map((name) => [name, key])), ...env },
  })
  assert.deepEqual(engines.violations, [])
  assert.ok(!(stdout + stderr).includes(key), 'the key is never shown')
  return json
}
const rows = ({ sources }) => sources.map(({ title, url, snippet }) => ({ title, url, snippet }))
const sent = () => {
  const { json, params, text } = engines.requests.at(-1)
  return json ?? (text ? Object.fromEntries(new URLSearchParams(text)) : params)
}

/** What `harbour site:a.example -site:b.example after:2026-01-05 before:2026-02-01` becomes. */
const TRANSLATIONS = {
  yuanbao: { Query: 'harbour', Site: 'a.example', Freshness: '2026-01-05,2026-02-01', Cnt: undefined },
  doubao: {
    Query: 'harbour',
    TimeRange: '2026-01-05..2026-02-01',
    Filter: { NeedUrl: true, Sites: 'a.example', BlockHosts: 'b.example' },
  },
  bocha: { query: 'harbour', freshness: '2026-01-05..2026-02-01', include: 'a.example', exclude: 'b.example' },
  brave: { q: 'harbour site:a.example -site:b.example', freshness: '2026-01-05to2026-02-01' },
  serper: { q: 'harbour site:a.example -site:b.example', tbs: 'cdr:1,cd_min:1/5/2026,cd_max:2/1/2026' },
  perplexity: {
    query: 'harbour',
    search_domain_filter: ['a.example'],
    search_after_date_filter: '01/05/2026',
    search_before_date_filter: '02/01/2026',
  },
  tavily: {
    query: 'harbour',
    include_domains: ['a.example'],
    exclude_domains: ['b.example'],
    start_date: '2026-01-05',
    end_date: '2026-02-01',
  },
  exa: {
    query: 'harbour',
    includeDomains: ['a.example'],
    excludeDomains: ['b.example'],
    startPublishedDate: '2026-01-05T00:00:00.000Z',
  },
  keenable: {
    query: 'harbour',
    site: undefined,
    include_domains: ['a.example'],
    exclude_domains: ['b.example'],
    published_after: '2026-01-05',
    published_before: '2026-02-01',
    disable_cards: true,
  },
  parallel: {
    search_queries: ['harbour'],
    advanced_settings: {
      max_results: 10,
      source_policy: { include_domains: ['a.example'], exclude_domains: ['b.example'], after_date: '2026-01-05' },
    },
  },
  deepseek: { query: 'harbour site:a.example -site:b.example after:2026-01-05 before:2026-02-01' },
  searxng: { q: 'harbour site:a.example -site:b.example' },
  bing: { q: 'harbour site:a.example -site:b.example', filters: 'ex1:"ez5_20458_20485"', mkt: 'en-US' },
  'bing-rss': { q: 'harbour site:a.example -site:b.example', format: 'rss' },
  duckduckgo: { q: 'harbour site:a.example -site:b.example' },
  so360: { q: 'harbour' },
}

for (const [id, translation] of Object.entries(TRANSLATIONS)) {
  describe(id, () => {
    test('returns its rows, and tells an empty reply from a failure', async () => {
      const answer = await search(id, 'harbour & "tides"')
      assert.deepEqual([rows(answer), answer.degraded], [sampleRows('harbour & "tides"'), false])
      engines.set(id, 'empty')
      const empty = await search(id, 'harbour')
      assert.deepEqual([empty.attempts[0].outcome, empty.error], ['empty', null])
    })

    test('translates the operators', async () => {
      await search(id, 'harbour site:a.example -site:b.example after:2026-01-05 before:2026-02-01')
      assert.deepEqual(Object.fromEntries(Object.keys(translation).map((name) => [name, sent()[name]])), translation)
    })

    test('keeps within its limits', async () => {
      const many = (operator) => Array.from({ length: 30 }, (_, at) => `${operator}:host${at}.example`).join(' ')
      for (const query of [
        `!w :fr ${'港口潮汐 harbour '.repeat(90)} ${many('site')} before:2999-01-01`,
        `${many('-site')} after:2026-01-05 before:2026-01-05`,
      ]) {
        assert.equal((await search(id, query, { maxResults: 33 })).error, null, query)
      }
    })

    test('classifies its refusals', async () => {
      const outcomes = { captcha: 'blocked', badKey: 'badKey', quota: 'quota', rateLimited: 'rateLimited' }
      for (const [refusal, outcome] of Object.entries(outcomes).filter(([refusal]) => vendors[id][refusal])) {
        engines.set(id, refusal)
        assert.equal((await search(id, 'harbour')).attempts[0].outcome, outcome)
      }
    })

    if (!vendors[id].key) return
    test('enforces dates on its rows', async () => {
      const dates = ['2025-12-31T23:00:00Z', '2026-01-05 10:00:00', undefined]
      engines.set(id, { rows: dates.map((date, at) => ({ ...sampleRows('harbour')[at], date })) })
      const { sources } = await search(id, 'harbour after:2026')
      assert.deepEqual(
        sources.map(({ publishedAt }) => publishedAt),
        ['2026-01-05', undefined],
      )
    })
  })
}

for (const id of OPTIONAL) {
  test(`${id} answers without its key until the user says to use it`, async () => {
    assert.deepEqual(rows(await search(id, 'harbour tides', { useKey: false })), sampleRows('harbour tides'))
    assert.ok(!JSON.stringify(engines.requests).includes(KEY))
  })
}

test('a key is never sent on, or shown', async () => {
  let followed = false
  const elsewhere = await listen((_, res) => {
    followed = true
    res.end()
  })
  engines.set('tavily', { reply: [307, '', { location: elsewhere.url }] })
  assert.match((await search('tavily', 'harbour').finally(elsewhere.close)).error, /redirected/)
  assert.equal(followed, false)
  const message = `the key ${KEY} is not valid`
  engines.set('tavily', { reply: [401, { message, error: { message, detail: message }, detail: { error: message } }] })
  assert.equal((await search('tavily', 'harbour')).attempts[0].outcome, 'badKey')
})

test('a key that cannot stand in a header is refused unsent', async () => {
  assert.match((await search('brave', 'harbour', { key: 'two\nlines' })).error.message, /again/)
  assert.deepEqual(engines.requests, [])
})

test('the region, safe search, a span and a flag reach the engine', async () => {
  await search('bing', 'git --force after:7d', { region: 'de-DE', safe: 'strict' })
  const { q, mkt, adlt, filters } = sent()
  assert.deepEqual([q, mkt, adlt], ['git "--force"', 'de-DE', 'strict'])
  const [from, to] = filters.match(/\d{5}/g)
  assert.ok([7, 8].includes(to - from), filters)
})

test('brave falls back to its web search on a plan without page text, and does not hide its failure', async () => {
  const olderPlan = (otherwise) => (request) => (request.path.endsWith('/context') ? 'olderPlan' : otherwise)
  engines.set('brave', olderPlan('ok'))
  assert.deepEqual(rows(await search('brave', 'harbour tides')), sampleRows('harbour tides'))
  engines.set('brave', olderPlan('quota'))
  assert.equal((await search('brave', 'harbour tides')).attempts[0].outcome, 'quota')
})

test('searxng takes the address of a result page, and a login', async () => {
  const env = { SEARXNG_LOGIN: 'me:pass, 密码' }
  const answer = await search('searxng', 'harbour tides', { baseUrl: `${engines.searxng}/search?q=<query>`, env })
  assert.deepEqual([rows(answer), sent().q], [sampleRows('harbour tides'), 'harbour tides'])
  assert.equal(engines.requests[0].headers.authorization, `Basic ${Buffer.from(env.SEARXNG_LOGIN).toString('base64')}`)
})

describe('specialists', () => {
  test('are not asked unless `site:` names them, and deepseek is not until it is switched on', async () => {
    engines.set('*', 500)
    await search(null, 'github stackoverflow tides', { useKey: false, env: { DSH_SEXTANT_CHROME: '/none' } })
    const expected = ['searxng', 'bing', 'bing-rss', 'keenable', 'tavily', 'exa', 'parallel', 'duckduckgo', 'so360']
    assert.deepEqual(new Set(engines.asked()), new Set(expected))
  })

  test('github gives repositories, issues and the latest release', async () => {
    const first = async (query) => (await search(null, query)).sources[0]
    assert.match((await first('tides site:github.com')).snippet, /tides.* · 12 stars$/)
    assert.equal((await first('tides site:github.com/a/b')).title, 'tides: an introduction · a/b#1 · open')
    const { title, publishedAt } = await first('project latest release site:github.com')
    assert.deepEqual([title, publishedAt], ['Latest release of sample/project1: v1.2.3', '2026-01-05'])
    assert.deepEqual(engines.asked(), ['github', 'github', 'github'])
  })

  test('stackexchange gives questions with their best answer, or alone if that cannot be had', async () => {
    const snippets = async () => rows(await search(null, 'tides site:stackoverflow.com')).map(({ snippet }) => snippet)
    assert.deepEqual((await snippets()).slice(0, 2), [
      'Accepted answer: Sample answer to question 1.',
      'Top answer: Sample answer to question 2.',
    ])
    engines.set('stackexchange', ({ path }) => (path.includes('answers') ? 'rateLimited' : 'ok'))
    assert.equal((await snippets())[0], sampleRows('tides')[0].snippet)
  })

  for (const [id, host] of [
    ['github', 'github.com'],
    ['stackexchange', 'stackoverflow.com'],
  ]) {
    test(`${id} has the web engines behind it`, async () => {
      for (const outcome of ['empty', 'rateLimited']) {
        engines.set(id, outcome)
        const { attempts, sources } = await search(null, `tides site:${host}`)
        assert.deepEqual([attempts[0].engine, attempts[0].outcome, sources.length], [id, outcome, 10])
      }
    })
  }
})
