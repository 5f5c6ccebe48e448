import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from './net.mjs'
import { decoyRows, sampleRows } from './pages.mjs'
import { KEY, vendors } from './vendors.mjs'

export { KEY }

/** Ways for a connection to go wrong, the same for every engine. */
const FAULTS = {
  hang() {},
  reset: (res) => res.socket.resetAndDestroy(),
  stall: (res) => res.writeHead(200).write('<html>'),
  loop: (res) => res.writeHead(302, { location: res.req.url }).end(),
  async trickle(res) {
    for (res.writeHead(200); !res.destroyed; await sleep(20)) res.write(' ')
  },
  endless(res) {
    const chunk = Buffer.alloc(65_536, '<div>')
    const pour = () => {
      while (!res.destroyed && res.write(chunk));
    }
    res.writeHead(200).on('drain', pour)
    pour()
  },
  garbled: (res) => res.end(Buffer.alloc(20_000, Buffer.from([0xff, 0xfe, 0x3c, 0xb2, 0xe2, 0x00]))),
  badGzip: (res) => res.writeHead(200, { 'content-encoding': 'gzip' }).end('not gzip'),
}

/**
 * Every engine, on loopback, answering any query with sample rows and rejecting what its vendor would.
 *
 * - `engines.config` is the row config that points Sextant at them. Keyed engines accept `KEY`.
 * - `engines.set(ids, behaviour)`: `'ok'`, `'empty'`, `'decoy'`, `'captcha'`, `'badKey'`, `'quota'`, `'rateLimited'`,
 *   a name in `FAULTS`, an HTTP status, `{ rows?, delay?, reply?: [status, body, headers] }`, or a function from the
 *   request to one of those. `'*'` is all engines. Bing's home page shares `bing`'s faults and statuses.
 * - `engines.requests` holds `{ engine, query, params, json, headers, closed }` for each search; `engines.asked()` their
 *   engines; `engines.visits` those of Bing's home page; `engines.followUps` those for Stack Exchange's answers and
 *   GitHub's releases; `engines.violations` what broke a contract.
 */
export async function startEngines({ latency = 0, bytesPerSecond = 0 } = {}) {
  const behaviours = new Map()
  const engines = {
    requests: [],
    visits: [],
    followUps: [],
    violations: [],
    config: { search: { engines: {} } },
    servers: [],
  }

  async function send(res, [status, body, headers]) {
    const bytes = Buffer.from(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body))
    const type = bytes[0] === '<'.charCodeAt(0) ? 'text/html; charset=utf-8' : 'application/json'
    res.writeHead(status, { 'content-type': type, ...headers })
    const began = performance.now()
    for (let at = 0; bytesPerSecond && at < bytes.length && !res.destroyed; at += 4096) {
      await sleep(began + (Math.min(at + 4096, bytes.length) * 1000) / bytesPerSecond - performance.now())
      res.write(bytes.subarray(at, at + 4096))
    }
    res.end(bytesPerSecond ? undefined : bytes)
  }

  function replyTo(request, asked, behaviour) {
    const vendor = vendors[request.engine]
    if (typeof behaviour === 'number') return [behaviour, `HTTP ${behaviour}`]
    if (asked.home)
      return [200, '<html>Home</html>', { 'set-cookie': ['MUID=sample; path=/; HttpOnly', 'SRCHD=AF=NOFORM'] }]
    if (vendor.key && vendor.key(request) !== KEY && !vendor.keyless?.(request)) return vendor.badKey
    if (asked.broken) return [400, asked.broken]
    const named = behaviour.reply ?? vendor[behaviour]
    if (named) return named
    if (asked.followUp) return [200, asked.followUp]
    const junk = behaviour === 'decoy' || asked.junk
    const rows = junk
      ? decoyRows()
      : behaviour === 'empty'
        ? []
        : (behaviour.rows ?? sampleRows(asked.query, asked.hosts))
    return [200, vendor.reply(rows, request)]
  }

  async function handle(id, req, res) {
    const { pathname: path, searchParams } = new URL(req.url, 'http://localhost')
    if (path === '/favicon.ico') return res.end()
    const [params, headers, body] = [Object.fromEntries(searchParams), req.headers, await text(req)]
    const rendered = id === 'bing' && headers['sec-fetch-dest'] === 'document'
    const engine = params.format === 'rss' ? 'bing-rss' : rendered ? 'browser' : id
    const request = { engine, method: req.method, path, params, headers, text: body, at: performance.now() }
    res.on('close', () => Object.assign(request, { closed: true }))
    let asked = { home: id === 'bing' && path === '/' }
    try {
      if (headers['content-type'] === 'application/json') request.json = JSON.parse(body)
      if (!asked.home) asked = vendors[engine].read(request)
    } catch (error) {
      asked.broken = error.message
      engines.violations.push(`${engine}: ${error.message}`)
    }
    request.query = asked.query
    engines[asked.home ? 'visits' : asked.followUp ? 'followUps' : 'requests'].push(request)
    let behaviour = behaviours.get(engine) ?? 'ok'
    if (typeof behaviour === 'function') behaviour = await behaviour(request)
    const delay = latency + (asked.home ? 0 : (behaviour.delay ?? 0))
    if (delay) await sleep(delay, undefined, { ref: false })
    return Object.hasOwn(FAULTS, behaviour) ? FAULTS[behaviour](res) : send(res, replyTo(request, asked, behaviour))
  }

  for (const id of Object.keys(vendors).filter((id) => id !== 'bing-rss' && id !== 'browser')) {
    const server = await listen((req, res) => handle(id, req, res).catch(() => res.destroy()))
    engines.servers.push(server)
    engines[id] = server.url
    // An address is what switches SearXNG on, so tests that want it add `engines.searxng` themselves.
    if (id !== 'searxng') engines.config.search.engines[id] = { baseUrl: server.url }
  }
  return Object.assign(engines, {
    asked: () => engines.requests.map(({ engine }) => engine),
    set(ids, behaviour) {
      for (const id of ids === '*' ? Object.keys(vendors) : [ids].flat()) behaviours.set(id, behaviour)
    },
    reset() {
      behaviours.clear()
      for (const list of [engines.requests, engines.visits, engines.followUps, engines.violations]) list.length = 0
    },
    /** `config`, with more settings for some engines and for search. */
    configWith(perEngine = {}, search = {}) {
      const merged = structuredClone(engines.config.search.engines)
      for (const [id, settings] of Object.entries(perEngine)) merged[id] = { ...merged[id], ...settings }
      return { search: { ...search, engines: merged } }
    },
    close() {
      for (const server of engines.servers) server.close()
    },
  })
}
