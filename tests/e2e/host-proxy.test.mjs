// DSH 0.2 sends all of `fetch` through the proxy in its environment. Sextant goes with it, or around it when told to.

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { toolResultOf } from '../support/model.mjs'
import { listen } from '../support/net.mjs'
import { startHttpProxy } from '../support/proxies.mjs'

test("web_search and web_fetch go through DSH's proxy, unless Sextant's is off", async (t) => {
  const [engines, proxy] = [await startEngines(), await startHttpProxy()]
  const site = await listen((_, res) => res.writeHead(200, { 'content-type': 'text/plain' }).end('High water at six.'))
  // Only the proxy knows these names.
  const named = (text, name) => text.replaceAll('127.0.0.1', name)
  const config = JSON.parse(named(JSON.stringify(engines.configWith({ browser: { enabled: false } })), 'engine.test'))
  const env = { HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url }
  const dsh = await startDsh({ config: { ...config, reader: { passages: false } }, env })
  t.after(async () => {
    await dsh.stop()
    for (const server of [engines, proxy, site]) server.close()
  })
  async function call(...tool) {
    dsh.model.play({ calls: [tool] })
    return toolResultOf((await dsh.turn(await dsh.session(), 'Look it up')).at(-1))
  }

  assert.match(await call('web_search', { queries: ['spring tides'] }), /site1\.example\/spring-tides/)
  assert.match(await call('web_fetch', { url: named(site.url, 'page.test') }), /High water at six/)
  assert.deepEqual([...new Set(proxy.hosts)], ['engine.test', 'page.test'])

  await dsh.route('proxy', { proxy: 'off' })
  engines.reset()
  assert.doesNotMatch(await call('web_search', { queries: ['neap tides'] }), /site1\.example/)
  assert.deepEqual(engines.requests, [])
})
