// Reading pages: `web_fetch` in DSH, the route and the CLI. The one site is on loopback, under two names.

import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { startDsh } from '../support/dsh.mjs'
import { cli, scratch } from '../support/home.mjs'
import { toolResultOf } from '../support/model.mjs'
import { listen, until } from '../support/net.mjs'

const fixture = (name) => readFileSync(new URL(`../fixtures/pages/${name}.html`, import.meta.url))
const HTML = { 'content-type': 'text/html' }
const section = (at) =>
  `<h2>Step ${at}</h2>${`<p>At buoy ${at}, turn to port and keep the church ahead.</p>`.repeat(99)}`

let dsh, session, site, other, requests, held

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
    '/held': () => held.push(() => send(200, HTML, fixture('csdn'))),
  }
  ;(pages[pathname] ?? (() => send(200, HTML, fixture(pathname.slice(1)))))()
}

before(async () => {
  site = await listen(answer)
  other = await listen(answer)
  dsh = await startDsh({ config: { reader: { allowHosts: ['127.0.0.1'] } } })
  session = await dsh.session()
})
after(async () => {
  await dsh?.stop()
  site.close()
  other.close()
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
  const second = await webFetch(/For the next part, fetch (\S+)/.exec(first)[1])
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

test('eight pages load at once, and each only once', async () => {
  const reads = Array.from({ length: 20 }, (_, at) => read(`/held?${at % 10}`))
  await until(() => held.length >= 8)
  await dsh.route('settings')
  assert.equal(held.length, 8)
  for (const release of held.splice(0)) release()
  await until(() => held.length === 2)
  for (const release of held) release()
  assert.ok((await Promise.all(reads)).every(({ title }) => title.startsWith('Nginx')))
  assert.equal(requests.length, 10)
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
