/**
 * The main text of real pages beside DSH's own conversion, and how long a page can hold up a real DSH.
 * `READER_PAGES` names another folder of pages, laid out as `../shared/pages` is.
 */

import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { crc32, gunzipSync } from 'node:zlib'
import { bindings } from '../build/bindings.js'
import { dshBin } from '../scripts/tools.mjs'
import { outside } from '../tests/support/home.mjs'
import { listen } from '../tests/support/net.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { median, race, table } from './support/measure.mjs'

/** Where DSH's own provider cuts a page. */
const DSH_CHARACTERS = 100_000
const STARTS = 7

/** The sites that `scripts/reader-fit.py` leaves out. */
const isHeldOut = (url) => crc32((URL.parse(url)?.hostname ?? '').split('.').slice(-2).join('.')) % 5 === 0
const wordsOf = (text) => text.toLowerCase().match(/[぀-ヿ㐀-鿿]|[[\p{L}\p{N}_]--[぀-ヿ㐀-鿿]]+/gv) ?? []
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** By bags of words, without the targets of links. */
function compare(markdown, truth) {
  const [found, wanted] = [wordsOf(markdown.replace(/\]\([^)]*\)/g, ']')), wordsOf(truth)]
  const left = Map.groupBy(wanted, (word) => word)
  const shared = found.filter((word) => left.get(word)?.pop()).length
  return { f1: (2 * shared) / (found.length + wanted.length), halfLost: shared < wanted.length / 2 }
}

async function score(folder) {
  const unzip = (file) => gunzipSync(readFileSync(join(folder, file)))
  const pages = String(unzip('truth.jsonl.gz'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ text }) => text)
    .map((page) => ({ ...page, bytes: unzip(`html/${page.page}.html.gz`) }))

  const wasm = bindings()
  wasm.initSync({ module: readFileSync(new URL('../pkg/core.wasm', import.meta.url)) })
  const tool = await import(pathToFileURL(createRequire(dshBin).resolve('@deepseek-ai/dsh-tool-web')))
  const readers = {
    Sextant({ url, bytes }) {
      try {
        return wasm.readPage(url ?? '', 'text/html', bytes).text
      } catch (refusal) {
        if (refusal instanceof Error) throw refusal
        return ''
      }
    },
    DSH({ url, bytes }) {
      const body = { kind: 'html', content: String(bytes).slice(0, DSH_CHARACTERS) }
      const output = tool.formatFetchOutput({ url, statusCode: 200, body, truncated: false }, 2 * DSH_CHARACTERS)
      return output.split('\n\n').slice(2).join('\n\n')
    },
  }
  const heldOut = pages.filter(({ url }) => isHeldOut(url))
  const texts = Object.values(readers).map((read) => heldOut.map(read))
  const times = pages.map((page) =>
    race(
      Object.values(readers).map((read) => () => read(page)),
      1,
    ),
  )
  const rows = Object.keys(readers).map((name, at) => {
    const scores = texts[at].map((text, page) => compare(text, heldOut[page].text))
    return [
      name,
      mean(scores.map(({ f1 }) => f1)),
      100 * mean(scores.map(({ halfLost }) => Number(halfLost))),
      median(times.map((both) => both[at])),
      median(texts[at].map((text) => text.length)),
    ]
  })
  const head = ['Reader', 'F1', 'Half lost (%)', 'ms (median)', 'Characters (median)']
  table(
    `The main text of ${heldOut.length} pages from sites that the model was not fitted to; times are of all ${pages.length}`,
    head,
    rows,
  )
}

async function stalls() {
  const row = '<p>At the buoy, <a href="/port">turn to port</a> and keep the church ahead until the wall.</p>\n'
  const pages = {
    'The first page, of 100 KB': row.repeat(1000),
    '5 MB of prose': row.repeat(52_000),
    '5 MB of nested elements': row + '<div>'.repeat(1_000_000),
  }
  const bodies = Object.values(pages)
  const site = await listen(({ url }, response) => {
    response.setHeader('content-type', 'text/html').end(bodies[url.slice(1)])
  })
  const timeFetch = async (ctx, _, url) => {
    const delay = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
    delay.enable()
    await new Promise((resolve) => setTimeout(resolve, 5))
    const began = performance.now()
    await ctx.web.fetch({ url })
    delay.disable()
    return [performance.now() - began, delay.max / 1e6]
  }
  const measure = async () => {
    const dsh = await startProbedDsh({ config: { reader: { allowHosts: ['127.0.0.1'] } } })
    try {
      const results = []
      for (const at of bodies.keys()) results.push(await dsh.inside(timeFetch, `${site.url}/${at}`))
      return results
    } finally {
      await dsh.stop()
    }
  }
  try {
    const runs = []
    while (runs.length < STARTS) runs.push(await measure())
    const rows = Object.keys(pages).map((name, at) => {
      const [times, stalls] = [0, 1].map((column) => runs.map((run) => run[at][column]))
      return [name, median(times), median(stalls), Math.max(...stalls)]
    })
    table(
      `web_fetch in ${STARTS} starts of DSH (ms)`,
      ['Page', 'Time', 'Longest stall of the event loop', 'Worst'],
      rows,
    )
  } finally {
    site.close()
  }
}

const folder = process.env.READER_PAGES ?? outside('pages')
if (folder) await score(folder)
else console.log('\nSkipped the score of main text: it needs ../shared/pages.')
await stalls()
