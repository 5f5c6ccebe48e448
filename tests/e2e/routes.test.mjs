import assert from 'node:assert/strict'
import { request } from 'node:http'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'

let dsh
before(async () => {
  dsh = await startDsh({ args: ['--trusted-host', 'nas.example'] })
})
after(() => dsh.stop())

const statusOf = (action, headers, body) =>
  new Promise((resolve, reject) => {
    const options = { method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json', ...headers } }
    const answered = (response) => resolve(response.resume().statusCode)
    request(`${dsh.url}/api/dsh-sextant/${action}`, options, answered).on('error', reject).end(body)
  })

test('other origins and hosts are refused', async () => {
  assert.equal(await statusOf('settings', {}), 200)
  assert.equal(await statusOf('settings', { origin: dsh.url }), 200)
  assert.equal(await statusOf('settings', { origin: 'dsh-app://app' }), 200)
  assert.equal(await statusOf('settings', { origin: 'null' }), 403)
  assert.equal(await statusOf('settings', { origin: 'http://evil.example' }), 403)
  assert.equal(await statusOf('settings', { host: 'evil.example' }), 403)
  assert.equal(await statusOf('core.wasm', { 'sec-fetch-site': 'cross-site' }), 403)
})

test('a trusted host reads, but cannot change settings', async () => {
  assert.equal(await statusOf('settings', { host: 'nas.example' }), 200)
  assert.equal(await statusOf('mutate', { host: 'nas.example' }, '{"revision":0,"ops":[]}'), 403)
})

test('POST takes JSON only, up to 64 KiB', async () => {
  assert.equal(await statusOf('mutate', { 'content-type': 'text/plain' }, '{}'), 415)
  assert.equal(await statusOf('mutate', {}, '{'), 400)
  assert.equal(await statusOf('mutate', {}, '['.repeat(60_000)), 400)
  assert.equal(await statusOf('mutate', {}, ' '.repeat(65_537)), 413)
  assert.equal(await statusOf('mutate', {}), 405)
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
