/**
 * The main text of real pages beside DSH's own conversion, how time grows with odd markup, and how long a page
 * can hold up a real DSH.
 * `READER_PAGES` names another folder of pages, laid out as `../shared/pages` is.
 */

import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { bindings } from '../build/bindings.js'
import { dshBin } from '../scripts/tools.mjs'
import { outside } from '../tests/support/home.mjs'
import { listen } from '../tests/support/net.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { isHeldOut, mainText, realPages, score } from '../tests/support/real-pages.mjs'
import { median, race, table } from './support/measure.mjs'

/** Where DSH's own provider cuts a page. */
const DSH_CHARACTERS = 100_000
const STARTS = 7

const wasm = bindings()
wasm.initSync({ module: readFileSync(new URL('../pkg/core.wasm', import.meta.url)) })

async function scores(folder) {
  const pages = realPages(folder)
  const tool = await import(pathToFileURL(createRequire(dshBin).resolve('@deepseek-ai/dsh-tool-web')))
  const readers = {
    Sextant: (page) => mainText(wasm, page),
    DSH({ url, bytes }) {
      const body = { kind: 'html', content: String(bytes).slice(0, DSH_CHARACTERS) }
      const output = tool.formatFetchOutput({ url, statusCode: 200, body, truncated: false }, 2 * DSH_CHARACTERS)
      return output.split('\n\n').slice(2).join('\n\n')
    },
  }
  const heldOut = pages.filter(isHeldOut)
  const texts = Object.values(readers).map((read) => heldOut.map(read))
  const times = pages.map((page) =>
    race(
      Object.values(readers).map((read) => () => read(page)),
      1,
    ),
  )
  const rows = Object.keys(readers).map((name, at) => {
    const { f1, halfLost } = score(texts[at], heldOut)
    return [
      name,
      f1,
      100 * halfLost,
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
  const kinds = [...Map.groupBy(heldOut.keys(), (at) => heldOut[at].type)].map(([kind, places]) => {
    const ofKind = (list) => places.map((at) => list[at])
    return [kind, places.length, ...texts.map((all) => score(ofKind(all), ofKind(heldOut)).f1)]
  })
  table('F1 by kind of page', ['Kind', 'Pages', ...Object.keys(readers)], kinds)
}

/** Each shape would take quadratic time without a limit or some care. Linear time gives a ratio of 10 or less. */
function growth() {
  const numbered = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join('')
  const shapes = {
    'Nested boxes': (count) => '<div>'.repeat(count),
    'Nested tables': (count) => '<table><tr><td>a'.repeat(count),
    'Unclosed formatting': (count) => numbered(count, (at) => `<b id=${at}><p>a`),
    'Custom tags, all different': (count) => numbered(count, (at) => `<custom-tag-${at}>a</custom-tag-${at}>`),
    'Attributes, all different': (count) => numbered(count, (at) => `<p data-name-${at}>a`),
    'Attributes of one tag': (count) => `<p ${numbered(count, (at) => `a${at} `)}>`,
    'Repeated bodies': (count) => numbered(count, (at) => `<body a${at}>`),
    'Headings with ids': (count) => numbered(count, (at) => `<h2 id=s${at}>More from ${at}</h2><p>Text ${at}.`),
    Terms: (count) => `<dl>${numbered(count, (at) => `<dt id=t${at}>Term ${at}`)}<dd>All of them.`,
    'Hidden samples': (count) => '<div hidden><pre>a</pre></div>'.repeat(count),
    'Numbered lines of code': (count) => `<pre>${numbered(count, (at) => `<i>${at}</i>a\n`)}`,
    'Blank lines of code': (count) => `<pre>${'<div>\n</div>'.repeat(count)}a`,
    'Rows with ids': (count) => `<table>${numbered(count, (at) => `<tr id=r${at}><td>${at}<td>✓`)}`,
    Posts: (count) =>
      numbered(count, (at) => `<div class=post data-author=u${at}><div class=md>Reply ${at}.</div></div>`),
    Formulas: (count) => '<math><mi>x</mi></math> '.repeat(count),
  }
  const rows = Object.entries(shapes).map(([name, shape]) => {
    const pages = [5000, 50_000].map((count) => ({ url: 'https://site.example/t/1', bytes: Buffer.from(shape(count)) }))
    const [small, large] = race(
      pages.map((page) => () => mainText(wasm, page)),
      2,
    )
    return [name, small, large, large / small]
  })
  table('Odd markup at two sizes (ms)', ['Shape', '5,000 times', '50,000 times', 'Ratio'], rows)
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
if (folder) await scores(folder)
else console.log('\nSkipped the score of main text: it needs ../shared/pages.')
growth()
await stalls()
