/** A trap, a disk that refuses, a damaged install, two hosts on one home: DSH lives, the user is told, nothing is lost. */

import assert from 'node:assert/strict'
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { installedHome } from '../support/home.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { startProbedDsh } from '../support/probe.mjs'

let engines, config, dsh
before(async () => {
  engines = await startEngines()
  const search = engines.configWith({ nonesuch: { enabled: true } }, { maxResults: 'many' })
  config = { ...search, reader: { passages: false } }
  dsh = await startProbedDsh({ config })
})
after(async () => {
  await dsh.stop()
  engines.close()
})
beforeEach(() => engines.reset())

async function start(t, options) {
  const other = await startDsh({ config, ...options })
  t.after(() => other.stop())
  return other
}
const problems = async (dsh) =>
  (await dsh.route('probe')).body.findings
    .filter(({ level }) => level !== 'ok')
    .map(({ message }) => message)
    .join('\n')
const settings = async (dsh) => (await dsh.route('settings')).body.settings
const searches = async (dsh) =>
  assert.equal((await dsh.route('search', { query: 'harbour tides' })).body.engine, 'bing')

async function webSearch(dsh, session) {
  dsh.model.play({ calls: [['web_search', { queries: ['harbour charts'] }]] })
  return textOf((await dsh.turn(session, 'Look it up')).at(-1).messages.findLast(({ role }) => role === 'tool'))
}

test('a bad row config costs only the bad values', async () => {
  await searches(dsh)
  assert.equal((await problems(dsh)).match(/is ignored/g).length, 2)
})

test('a trap fails the searches in flight, and the core comes back from what is stored', async () => {
  const [off, asking] = [await dsh.session(), await dsh.session()]
  await dsh.set({ 'search.maxResults': 4 })
  await dsh.route('mode', { sessionId: off, mode: 'off' })
  dsh.model.play({ calls: [['ask_interactive_question', { questions: [{ id: 'a', question: 'Which port?' }] }]] })
  await dsh.turn(asking, 'Ask me')

  engines.set('*', 'hang')
  const inFlight = dsh.route('search', { query: 'never answered' })
  await until(() => engines.requests.length > 0)
  await dsh.inside((_, probe) => void new Uint8Array(probe.memories.at(-1).deref().buffer).fill(0xff))
  assert.equal((await inFlight).body.error.code, 'TRAPPED')
  await until(() => engines.requests[0].closed)

  engines.reset()
  assert.match(await problems(dsh), /core failed and was restarted/)
  assert.equal((await dsh.route('search', { query: 'harbour tides' })).body.sources.length, 4)
  assert.doesNotMatch(await webSearch(dsh, off), /Sources:/)
  assert.equal((await dsh.route('questions')).body.batches.length, 1)
  assert.deepEqual((await dsh.vitals()).faults, [])
})

test('a full or read-only disk refuses a change by name, and keeps what was stored', async () => {
  await dsh.set({ 'search.maxResults': 4 })
  const sessionId = await dsh.session()
  for (const [code, call] of [
    ['ENOSPC', 'writeSync'],
    ['EROFS', 'mkdirSync'],
  ]) {
    await dsh.inside(
      (_, probe, { code, call }) => {
        const fs = process.getBuiltinModule('fs')
        const real = fs[call]
        probe.mend = () => void Object.assign(fs, { [call]: real })
        fs[call] = (...args) => {
          if (!new Error().stack.includes('pkg/host.js')) return real(...args)
          throw Object.assign(new Error(`${code}: refused by the disk`), { code })
        }
      },
      { code, call },
    )
    await assert.rejects(dsh.set({ 'search.maxResults': 5 }), new RegExp(code))
    assert.match((await dsh.route('mode', { sessionId, mode: 'always' })).body.error.message, new RegExp(code))
    await searches(dsh)
    await dsh.inside((_, probe) => probe.mend())
    assert.equal((await settings(dsh)).search.maxResults, 4)
  }
  assert.deepEqual(
    readdirSync(join(dsh.home, 'sextant')).filter((name) => /\.json\./.test(name)),
    [],
  )
  assert.deepEqual((await dsh.vitals()).faults, [])
})

test('DSH boots and searches when the state folder cannot be made, or the wasm file is damaged', async (t) => {
  const home = installedHome()
  writeFileSync(join(home, 'sextant'), 'a file in the way')
  const stateless = await start(t, { home })
  assert.match(await webSearch(stateless, await stateless.session()), /Sources:/)
  assert.match(await problems(stateless), /EEXIST|ENOTDIR/)

  const broken = installedHome()
  const wasm = join(broken, 'profiles/web/node_modules/dsh-sextant/pkg/core.wasm')
  rmSync(wasm)
  writeFileSync(wasm, 'not wasm')
  const other = await start(t, { home: broken })
  assert.match(await webSearch(other, await other.session()), /core failed|could not be read/)
})

test('two hosts on one home follow each other and lose no change', async (t) => {
  const [first, second] = [dsh, await start(t, { home: dsh.home, config: undefined })]
  const ids = Array.from({ length: 40 }, (_, at) => `session-${at}`)
  await Promise.all(ids.map((sessionId, at) => [first, second][at % 2].route('mode', { sessionId, mode: 'off' })))
  for (const id of ids) assert.equal((await first.route(`mode?sessionId=${id}`)).body.mode, 'off')

  const { revision } = (await first.route('settings')).body
  const change = (value) => ({ revision, ops: [{ path: 'search.maxResults', value }] })
  const replies = await Promise.all([first.route('mutate', change(3)), second.route('mutate', change(4))])
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409])
  assert.deepEqual(await settings(first), await settings(second))
})
