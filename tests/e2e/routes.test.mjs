// Who may call our routes: DSH 0.2 guards them with its login, and on 0.1 Sextant guards them itself.

import assert from 'node:assert/strict'
import { request } from 'node:http'
import { after, before, describe, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { until } from '../support/net.mjs'

for (const host of ['0.2', '0.1']) {
  describe(`DSH ${host}`, () => {
    let dsh
    let engines
    before(async () => {
      engines = await startEngines()
      const config = engines.configWith({ browser: { enabled: false } })
      dsh = await startDsh({ host, config, args: ['--trusted-host', 'nas.example'] })
    })
    after(async () => {
      await dsh.stop()
      engines.close()
    })

    /** Not with `fetch`, which cannot set `Host`. */
    const statusOf = (action, headers, body) =>
      new Promise((resolve, reject) => {
        const options = { method: body ? 'POST' : 'GET', headers: { ...dsh.headers, ...headers } }
        const answered = (response) => resolve(response.resume().statusCode)
        request(`${dsh.url}/api/dsh-sextant/${action}`, options, answered).on('error', reject).end(body)
      })

    test('other origins and hosts are refused', async () => {
      assert.equal(await statusOf('settings', {}), 200)
      assert.equal(await statusOf('settings', { origin: dsh.url }), 200)
      assert.equal(await statusOf('settings', { origin: 'null' }), 403)
      assert.equal(await statusOf('settings', { origin: 'http://evil.example' }), 403)
      assert.equal(await statusOf('settings', { host: 'evil.example' }), 403)
      assert.equal(await statusOf('core.wasm', { 'sec-fetch-site': 'cross-site' }), 403)
    })

    if (host === '0.2') {
      test('a caller that has not logged in is refused', async () => {
        assert.equal(await statusOf('settings', { cookie: '' }), 401)
        assert.equal(await statusOf('mutate', { cookie: '' }, '{"revision":0,"ops":[]}'), 401)
      })
    } else {
      test('the desktop app is let in, and a trusted host reads but cannot change settings', async () => {
        assert.equal(await statusOf('settings', { origin: 'dsh-app://app' }), 200)
        assert.equal(await statusOf('settings', { host: 'nas.example' }), 200)
        assert.equal(await statusOf('mutate', { host: 'nas.example' }, '{"revision":0,"ops":[]}'), 403)
      })
    }

    test('POST takes JSON only, up to 64 KiB', async () => {
      assert.equal(await statusOf('mutate', { 'content-type': 'text/plain' }, '{}'), 415)
      assert.equal(await statusOf('mutate', {}, '{'), 400)
      assert.equal(await statusOf('mutate', {}, '['.repeat(60_000)), 400)
      assert.equal(await statusOf('mutate', {}, ' '.repeat(65_537)), 413)
      assert.equal(await statusOf('mutate', {}), host === '0.2' ? 404 : 405)
    })

    test('a write needs an allowed path, a valid value and the current revision', async () => {
      const { revision } = (await dsh.route('settings')).body
      const write = async (path, value) => (await dsh.route('mutate', { revision, ops: [{ path, value }] })).status
      assert.equal(await write('search.engines.brave.baseUrl', 'http://127.0.0.1:1'), 400)
      assert.equal(await write('questions.enabled', 'perhaps'), 400)
      assert.equal(await write('questions.enabled', false), 200)
      assert.equal(await write('questions.enabled', true), 409)
      assert.equal((await dsh.route('settings')).body.settings.questions.enabled, false)
    })

    test('a search ends when its caller goes away', async () => {
      engines.set('*', 'hang')
      const caller = new AbortController()
      const reply = dsh.fetch('search', { method: 'POST', body: '{"query":"abandoned"}', signal: caller.signal })
      await until(() => engines.requests.length > 0)
      caller.abort()
      await assert.rejects(reply)
      await until(() => engines.requests.every(({ closed }) => closed), 'the requests to close', 3000)
    })
  })
}
