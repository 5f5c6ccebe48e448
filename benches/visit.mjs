/** Each way in which `web_fetch` gets a page, timed inside a real DSH against sites on loopback. */

import { gzipSync } from 'node:zlib'
import { startGitHub } from '../tests/support/github.mjs'
import { listen } from '../tests/support/net.mjs'
import { makePdf } from '../tests/support/pdf.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { median, table } from './support/measure.mjs'

const ROUNDS = 3
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1)
const line = (at) => `At buoy ${at}, turn to port and keep the church ahead until the depth is ${at % 17} metres.`
const paragraph = (at) =>
  upTo(4)
    .map((more) => line(at * 4 + more))
    .join(' ')
const markup = (count) =>
  upTo(count)
    .map((at) => `<h2>Step ${at}</h2><p>${paragraph(at)}</p>`)
    .join('')
const shell = (more) => `<title>Pilot</title><div id="root"></div>${more}<script src="/none.js"></script>`

/** By the first segment of the path: the type and the body for a size. */
const BODIES = {
  page: (size) => ['text/html', `<title>Pilot</title><article>${markup(size)}</article>`],
  linked: (size) => ['text/html', shell(`<link rel="alternate" type="text/markdown" href="/markdown/${size}">`)],
  markdown: (size) => ['text/markdown', upTo(size).map(paragraph).join('\n\n')],
  data: (size) => {
    const data = JSON.stringify({ props: { pageProps: { content: markup(size) } } })
    return ['text/html', shell(`<script id="__NEXT_DATA__" type="application/json">${data}</script>`)]
  },
  drawn: (size) => ['text/html', shell(`<script>root.innerHTML = ${JSON.stringify(markup(size))}</script>`)],
  pdf: (size) => [
    'application/pdf',
    makePdf(
      upTo(size).map((page) =>
        upTo(40)
          .map((at) => line(page * 40 + at))
          .join('\n'),
      ),
    ),
  ],
}
const made = new Map()
const site = await listen((request, response) => {
  const [, kind, size] = request.url.split(/[/?]/)
  if (!BODIES[kind]) return response.writeHead(404).end()
  if (!made.has(kind + size)) {
    const [type, body] = BODIES[kind](Number(size))
    made.set(kind + size, [type, gzipSync(body)])
  }
  const [type, body] = made.get(kind + size)
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(body)
})
const github = await startGitHub()

const local =
  (kind, fragment = '') =>
  (size, copy) =>
    `${site.url}/${kind}/${size}?${copy}${fragment}`
const onGitHub = (path) => (size, copy) => `https://github.com/acme/tool/${path(size)}?${copy}`
/** A name, the usual size and its unit, and the address of a copy of that size. */
const PATHS = [
  ['Page', 50, 'sections', local('page')],
  ['Page, #all', 50, 'sections', local('page', '#all')],
  ['Linked Markdown', 50, 'sections', local('linked')],
  ["The page's own data", 50, 'sections', local('data')],
  ['Browser', 50, 'sections', local('drawn')],
  ['PDF, first part', 25, 'pages', local('pdf')],
  ['PDF, #page=20', 25, 'pages', local('pdf', '#page=20')],
  ['PDF, #find=', 25, 'pages', local('pdf', '#find=buoy 500')],
  ...(github
    ? [
        ['GitHub issue', 12, 'replies', onGitHub((size) => `issues/${size}`)],
        ['GitHub file', 400, 'lines', onGitHub((size) => `blob/main/${size}.py`)],
      ]
    : []),
]

/** Runs inside DSH. */
async function timeFetch(ctx, _, url) {
  const began = performance.now()
  const { statusCode, body } = await ctx.get('web').fetch({ url })
  if (statusCode !== 200 || body.content.length < 1000) throw new Error(`${url}: ${statusCode} ${body.content}`)
  return performance.now() - began
}

const rows = []
for (const [name, usual, unit, address] of PATHS) {
  const network = address(usual, 0).startsWith(site.url) ? {} : { network: { proxy: github.proxy } }
  const config = { reader: { allowHosts: ['127.0.0.1'] }, ...network }
  const dsh = await startProbedDsh({ config, env: { ...github?.env, NODE_DISABLE_COMPILE_CACHE: '1' } })
  const time = (size, copy) => dsh.inside(timeFetch, address(size, copy))
  // The site makes each body once, and not while it is timed.
  for (const size of [usual, usual * 10]) if (!network.network) await (await fetch(address(size, 0))).arrayBuffer()
  const row = [`${name} (${usual} ${unit})`, await time(usual, 'first')]
  for (const size of [usual, usual * 10]) {
    const [anew, again] = [[], []]
    for (const copy of upTo(ROUNDS)) {
      anew.push(await time(size, copy))
      again.push(await time(size, copy))
    }
    row.push(median(anew), median(again))
  }
  rows.push([...row, row[4] / row[2]])
  await dsh.stop()
}
table(
  'web_fetch by path (ms)',
  ['Path', 'First after boot', 'New address', 'Same again', '10× the size', 'Same again', '10× ÷ usual'],
  rows,
)
site.close()
github?.close()
