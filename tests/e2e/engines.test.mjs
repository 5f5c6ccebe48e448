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

const KEY_NAMES = ['WSA', 'DOUBAO', 'BOCHA', 'BRAVE', 'SERPER', 'PERPLEXITY', 'TAVILY', 'EXA'].map(
  (name) => `${name}_API_KEY`,
)
let engines
before(async () => {
  engines = await startEngines()
})
after(() => engines.close())
beforeEach(() => engines.reset())

async function search(id, query, { key = KEY, useKey = true, maxResults = 10 } = {}) {
  const home = scratch()
  mkdirSync(join(home, 'sextant'))
  const config = engines.configWith(
    { searxng: { baseUrl: engines.searxng }, tavily: { useKey }, exa: { useKey } },
    { maxResults },
  )
  writeFileSync(join(home, 'sextant/settings.json'), JSON.stringify(config))
  const env = Object.fromEntries(KEY_NAMES.map((name) => [name, key]))
  const { json, stdout, stderr } = await cli(['search', query, '--engine', id, '--json'], { home, env })
  assert.deepEqual(engines.violations, [])
  assert.ok(!(stdout + stderr).includes(key), 'the key is never shown')
  return json
}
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
  searxng: { q: 'harbour site:a.example -site:b.example' },
  bing: { q: 'harbour site:a.example -site:b.example', filters: 'ex1:"ez5_20458_20485"', mkt: 'en-US' },
  'bing-rss': { q: 'harbour site:a.example -site:b.example', format: 'rss' },
  duckduckgo: { q: 'harbour site:a.example -site:b.example' },
  so360: { q: 'harbour' },
}

for (const [id, translation] of Object.entries(TRANSLATIONS)) {
  describe(id, () => {
    test('returns its rows, and tells an empty reply from a failure', async () => {
      const { sources, degraded } = await search(id, 'harbour & "tides"')
      assert.deepEqual([sources, degraded], [sampleRows('harbour & "tides"'), false])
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
        `!w :fr ${'港口潮汐 harbour '.repeat(140)}`,
        `harbour ${many('site')} before:2999`,
        `harbour ${many('-site')} after:2026-01-05 before:2026-01-05`,
        'site:a.example/docs after:1900',
        'after:2999',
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

    test('never sends its key on, or shows it', async () => {
      let followed = false
      const elsewhere = await listen((_, res) => {
        followed = true
        res.end()
      })
      engines.set(id, { reply: [307, '', { location: elsewhere.url }] })
      assert.match((await search(id, 'harbour').finally(elsewhere.close)).error, /redirected/)
      assert.equal(followed, false)
      const message = `the key ${KEY} is not valid`
      engines.set(id, { reply: [401, { message, error: { message, detail: message }, detail: { error: message } }] })
      assert.equal((await search(id, 'harbour')).attempts[0].outcome, 'badKey')
      assert.match((await search(id, 'harbour', { key: 'two\nlines' })).error.message, /enter it again/)
    })
  })
}

for (const id of ['tavily', 'exa']) {
  test(`${id} answers without its key until the user says to use it`, async () => {
    assert.deepEqual((await search(id, 'harbour tides', { useKey: false })).sources, sampleRows('harbour tides'))
    assert.ok(!JSON.stringify(engines.requests).includes(KEY))
  })
}
