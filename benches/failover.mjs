/**
 * Six different searches in a row through a real DSH with default settings but no passages, while Bing is broken in one way or
 * another. Loopback engines answer after 300 ms, at 400 KB/s. The baseline asks the same engines one at a time.
 */

import { startEngines } from '../tests/support/engines.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { loadCore, median, table } from './support/measure.mjs'

const QUERIES = [
  'harbour tide tables',
  '深海 迷航 攻略',
  'sourdough starter ratio',
  'rust borrow checker',
  '机器学习 入门 教程',
  'kyoto autumn itinerary',
]
const SCENARIOS = {
  healthy: 'ok',
  hanging: 'hang',
  'answering 429': 429,
  'showing a captcha': 'captcha',
  'serving decoys': 'decoy',
}
const core = loadCore()

/** Waits out each engine in turn, reads each reply to its end, and takes the first with rows. */
function sequentialChain(engines) {
  let cookie
  const bing = async (query, shape, signal) => {
    cookie ??= (await fetch(engines.bing, { signal })).headers.getSetCookie()[0]?.split(';')[0]
    const mkt = /\p{sc=Han}/u.test(query) ? 'zh-CN' : 'en-US'
    const headers = { 'user-agent': 'Mozilla/5.0', 'accept-language': mkt, cookie }
    return fetch(`${engines.bing}/search?${new URLSearchParams({ q: query, mkt, ...shape })}`, { headers, signal })
  }
  const tavily = (query, signal) => {
    const headers = { 'content-type': 'application/json', 'x-tavily-access-mode': 'keyless' }
    return fetch(`${engines.tavily}/search`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query, max_results: 8 }),
      signal,
    })
  }
  const steps = {
    bing: (query) => bing(query, { form: 'QBRE' }, AbortSignal.timeout(7000)),
    'bing-rss': (query) => bing(query, { format: 'rss' }, AbortSignal.timeout(6000)),
    tavily: (query) => tavily(query, AbortSignal.timeout(10_000)),
  }
  return async (query) => {
    const began = performance.now()
    for (const [id, ask] of Object.entries(steps)) {
      const bytes = await ask(query).then(
        (response) => response.bytes(),
        () => new Uint8Array(),
      )
      const [first] = core.parse(id, '', bytes, Date.now()).results
      if (first) return { ms: performance.now() - began, title: first.title }
    }
  }
}

async function measure(search) {
  const runs = []
  for (const query of QUERIES) runs.push(await search(query))
  const later = runs.slice(1).map(({ ms }) => ms)
  const right = runs.filter(({ title }, at) => title.startsWith(QUERIES[at])).length
  return { first: runs[0].ms, later: median(later), worst: Math.max(...later), right: `${right}/${runs.length}` }
}

const rows = []
for (const [name, behaviour] of Object.entries(SCENARIOS)) {
  const engines = await startEngines({ latency: 300, bytesPerSecond: 400_000 })
  engines.set(['bing', 'bing-rss', 'browser'], behaviour)
  const dsh = await startProbedDsh({ config: { ...engines.config, reader: { passages: false } } })
  const ours = await measure((query) =>
    dsh.inside(async (ctx, _, query) => {
      const began = performance.now()
      const { sources } = await ctx.web.search({ query, maxResults: 8 })
      return { ms: performance.now() - began, title: sources[0].title }
    }, query),
  )
  const others = engines.asked().filter((id) => id !== 'bing').length
  await dsh.stop()
  const plain = await measure(sequentialChain(engines))
  engines.close()
  rows.push([
    name,
    ours.first,
    ours.later,
    ours.worst,
    ours.right,
    others,
    plain.first,
    plain.later,
    plain.right,
    plain.later / ours.later,
  ])
}
table(
  'Searching while Bing is broken (ms)',
  [
    'Bing is',
    'First',
    'Later (median)',
    'Later (worst)',
    'Right',
    'Requests to others',
    'Baseline first',
    'Baseline later',
    'Baseline right',
    'Baseline / Sextant, later',
  ],
  rows,
)
