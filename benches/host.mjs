/** What Sextant costs the host: at boot, per search, in the CLI, and on disk. */

import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { root } from '../scripts/shell.mjs'
import { startEngines } from '../tests/support/engines.mjs'
import { cleanEnv, scratch } from '../tests/support/home.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { vendors } from '../tests/support/vendors.mjs'
import { median, race, table } from './support/measure.mjs'
import { bingPages } from './support/pages.mjs'

/** The tests' compile cache would flatter a cold start. */
const AS_USERS_RUN = { NODE_DISABLE_COMPILE_CACHE: '1' }

const pages = bingPages()
const engines = await startEngines()

/** Enables the row in a DSH that booted without it, which is the work that it adds to a boot, cold. */
async function boot() {
  const dsh = await startProbedDsh({ patch: [{ id: 'sextant', disabled: true }], env: AS_USERS_RUN })
  const result = await dsh.inside(async (ctx, probe) => {
    const entry = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'sextant')
    await new Promise((resolve) => setTimeout(resolve, 1000))
    const [began, fetches] = [performance.now(), probe.fetches]
    await entry.update({ disabled: false })
    const [loaded, since] = [performance.now() - began, performance.eventLoopUtilization()]
    await new Promise((resolve) => setTimeout(resolve, 300))
    return { loaded, later: performance.eventLoopUtilization(since).active, fetches: probe.fetches - fetches }
  })
  await dsh.stop()
  return result
}
const boots = []
for (let round = 0; round < 5; round++) boots.push(await boot())
table(
  'Boot (ms)',
  ['Loading the plugin', 'Deferred until after boot', 'Requests made'],
  [['loaded', 'later', 'fetches'].map((key) => median(boots.map((boot) => boot[key])))],
)

/** Searches inside DSH with `fetch` replaced by the page in 16 KB chunks, so that only our own work is timed. */
async function searchPages(ctx, _, { pages, rounds }) {
  const { fetch } = globalThis
  const results = []
  for (const { name, base64, query } of pages) {
    const bytes = Buffer.from(base64, 'base64')
    const times = { total: [], block: [], cached: [] }
    let [mark, longest] = [0, 0]
    const lap = () => {
      longest = Math.max(longest, performance.now() - mark)
      mark = performance.now()
    }
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += 16_384) {
        lap()
        yield bytes.subarray(at, at + 16_384)
      }
    }
    globalThis.fetch = async (url) => ({ status: 200, headers: [], body: url.includes('/search') ? chunks() : [] })
    for (let round = 0; round < rounds; round++) {
      const request = { query: `${query} ${round}`, maxResults: 8 }
      const began = performance.now()
      ;[mark, longest] = [began, 0]
      await ctx.web.search(request).catch(() => {})
      lap()
      times.total.push(mark - began)
      times.block.push(longest)
      await new Promise(setImmediate)
      const again = performance.now()
      await ctx.web.search(request).catch(() => {})
      times.cached.push(performance.now() - again)
      await new Promise(setImmediate)
    }
    results.push({ name, ...times })
  }
  globalThis.fetch = fetch
  return results
}

const off = Object.fromEntries(Object.keys(vendors).map((id) => [id, { enabled: id === 'bing' }]))
const dsh = await startProbedDsh({ config: { ...engines.configWith(off), reader: { passages: false } } })
const sent = pages.map(({ name, bytes, query }) => ({ name, query, base64: bytes.toString('base64') }))
const good = pages.filter(({ outcome }) => outcome === 'results').toSorted((a, b) => a.bytes.length - b.bytes.length)
const [usual, largest] = [good[good.length >> 1], good.at(-1)]
const [cold] = await dsh.inside(searchPages, { pages: sent.filter(({ name }) => name === usual.name), rounds: 1 })
const timed = await dsh.inside(searchPages, { pages: sent, rounds: 60 })
const row = ({ name, bytes }) => {
  const { total, block, cached } = timed.find((page) => page.name === name)
  return [`${name}, ${Math.round(bytes.length / 1000)} KB`, median(total), median(block), median(cached)]
}
table(
  'One search in the host, without the network (ms)',
  ['Page', 'Our time', 'Longest block', 'Cached'],
  [
    row(usual),
    row(largest),
    ['worst of all pages', ...['total', 'block'].map((key) => Math.max(...timed.map((page) => median(page[key])))), ''],
    ['first search after boot', cold.total[0], cold.block[0], cold.cached[0]],
  ],
)

const timeRoute = async (count, at) => {
  const began = performance.now()
  await Promise.all(
    Array.from({ length: count }, (_, one) => dsh.route('search', { query: `harbour tides ${at} ${one}` })),
  )
  return performance.now() - began
}
const timeBare = async () => {
  const began = performance.now()
  await (
    await fetch(`${engines.bing}/search?q=harbour&mkt=en`, {
      headers: { 'user-agent': 'Mozilla', 'accept-language': 'en' },
    })
  ).bytes()
  return performance.now() - began
}
const timeTool = async (count, at) => {
  const session = await dsh.session()
  dsh.model.play({
    calls: [['web_search', { queries: Array.from({ length: count }, (_, one) => `tool tides ${at} ${one}`) }]],
  })
  await dsh.turn(session, 'Look it up')
  const time = async (type) => (await dsh.events(session)).find((event) => event.type === type).time
  return (await time('tool/result')) - (await time('tool/call'))
}
const works = [
  timeBare,
  (at) => timeRoute(1, at),
  (at) => timeRoute(10, -at),
  (at) => timeTool(1, at),
  (at) => timeTool(4, -at),
]
const times = works.map(() => [])
for (let at = 1; at <= 21; at++) for (const [index, work] of works.entries()) times[index].push(await work(at))
table(
  'Over loopback (ms)',
  ['Fetching the page alone', 'Route, 1 query', 'Route, 10 at once', 'Tool, 1 query', 'Tool, 4 queries'],
  [times.map(median)],
)
await dsh.stop()
engines.close()

const home = scratch()
const node =
  (...args) =>
  () =>
    execFileSync(process.execPath, args, { env: cleanEnv({ DSH_HOME: home, ...AS_USERS_RUN }) })
const parse = ({ name, bytes, query }) => {
  writeFileSync(join(home, name), bytes)
  return ['parse', '--engine', 'bing', '--query', query, join(home, name)]
}
const commands = {
  'config get': ['config', 'get'],
  doctor: ['doctor'],
  'parse, usual page': parse(usual),
  'parse, largest page': parse(largest),
}
const [bare, ...spent] = race(
  [node('-e', ''), ...Object.values(commands).map((args) => node(join(root, 'pkg/cli.js'), ...args))],
  9,
)
table(
  'CLI (ms)',
  ['Command', "Beyond Node's start", "× Node's start"],
  Object.keys(commands).map((name, at) => [name, spent[at] - bare, spent[at] / bare]),
)

const size = (name) => {
  const bytes = readFileSync(join(root, 'pkg', name))
  return [
    name,
    ...[bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)].map(({ length }) =>
      String(Math.round(length / 1000)),
    ),
  ]
}
table('Size (KB)', ['File', 'Raw', 'gzip', 'Brotli'], ['core.wasm', 'client.js', 'host.js'].map(size))
