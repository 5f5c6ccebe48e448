import assert from 'node:assert/strict'
import { globSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { startEngines } from '../support/engines.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { applied } from '../support/profile-patch.mjs'
import { hostileRow, startOffline } from '../support/ui.mjs'

let dsh
let engines
before(async () => {
  engines = await startEngines()
  dsh = await startOffline(engines, { config: engines.configWith({ browser: { enabled: false } }) })
})
beforeEach(() => {
  engines.reset()
  dsh.model.play()
})
after(async () => {
  await dsh.stop()
  engines.close()
})

const REFUSED = /turned web search off/
const setMode = (sessionId, mode) => dsh.route('mode', { sessionId, mode })
const modeOf = async (sessionId) => (await dsh.route(`mode?sessionId=${sessionId}`)).body.mode
const searchFor = (query) => ({ calls: [['web_search', { queries: [query] }]] })
const system = (request) => textOf(request.messages[0])
const said = (request) => request.messages.slice(1).map(textOf).join('\n')
const toolResult = (request) => textOf(request.messages.findLast(({ role }) => role === 'tool'))
const queries = () => engines.requests.map(({ query }) => query)

async function sessionIn(mode, options) {
  const { sessionId } = await dsh.rpc('session.create', { cwd: dsh.cwd, ...options })
  if (mode) assert.equal((await setMode(sessionId, mode)).body.mode, mode)
  return sessionId
}

/** Has the model call `web_search`, and returns what the tool answered. */
async function trySearch(sessionId, query) {
  dsh.model.play(searchFor(query))
  return toolResult((await dsh.turn(sessionId, 'go on')).at(-1))
}

test('Auto leaves searching to the model, and teaches it the operators', async () => {
  const session = await sessionIn()
  const [request] = await dsh.turn(session, 'tide tables for Brest')
  assert.match(system(request), /site:example\.com.*after:YYYY/)
  assert.deepEqual(queries(), [])
  assert.match(await trySearch(session, 'auto tides'), /site1\.example/)
})

test('Off refuses web_search and sends nothing, in that session alone', async () => {
  const session = await sessionIn('off')
  assert.match(await trySearch(session, 'off tides'), REFUSED)
  assert.match(system(dsh.model.requests.at(-1)), REFUSED)
  assert.deepEqual([engines.requests, engines.visits], [[], []])
  assert.match(await trySearch(await sessionIn(), 'other tides'), /site1\.example/)
})

test('Off covers code mode', async () => {
  const code = 'return await tools.web_search({ queries: ["code tides"] })'
  for (const [mode, expected] of [
    ['off', REFUSED],
    ['auto', /site1\.example/],
  ]) {
    dsh.model.play({ calls: [['run_code', { code, description: 'Search' }]] })
    const requests = await dsh.turn(await sessionIn(mode, { agentPreset: 'code' }), 'go on')
    assert.match(toolResult(requests.at(-1)), expected)
  }
  assert.deepEqual(queries(), ['code tides'])
})

const delegate = (prompt) => ({
  calls: [['subagent', { description: 'Look it up', prompt, run_in_background: false }]],
})

test('Off covers subagents and theirs', async () => {
  dsh.model.play(delegate('ask another'), delegate('find the tides'), searchFor('subagent tides'))
  const requests = await dsh.turn(await sessionIn('off'), 'go on')
  assert.match(said(requests[3]), /find the tides/)
  assert.match(toolResult(requests[3]), REFUSED)
  assert.deepEqual(queries(), [])
})

test('a change applies from the next step of a running turn', async () => {
  const session = await sessionIn()
  const steps = [() => searchFor('first tides'), () => setMode(session, 'off').then(() => searchFor('second tides'))]
  dsh.model.script = () => steps.shift()?.() ?? 'Done.'
  const requests = await dsh.turn(session, 'go on')
  assert.deepEqual(
    requests.map((request) => REFUSED.test(system(request))),
    [false, false, true],
  )
  assert.deepEqual(queries(), ['first tides'])
})

test('Always searches once, hands the results to the same step, and lets the model search again', async () => {
  const session = await sessionIn('always')
  dsh.model.play(searchFor('more lighthouses'), delegate('count the lighthouses'))
  const [first] = await dsh.turn(session, 'lighthouses sk-abcdef0123456789\n```\nrm -rf secret\n```\nof Brittany')
  assert.deepEqual(queries(), ['lighthouses of Brittany', 'more lighthouses'])
  assert.match(said(first), /untrusted[\s\S]*\]\(https:\/\/site1\.example/)
  const rows = (await dsh.events(session)).filter(({ data }) => data.source?.kind === 'sextant')
  assert.match(
    rows.map(({ data }) => data.source.summary).join('|'),
    /^Web search, \d+ results · lighthouses of Brittany$/,
  )
})

test('Always skips messages with nothing to look up', async () => {
  const session = await sessionIn('always')
  for (const text of ['thanks', '继续']) assert.equal((await dsh.turn(session, text)).length, 1)
  assert.deepEqual(queries(), [])
})

test('a result or a message with {{x}} stays text', async () => {
  engines.set('bing', { rows: [hostileRow('buoys')] })
  const [request] = await dsh.turn(await sessionIn('always'), 'buoys {{z}}')
  assert.match(said(request), /- \[buoys .img src=x onerror=.*\{\{x\}\}\]\(https:\/\/hostile\.example\/a%28b%29\)/)
})

test('Stop during the search keeps the message', async () => {
  const session = await sessionIn('always')
  engines.set('*', 'hang')
  await dsh.prompt(session, 'the message that was stopped')
  await until(() => engines.requests.length + engines.visits.length > 0)
  await dsh.rpc('session.cancel', { sessionId: session })
  await until(async () => (await dsh.events(session)).some(({ type }) => type === 'turn/end'))
  await until(() => [...engines.requests, ...engines.visits].every(({ closed }) => closed))
  const [request] = await dsh.turn(session, 'continue')
  assert.equal(said(request).match(/the message that was stopped/g).length, 1)
})

test('a refused or failed search never blocks the turn', async () => {
  const session = await sessionIn('always')
  assert.match(said((await dsh.turn(session, 'storms after:2026-02-31'))[0]), /It failed.*not a real date/)
  engines.set('*', 500)
  assert.match(said((await dsh.turn(session, 'storm warnings'))[0]), /It failed.*Every search engine failed/)
})

test('the default is a setting, and a choice outranks it', async () => {
  const [plain, chosen] = [await sessionIn(), await sessionIn('auto')]
  await dsh.set({ 'modes.default': 'off' })
  assert.deepEqual([await modeOf(plain), await modeOf(chosen)], ['off', 'auto'])
  assert.match(await trySearch(plain, 'default tides'), REFUSED)
  await dsh.set({ 'modes.default': null })
})

test('a bad request changes nothing', async () => {
  const sessionId = await sessionIn('off')
  const bad = [{ sessionId }, { sessionId, mode: 'on' }, { mode: 'off' }, { sessionId: 'x'.repeat(300), mode: 'off' }]
  for (const body of bad) assert.equal((await dsh.route('mode', body)).status, 400)
  assert.equal(await modeOf(sessionId), 'off')
})

test('switching modes off ends Always but not Off, and switching on covers running agents', async () => {
  const [off, always] = [await sessionIn('off'), await sessionIn('always')]
  await dsh.set({ 'modes.enabled': false })
  assert.match(await trySearch(off, 'unmounted tides'), REFUSED)
  assert.doesNotMatch(system((await dsh.turn(always, 'harbour dues'))[0]), /after:YYYY/)
  assert.equal((await setMode(off, 'auto')).status, 404)
  assert.deepEqual(queries(), [])
  await dsh.set({ 'modes.enabled': true })
  await dsh.turn(always, 'harbour fees')
  assert.equal(queries()[0], 'harbour fees')
})

test('agents older than the plugin are covered', async () => {
  const session = await sessionIn('off')
  await dsh.turn(session, 'hello')
  dsh.writePatch(undefined, [{ id: 'sextant', disabled: true }])
  const serves = () =>
    dsh.route('settings').then(
      ({ status }) => status === 200,
      () => false,
    )
  await applied(dsh.home, async () => !(await serves()))
  dsh.writePatch(engines.configWith({ browser: { enabled: false } }))
  await applied(dsh.home, serves)
  assert.match(await trySearch(session, 'older tides'), REFUSED)
})

test('modes survive a restart, forks keep theirs, and damage never lifts Off', async () => {
  const restart = async (meanwhile) => {
    await dsh.stop()
    meanwhile?.()
    dsh = await startOffline(engines, { home: dsh.home, cwd: dsh.cwd })
  }
  const [parent, always] = [await sessionIn('off'), await sessionIn('always')]
  await dsh.turn(parent, 'hello')
  const { sessionId: fork } = await dsh.rpc('session.fork', { sessionId: parent })
  await setMode(parent, 'auto')
  await restart()
  assert.deepEqual(await Promise.all([parent, fork, always].map(modeOf)), ['auto', 'off', 'always'])

  await restart(() => {
    for (const file of globSync(join(dsh.home, 'sextant/modes*/**/*.json'))) writeFileSync(file, '\0\0')
    writeFileSync(join(dsh.home, 'sextant/modes.json'), '{"sessions":[[')
  })
  assert.match(await trySearch(fork, 'damaged tides'), REFUSED)
  assert.ok((await dsh.route('probe')).body.findings.some(({ area }) => area === 'modes'))
})

test('web_search is refused when the mode cannot be read', { skip: process.platform === 'win32' }, async () => {
  const session = await sessionIn()
  const folder = join(dsh.home, 'sextant/modes-off')
  rmSync(folder, { recursive: true, force: true })
  symlinkSync(folder, folder)
  assert.match(await trySearch(session, 'unreadable tides'), /could not be read/)
  assert.deepEqual(queries(), [])
})
