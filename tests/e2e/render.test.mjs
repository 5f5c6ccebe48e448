// A real Chromium, as the `browser` engine runs it. The reader renders with the same code.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { cli, scratch } from '../support/home.mjs'
import { startLeakyPage, WAYS } from '../support/leaky-page.mjs'
import { listen } from '../support/net.mjs'
import { bingPage, sampleRows } from '../support/pages.mjs'
import { startHttpProxy } from '../support/proxies.mjs'

async function started(t, starting) {
  const server = await starting
  t.after(() => server.close())
  return server
}

const sendHtml = (res, html) => res.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html)

/** Renders the page at `baseUrl`, whose host is then the only private one that may be reached. */
async function search(baseUrl, env) {
  const [home, temp] = [scratch(), scratch()]
  const search = { engines: { bing: { baseUrl } }, timeouts: { browser: 50_000, total: 60_000 } }
  const config = { search, reader: { passages: false } }
  fs.writeFileSync(join(home, 'cordis.patch.yml'), JSON.stringify([{ id: 'sextant', config }]))
  const { json } = await cli(['search', 'tides', '--engine', 'browser', '--json'], {
    home,
    env: { TMPDIR: temp, ...env },
  })
  assert.deepEqual(fs.readdirSync(temp), [])
  return json
}

test('a page reaches a private address in no way, and an allowed one in each but UDP', async (t) => {
  const page = await started(t, startLeakyPage())
  await search(page.url)
  assert.deepEqual([...page.reached], ['done'])
  await search(page.url.replace('localhost', '127.0.0.1'))
  assert.deepEqual([...page.reached].sort(), [...WAYS, 'done', 'tcp'].sort())
})

test('it takes a proxy with a login, waits for late text, and asks for nothing of its own', async (t) => {
  const proxy = await started(t, startHttpProxy({ login: 'li:secret' }))
  const shell = `<form><input name="email"><input name="city"><input type="password"></form><script>
    alert('Welcome')
    new WebSocket('ws://socket.test:' + location.port)
    fetch('/rows').then((reply) => reply.text()).then((html) => { document.body.attachShadow({ mode: 'open' }).innerHTML = html })
  </script>`
  const rows = bingPage(sampleRows('tides'))
  const serve = (req, res) => (req.url === '/rows' ? setTimeout(sendHtml, 1500, res, rows) : sendHtml(res, shell))
  const site = await started(t, listen(serve))
  const { sources } = await search(site.url.replace('127.0.0.1', 'bing.test'), {
    ALL_PROXY: proxy.url.replace('//', '//li:secret@'),
  })
  assert.equal(sources[0].url, sampleRows('tides')[0].url)
  assert.deepEqual([...new Set(proxy.hosts)].sort(), ['bing.test', 'socket.test'])
})

test('a script that goes to a private address, and a dead proxy, are each named', async (t) => {
  const leave = `<script>location = 'http://127.0.0.1:' + location.port</script>`
  const site = await started(
    t,
    listen((_, res) => sendHtml(res, leave)),
  )
  assert.match(
    (await search(site.url.replace('127.0.0.1', 'localhost'))).attempts[0].reason,
    /127.0.0.1 is not a public/,
  )

  const dead = await startHttpProxy()
  dead.close()
  const [attempt] = (await search(site.url.replace('127.0.0.1', 'bing.test'), { ALL_PROXY: dead.url })).attempts
  assert.equal(attempt.outcome, 'proxy')
})

test('a page cannot open the mail program', { skip: process.platform !== 'linux' && 'needs xdg-email' }, async (t) => {
  const bin = scratch()
  fs.writeFileSync(join(bin, 'xdg-email'), `#!/bin/sh\ntouch "${bin}/opened"\n`, { mode: 0o755 })
  const page = `${bingPage(sampleRows('tides'))}<script>location = 'mailto:li@site.example'</script>`
  const site = await started(
    t,
    listen((_, res) => sendHtml(res, page)),
  )
  const { attempts } = await search(site.url, { PATH: bin + delimiter + process.env.PATH })
  assert.match(attempts[0].reason, /mailto:/)
  assert.deepEqual(fs.readdirSync(bin), ['xdg-email'])
})
