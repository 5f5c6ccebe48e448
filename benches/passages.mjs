/**
 * How often the passages hold the answer, and how long a model takes to get one through a real DSH, with passages
 * and with a snippet followed by `web_fetch`. `PASSAGE_CASES` names another file of cases on the same pages.
 */

import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { bindings } from '../build/bindings.js'
import { startEngines } from '../tests/support/engines.mjs'
import { outside } from '../tests/support/home.mjs'
import { toolResultOf } from '../tests/support/model.mjs'
import { listen } from '../tests/support/net.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { loadCore, table } from './support/measure.mjs'
import { holds, source } from './tasks/sources.mjs'

const LATENCY_MS = 300
const MODEL_STEP_MS = 1000
const TIMED_CASES = 12

/** @typedef {{ page: string, query: string, answer: string, bytes: Buffer }} Case */

/** @param {string} file @returns {string[]} */
const linesOf = (file) => readFileSync(file, 'utf8').trim().split('\n')

/** @param {Omit<Case, 'bytes'>[]} cases @returns {Case[]} Those whose page is on this machine. */
function withPages(cases) {
  const all = cases.map((one) => ({ ...one, ...source(one.page) }))
  const lacking = Map.groupBy(
    all.filter(({ bytes }) => !bytes),
    ({ needs }) => needs,
  )
  for (const [needs, { length }] of lacking) console.log(`\nSkipped ${length} questions: they need ${needs}.`)
  return all.filter(({ bytes }) => bytes)
}

/** @param {Record<string, Case[]>} sets */
function score(sets) {
  const [wasm, core] = [bindings(), loadCore()]
  wasm.initSync({ module: readFileSync(new URL('../pkg/core.wasm', import.meta.url)) })
  /** The snippet of the first of `pages`, in a search that found them. One that is null came late. */
  const snippet = (query, pages) => {
    const sources = pages.map((_, at) => ({ title: '', url: `https://site${at}.example/`, snippet: '' }))
    const replyOf = (page) =>
      page ? { kind: 'read', passages: wasm.rankPassages(query, page), published: null } : { kind: 'slow' }
    return core.call('passages.apply', { query, sources, replies: pages.map((page) => [replyOf(page), 0]) }).sources[0]
      .snippet
  }
  const choices = {
    'In a search, as the best page': (query, page) => snippet(query, [page, null, null]),
    'In a search, as one of three as good': (query, page) => snippet(query, [page, page, page]),
    'By `#find=`': (query, page) => wasm.pagePart(page, `find=${encodeURIComponent(query)}`).text,
    'In its first 3,000 characters': (_, page) => page.text.slice(0, 3000),
    'In all its text': (_, page) => page.text,
  }
  const columns = Object.values(sets).map((cases) => {
    const pages = cases.map(({ bytes }) => wasm.readPage('https://page.example/', 'text/html', bytes))
    const answered = (choose) => cases.filter(({ query, answer }, at) => holds(choose(query, pages[at]), answer))
    return Object.values(choices).map((choose) => `${answered(choose).length} of ${cases.length}`)
  })
  const rows = Object.keys(choices).map((name, at) => [name, ...columns.map((column) => column[at])])
  table('Questions that a page answers', ['The answer is', ...Object.keys(sets)], rows)
}

/** The model searches, and opens the first result unless it has the answer by then. */
async function timeToAnswer(cases, passages) {
  const site = await listen(async (req, res) => {
    await sleep(LATENCY_MS)
    res.writeHead(200, { 'content-type': 'text/html' }).end(cases[req.url.split('/')[1]].bytes)
  })
  const engines = await startEngines({ latency: LATENCY_MS })
  const dsh = await startProbedDsh({ config: { ...engines.config, reader: { passages, allowHosts: ['127.0.0.1'] } } })
  const runs = []
  for (const [at, one] of cases.entries()) {
    const rows = [0, 1, 2].map((rank) => ({ title: one.query, url: `${site.url}/${at}/${rank}`, snippet: one.query }))
    engines.set('bing', { rows })
    const calls = [
      ['web_search', { queries: [one.query] }],
      ['web_fetch', { url: rows[0].url }],
    ]
    const run = { steps: 0, characters: 0, began: 0, ms: 0 }
    dsh.model.script = async (request) => {
      run.began ||= performance.now()
      const result = run.steps ? toolResultOf(request) : ''
      run.characters += result.length
      const call = !holds(result, one.answer) && calls[run.steps]
      run.steps++
      await sleep(MODEL_STEP_MS)
      run.ms = performance.now() - run.began
      return call ? { calls: [call] } : 'Done.'
    }
    await dsh.turn(await dsh.session(), one.query)
    runs.push(run)
  }
  // Outside a turn, so that DSH's own work is not counted.
  const longestPause = await dsh.inside(
    async (ctx, _, query) => {
      const delay = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 })
      delay.enable()
      await ctx.web.search({ query, maxResults: 8 })
      delay.disable()
      return delay.max / 1e6
    },
    `${cases.at(-1).query} again`,
  )
  await dsh.stop()
  engines.close()
  site.close()
  const mean = (key) => runs.reduce((sum, run) => sum + run[key], 0) / runs.length
  return [passages ? 'On' : 'Off', mean('ms'), mean('steps'), mean('characters'), longestPause]
}

const heldOut = linesOf(new URL('tasks/questions.tsv', import.meta.url))
  .slice(1)
  .map((line) => line.split('\t'))
const inLanguage = (column) => withPages(heldOut.map((row) => ({ page: row[0], query: row[column], answer: row[3] })))
const file = process.env.PASSAGE_CASES ?? outside('cases/passages.jsonl')
const cases = withPages(file ? linesOf(file).map((line) => JSON.parse(line)) : [])
score({ 'English, tuning': cases, 'English, held out': inLanguage(1), 'Chinese, held out': inLanguage(2) })
if (cases.length > 0) {
  const timed = cases.filter((_, at) => at % Math.ceil(cases.length / TIMED_CASES) === 0)
  table(
    `To an answer through DSH, mean of ${timed.length} (engines and pages ${LATENCY_MS} ms, a model step ${MODEL_STEP_MS} ms)`,
    ['Passages', 'ms', 'Model steps', 'Characters read', 'Longest pause of the host (ms)'],
    [await timeToAnswer(timed, true), await timeToAnswer(timed, false)],
  )
} else console.log('\nSkipped the time to an answer: it needs ../shared.')
