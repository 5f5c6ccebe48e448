/**
 * How often the passages hold the answer, and how long a model takes to get one through a real DSH, with passages
 * and with a snippet followed by `web_fetch`. `PASSAGE_CASES` names another file of cases on the same pages.
 */

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { bindings } from '../build/bindings.js'
import { startEngines } from '../tests/support/engines.mjs'
import { outside } from '../tests/support/home.mjs'
import { toolResultOf } from '../tests/support/model.mjs'
import { listen } from '../tests/support/net.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { median, table } from './support/measure.mjs'

const LATENCY_MS = 300
const MODEL_STEP_MS = 1000
const TIMED_CASES = 12

const wordsOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')
const holds = (text, { answer }) => wordsOf(text).includes(wordsOf(answer).trim())
const percent = (passes) => `${Math.round((100 * passes.filter(Boolean).length) / passes.length)}%`

function score(cases) {
  const wasm = bindings()
  wasm.initSync({ module: readFileSync(new URL('../pkg/core.wasm', import.meta.url)) })
  const read = cases.map((one) => ({ ...one, ...wasm.readPage('https://page.example/', 'text/html', one.html) }))
  const choices = {
    Passages: ({ query, title, text }) => wasm.choosePassages(query, title, text) ?? '',
    'The first 1,500 characters': ({ text }) => text.slice(0, 1500),
    'The whole page': ({ text }) => text.replace(/\]\(http\S*\)/g, ']'),
  }
  const rows = Object.entries(choices).map(([name, choose]) => {
    const runs = read.map((one) => {
      const began = performance.now()
      const text = choose(one)
      return { ms: performance.now() - began, length: text.length, answered: holds(text, one) }
    })
    const middle = (key) => median(runs.map((run) => run[key]))
    return [name, percent(runs.map(({ answered }) => answered)), middle('length'), middle('ms')]
  })
  table(
    `Passages for ${cases.length} queries`,
    ['Text', 'Holds the answer', 'Characters (median)', 'ms (median)'],
    rows,
  )
}

/** The model searches, and opens the first result unless it has the answer by then. */
async function timeToAnswer(cases, passages) {
  const site = await listen(async (req, res) => {
    await sleep(LATENCY_MS)
    res.writeHead(200, { 'content-type': 'text/html' }).end(cases[req.url.split('/')[1]].html)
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
      const call = !holds(result, one) && calls[run.steps]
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

const pages = outside('pages/html')
if (pages) {
  const lines = readFileSync(process.env.PASSAGE_CASES ?? outside('cases/passages.jsonl'), 'utf8')
  const cases = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((one) => ({ ...one, html: gunzipSync(readFileSync(join(pages, `${one.page}.html.gz`))) }))
  score(cases)
  const timed = cases.filter((_, at) => at % Math.ceil(cases.length / TIMED_CASES) === 0)
  table(
    `To an answer through DSH, mean of ${timed.length} (engines and pages ${LATENCY_MS} ms, a model step ${MODEL_STEP_MS} ms)`,
    ['Passages', 'ms', 'Model steps', 'Characters read', 'Longest pause of the host (ms)'],
    [await timeToAnswer(timed, true), await timeToAnswer(timed, false)],
  )
} else console.log('\nPassages: skipped, needs ../shared')
