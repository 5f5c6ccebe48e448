// Reading pages: `web_fetch` in DSH, the route and the CLI. The one site is on loopback, under two names.

import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { startGitHub } from '../support/github.mjs'
import { cli, installedHome, scratch } from '../support/home.mjs'
import { systemOf, toolResultOf } from '../support/model.mjs'
import { listen, until } from '../support/net.mjs'
import { makePdf, PICTURE } from '../support/pdf.mjs'

const fixture = (name) => readFileSync(new URL(`../fixtures/pages/${name}.html`, import.meta.url))
const HTML = { 'content-type': 'text/html' }
const section = (at) =>
  `<h2>Step ${at}</h2>${`<p>At buoy ${at}, turn to port and keep the church ahead.</p>`.repeat(99)}`

const LOG = Array.from({ length: 900 }, (_, at) => `line ${at}: ${(at * 7919) % 10007} fathoms`).join('\n')
const half = (bytes) => bytes.subarray(0, bytes.length >> 1)
const PDF = { 'content-type': 'application/pdf' }
const sheet = (number) =>
  Array.from({ length: 40 }, (_, at) =>
    number === 90 && at === 9
      ? 'The lighthouse keeper is paid on the first Monday of each month.'
      : `Sheet ${number}, sounding ${at}: the channel is marked by buoys on either hand.`,
  ).join('\n')
const manual = makePdf(
  Array.from({ length: 100 }, (_, at) => sheet(at + 1)),
  { title: 'Pilot', created: '2024-05-06' },
)
const PDFS = {
  manual,
  notice: makePdf([sheet(1), `Harbour dues are paid on arrival.\n${sheet(2)}`]),
  scan: makePdf([[PICTURE]]),
  locked: makePdf([sheet(1)], { password: true }),
  damaged: Buffer.from(`%PDF-1.7\n${LOG}`),
}
/** Shows the Markdown file that its route names, as docsify does. */
const APP = `<title>Docs</title><div id="app"></div><script>
fetch('/md' + (location.hash.slice(1) || '/home')).then((reply) => reply.text()).then((text) => (app.innerHTML = text))</script>`

let dsh, engines, session, site, other, github, requests, held

function answer(request, response) {
  requests.push(request)
  const { pathname, searchParams } = new URL(request.url, site.url)
  const send = (status, headers, body) => response.writeHead(status, headers).end(body)
  const pages = {
    '/to': () => send(302, { location: searchParams.get('url'), 'set-cookie': 'seen=1' }),
    '/loop': () => send(302, { location: '/loop' }),
    '/stub': () => send(200, HTML, '<meta http-equiv="refresh" content="0; url=/csdn">'),
    '/long': () => send(200, HTML, `<article>${Array.from({ length: 12 }, (_, at) => section(at)).join('')}</article>`),
    '/count': () => send(200, { 'content-type': 'application/json' }, `{"count": ${requests.length}}`),
    '/missing': () => send(404, HTML, '<p>There is no such harbour.</p>'),
    '/captcha': () => send(403, HTML, '<title>Just a moment...</title>'),
    '/picture': () => send(200, { 'content-type': 'image/png' }, 'png'),
    '/huge': () => send(200, { 'content-type': 'text/plain', 'content-encoding': 'gzip' }, gzipSync('a'.repeat(2e7))),
    '/status': () => send(200, { 'cache-control': 'no-store' }, requests.length === 1 ? 'RUNNING' : 'FAILED'),
    '/tagged': () =>
      request.headers['if-none-match'] === '"1"'
        ? send(304, { 'content-encoding': 'gzip' })
        : send(200, { 'cache-control': 'no-cache', etag: '"1"' }, 'Unchanged.'),
    '/encoded': () => {
      const encoding = searchParams.get('as')
      const bytes = (encoding === 'br' ? brotliCompressSync : gzipSync)(LOG)
      send(200, { 'content-encoding': encoding }, searchParams.has('half') ? half(bytes) : bytes)
    },
    '/range': () => send(206, { 'content-range': `bytes 0-99/${LOG.length}` }, LOG.slice(0, 100)),
    '/pdf': () => send(200, PDF, PDFS[searchParams.get('name')]),
    '/cut.pdf': () =>
      response
        .writeHead(200, { ...PDF, 'content-length': manual.length })
        .write(half(manual), () => response.destroy()),
    '/endless.pdf': () => send(200, { ...PDF, 'content-encoding': 'gzip' }, gzipSync(Buffer.concat([manual], 53e6))),
    '/app': () => send(200, HTML, APP),
    '/md/tides': () => send(200, HTML, section(7)),
    '/favicon.ico': () => send(404),
    '/held': () => held.push(() => send(200, HTML, fixture('csdn'))),
  }
  ;(pages[pathname] ?? (() => send(200, HTML, fixture(pathname.slice(1)))))()
}

before(async () => {
  site = await listen(answer)
  other = await listen(answer)
  github = await startGitHub()
  engines = await startEngines()
  dsh = await startDsh({ config: { ...engines.config, reader: { allowHosts: ['127.0.0.1'] } }, env: github?.env })
  session = await dsh.session()
})
after(async () => {
  await dsh?.stop()
  site.close()
  other.close()
  engines.close()
  github?.close()
})
beforeEach(() => {
  requests = []
  held = []
})

async function webFetch(url) {
  dsh.model.play({ calls: [['web_fetch', { url }]] }, 'Done.')
  return toolResultOf((await dsh.turn(session, 'Read it.')).at(-1))
}
const read = async (path) => (await dsh.route('read', { url: site.url + path })).body

test('web_fetch gives the main text of a GBK page on another origin, and tells no site anything', async () => {
  const text = await webFetch(`${site.url}/to?url=${other.url}/zhidao`)
  assert.ok(text.startsWith(`Fetched ${other.url}/zhidao (HTTP 200)`), text)
  assert.match(text, /# 冰箱冷藏室结冰是什么原因？\n\nPublished: 2021-05-12\n\n.*排水孔堵了/s)
  assert.doesNotMatch(text, /京ICP/)
  assert.deepEqual(
    requests.map(({ headers }) => headers.cookie ?? headers.referer),
    [undefined, undefined],
  )
})

test('a long page says how to get its next part, which costs no request', async () => {
  const first = await webFetch(`${site.url}/long`)
  const second = await webFetch(/Fetch (\S+) for the next part/.exec(first)[1])
  assert.match(second, /\[Part 2 of 2\.\]\n\n## Step/)
  assert.equal((first + second).match(/turn to port/g).length, 12 * 99)
  assert.equal(requests.length, 1)
})

test('web_fetch asks an API again, and gives an error page with its status', async () => {
  assert.match(await webFetch(`${site.url}/count`), /{"count": 1}/)
  assert.match(await webFetch(`${site.url}/count`), /{"count": 2}/)
  assert.match(await webFetch(`${site.url}/missing`), /HTTP 404.*no such harbour/s)
  assert.match(await webFetch(`${site.url}/captcha`), /shows a captcha/)
})

test("a private address goes to DSH's own provider if the model named it, and nowhere if a site did", async () => {
  const forbidden = `${site.url.replace('127.0.0.1', 'localhost')}/csdn`
  const dshRefuses = /URL hostname ".*" resolves to a non-public IP address/
  assert.match(await webFetch(forbidden), dshRefuses)
  assert.match(await webFetch(`${site.url}/picture`), /neither a page of text nor a PDF/)
  assert.doesNotMatch(await webFetch(`${site.url}/to?url=${forbidden}`), dshRefuses)
  assert.equal((await read(`/to?url=${forbidden}`)).error.code, 'PRIVATE_ADDRESS')
  assert.ok(!requests.some(({ url }) => url === '/csdn'))
})

test('redirects and the size after decompression are bounded', async () => {
  assert.equal((await read('/stub')).url, `${site.url}/csdn`)
  assert.equal((await read('/loop')).error.code, 'TOO_MANY_REDIRECTS')
  assert.equal(requests.filter(({ url }) => url === '/loop').length, 6)
  const { text, truncated } = await read('/huge')
  assert.deepEqual([text.length, truncated], [5 * 1024 * 1024, true])
})

test("a site's stalled pages hold up no other site's, and each is asked for once", async () => {
  const reads = Array.from({ length: 12 }, (_, at) => read(`/held?${at % 6}`))
  await until(() => held.length >= 4)
  assert.equal((await dsh.route('read', { url: `${other.url}/docs` })).body.title, 'Cookies')
  assert.equal(held.length, 4)
  for (const release of held.splice(0)) release()
  await until(() => held.length === 2)
  for (const release of held) release()
  assert.ok((await Promise.all(reads)).every(({ title }) => title.startsWith('Nginx')))
  assert.equal(requests.length, 7)
})

test('Cache-Control is obeyed', async () => {
  assert.deepEqual([(await read('/status')).text, (await read('/status')).text], ['RUNNING', 'FAILED'])
  assert.deepEqual([(await read('/tagged')).text, (await read('/tagged')).text], ['Unchanged.', 'Unchanged.'])
  assert.equal(requests.at(-1).headers['if-none-match'], '"1"')
})

test('half a compressed stream and a range say that they are not the whole page', async () => {
  for (const encoding of ['gzip', 'br']) {
    const [whole, cut] = [await read(`/encoded?as=${encoding}`), await read(`/encoded?as=${encoding}&half`)]
    assert.deepEqual([whole.text, whole.notes], [LOG, []])
    assert.ok(cut.text.length > 1000 && LOG.startsWith(cut.text), encoding)
    assert.match(cut.notes[0], /not the whole page/)
  }
  assert.match(await webFetch(`${site.url}/range`), /not the whole page.*bytes 0-99.*line 0/s)
})

test('web_fetch reads a PDF by part, by page and by question, from one download', async () => {
  const url = `${site.url}/pdf?name=manual`
  const first = await webFetch(url)
  assert.match(first, /# Pilot\n\nPublished: 2024-05-06.*\[Page 1\]\n\nSheet 1, sounding 0.*#part=2/s)
  assert.doesNotMatch(await webFetch(`${url}#part=2`), /Sheet 1,|newer copy/)
  assert.deepEqual([...new Set((await webFetch(`${url}#page=77`)).match(/Sheet \d+/g))], ['Sheet 77'])
  assert.match(await webFetch(`${url}#find=when is the lighthouse keeper paid`), /page=90.*first Monday/s)
  assert.match(await webFetch(`${url}#page=101`), /no page 101.*100/)
  assert.equal(requests.length, 1)
})

test('a PDF among the results gets passages', async () => {
  const url = `${site.url}/pdf?name=notice`
  engines.set('*', { rows: [{ title: 'Harbour dues notice', url, snippet: 'About harbour dues.' }] })
  // Read beforehand, so that a busy machine is not late.
  await read('/pdf?name=notice')
  const { sources } = (await dsh.route('search', { query: 'when are harbour dues paid' })).body
  assert.match(sources[0].snippet, /dues are paid on arrival/)
})

test('a PDF that cannot be read says why', async () => {
  const paths = ['/pdf?name=scan', '/pdf?name=locked', '/pdf?name=damaged', '/cut.pdf', '/endless.pdf']
  const codes = await Promise.all(paths.map(async (path) => (await read(path)).error?.code))
  assert.deepEqual(codes, ['PDF_SCAN', 'PDF_PASSWORD', 'PDF_DAMAGED', 'INCOMPLETE', 'TOO_LARGE'])
})

test('the panel sends a file in pieces, and asks it for a page', async () => {
  const send = (offset, end) =>
    dsh.route('read.upload', { id: 'one', offset, base64: manual.subarray(offset, end).toString('base64') })
  await send(0, 200_000)
  assert.equal((await send(200_001)).status, 404)
  await send(200_000)
  const ask = async (fragment) => (await dsh.route('read.file', { id: 'one', name: 'pilot.pdf', fragment })).body
  const { title, pageCount, text } = await ask()
  assert.deepEqual([title, pageCount, text.match(/^\[Page \d+\]$/gm).length], ['Pilot', 100, 100])
  assert.match((await ask('page=7')).view, /Sheet 7,/)
})

test('a page that its scripts draw is read in the browser, at its route', async () => {
  assert.match(await webFetch(`${site.url}/app#/tides`), /At buoy 7, turn to port/)
  await dsh.set({ 'reader.render': false })
  assert.match(await webFetch(`${site.url}/app`), /asking for Markdown.*reader\.render.*\/llms\.txt/)
  await dsh.set({ 'reader.render': true })
})

test('#all reads the same copy again', async () => {
  assert.doesNotMatch((await read('/zhidao')).text, /京ICP/)
  assert.match((await read('/zhidao#all')).text, /京ICP/)
  assert.equal(requests.length, 1)
})

test("GitHub is read through the user's proxy, with their key at its API alone", async (t) => {
  if (!github) return t.skip('needs openssl')
  await dsh.route('proxy', { proxy: github.proxy })
  t.after(() => dsh.route('proxy', { proxy: 'auto' }))
  assert.equal((await dsh.route('key', { engine: 'github', value: 'ghp_madeUpForThisTest' })).status, 200)
  const thread = await webFetch('https://github.com/acme/tool/issues/120#issuecomment-101')
  assert.match(thread, /## dev-101 · 2026-02-03\n\nReply 101\./)
  assert.doesNotMatch(thread, /Reply 102/)
  const lines = await webFetch('https://github.com/acme/tool/blob/main/50.py#L10-L11')
  assert.deepEqual(lines.match(/print\(\d+\)/g), ['print(10)', 'print(11)'])
  const seen = new Set(github.requests.map(({ headers }) => `${headers.host} ${headers.authorization}`))
  assert.deepEqual([...seen], ['github.com undefined', 'api.github.com Bearer ghp_madeUpForThisTest'])
})

test('the system prompt teaches the fragments only while Sextant serves web_fetch', async () => {
  const prompt = async () => {
    dsh.model.play('Done.')
    return systemOf((await dsh.turn(await dsh.session(), 'Hello.')).at(-1))
  }
  assert.match(await prompt(), /#find=/)
  await dsh.set({ 'reader.fetch': false })
  assert.doesNotMatch(await prompt(), /#find=/)
  await dsh.set({ 'reader.fetch': true })
})

test('a read that is cancelled closes its connection', async () => {
  const cancel = new AbortController()
  const body = JSON.stringify({ url: `${site.url}/held?cancelled` })
  const reading = dsh.fetch('read', { method: 'POST', body, signal: cancel.signal })
  await until(() => held.length)
  cancel.abort()
  await assert.rejects(reading)
  await until(() => requests[0].socket.destroyed, 'the connection to close', 20_000)
})

test('the page cannot allow a host, and a reader that is off sends nothing', async () => {
  await assert.rejects(dsh.set({ 'reader.allowHosts': ['localhost'] }))
  await dsh.set({ 'reader.enabled': false })
  assert.equal((await read('/docs')).error.code, 'DISABLED')
  assert.equal(requests.length, 0)
  await dsh.set({ 'reader.enabled': true })
})

test('the CLI reads a file, standard input and an address', async () => {
  const home = scratch()
  writeFileSync(join(home, 'saved.HTM'), fixture('discuz'))
  assert.match((await cli(['read', 'saved.HTM'], { home })).stdout, /^# 5G 信号定时断线怎么办\n\nPublished: 2020-08-09/)
  const { json } = await cli(['read', '-', '--query', 'nginx 502 长连接', '--json'], { input: fixture('csdn') })
  assert.match(json.passages, /空闲五秒/)

  const refused = await cli(['read', `${site.url}/docs`, '--json'], { home })
  assert.deepEqual([refused.code, refused.json.error.code, requests.length], [1, 'PRIVATE_ADDRESS', 0])
  await cli(['config', 'set', 'reader.allowHosts', '["127.0.0.1"]'], { home })
  assert.equal((await cli(['read', `${site.url}/docs`, '--json'], { home })).json.title, 'Cookies')
})

test('the CLI takes the same fragments, after the name of a file too', async () => {
  const home = scratch()
  writeFileSync(join(home, 'pilot #2.pdf'), manual)
  const sheets = async (source) => [...new Set((await cli(['read', source], { home })).stdout.match(/Sheet \d+/g))]
  assert.equal((await sheets('pilot #2.pdf')).length, 100)
  assert.deepEqual(await sheets('pilot #2.pdf#page=7-8'), ['Sheet 7', 'Sheet 8'])
})

test('with a damaged settings.json, web_fetch is refused and not left to DSH', async (t) => {
  const home = installedHome()
  mkdirSync(join(home, 'sextant'), { recursive: true })
  writeFileSync(join(home, 'sextant', 'settings.json'), '{ "version": 1, "network": { "proxy": ')
  const damaged = await startDsh({ home })
  t.after(() => damaged.stop())
  damaged.model.play({ calls: [['web_fetch', { url: `${site.url}/docs` }]] }, 'Done.')
  assert.match(toolResultOf((await damaged.turn(await damaged.session(), 'Read it.')).at(-1)), /settings\.json/)
  assert.equal(requests.length, 0)
})
