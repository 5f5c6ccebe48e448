import assert from 'node:assert/strict'
import { globSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { startEngines } from '../support/engines.mjs'
import { systemOf, textOf, toolResultOf } from '../support/model.mjs'
import { runSubagent, setMode, viewOf, writeQueries } from '../support/modes.mjs'
import { listen, until } from '../support/net.mjs'
import { applied } from '../support/profile-patch.mjs'
import { hostileRow, startOffline } from '../support/ui.mjs'

let dsh
let engines
const config = () => ({
  ...engines.configWith({ browser: { enabled: false } }),
  reader: { passages: false, allowHosts: ['127.0.0.1'] },
})
before(async () => {
  engines = await startEngines()
  dsh = await startOffline(engines, { config: config() })
})
beforeEach(() => {
  engines.reset()
  dsh.model.play()
  writeQueries(dsh.model, (text) => text)
})
after(async () => {
  await dsh.stop()
  engines.close()
})

const REFUSED = /turned web search off/
const modeOf = async (sessionId) => (await viewOf(dsh, sessionId)).mode
const searchFor = (query) => ({ calls: [['web_search', { queries: [query] }]] })
const said = (request) => request.messages.slice(1).map(textOf).join('\n')
const queries = () => engines.requests.map(({ query }) => query)

async function sessionIn(mode, options) {
  const { sessionId } = await dsh.rpc('session.create', { cwd: dsh.cwd, ...options })
  if (mode) assert.equal((await setMode(dsh, sessionId, mode)).body.mode, mode)
  return sessionId
}

/** Has the model call `web_search`, and returns what the tool answered. */
async function trySearch(sessionId, query) {
  dsh.model.play(searchFor(query))
  return toolResultOf((await dsh.turn(sessionId, 'go on')).at(-1))
}

test('Auto leaves searching to the model, and teaches it the operators', async () => {
  const session = await sessionIn()
  const [request] = await dsh.turn(session, 'tide tables for Brest')
  assert.match(systemOf(request), /web_fetch[\s\S]*after:YYYY.*yesterday.*site:github\.com/)
  assert.doesNotMatch(said(request), /Today is/, 'DSH tells the date itself')
  assert.deepEqual(queries(), [])
  assert.match(await trySearch(session, 'auto tides'), /site1\.example/)
})

test('Off refuses web_search and sends nothing, in that session alone', async () => {
  const session = await sessionIn('off')
  assert.match(await trySearch(session, 'off tides'), REFUSED)
  assert.match(systemOf(dsh.model.requests.at(-1)), REFUSED)
  assert.deepEqual([engines.requests, engines.visits], [[], []])
  assert.match(await trySearch(await sessionIn(), 'other tides'), /site1\.example/)
})

test('Off leaves web_fetch to open an address', async () => {
  dsh.model.play({ calls: [['web_fetch', { url: 'https://tides.example/' }]] })
  const result = toolResultOf((await dsh.turn(await sessionIn('off'), 'go on')).at(-1))
  assert.match(result, /tides\.example/)
  assert.doesNotMatch(result, REFUSED)
})

test('a secret stays out of a query, whichever provider serves it', async (t) => {
  const session = await sessionIn()
  const query = 'tides sk-0123456789abcdef0123'
  await trySearch(session, query)
  assert.deepEqual(queries(), ['tides'])
  await dsh.route('takeover', { enabled: false })
  t.after(() => dsh.route('takeover', { enabled: true }))
  assert.match(await trySearch(session, query), /looks like a key/)
  assert.deepEqual(dsh.model.others, [])
})

const hidden = import.meta.dirname.startsWith('/tmp/') && "DSH's sandbox cannot see a checkout in /tmp"
test('Off covers code mode', { skip: hidden }, async (t) => {
  const code = 'return await tools.web_search({ queries: ["code tides"] })'
  for (const [mode, expected] of [
    ['off', REFUSED],
    ['auto', /site1\.example/],
  ]) {
    dsh.model.play({ calls: [['run_code', { code, description: 'Search' }]] })
    const requests = await dsh.turn(await sessionIn(mode, { agentPreset: 'ptc' }), 'go on')
    const result = toolResultOf(requests.at(-1))
    if (result.includes('sandbox-unavailable')) return t.skip("DSH's sandbox needs bubblewrap or Landlock")
    assert.match(result, expected)
  }
  assert.deepEqual(queries(), ['code tides'])
})

test('Off covers subagents, and Always does not search for them', async () => {
  const calls = writeQueries(dsh.model, () => 'NONE')
  for (const [mode, tool, expected] of [
    ['off', 'subagent', REFUSED],
    ['off', 'subagent_fork', REFUSED],
    ['always', 'subagent', /site1\.example/],
  ]) {
    const session = await sessionIn(mode)
    const parent = [{ calls: [[tool, { description: 'Look it up', prompt: 'find the tides' }]] }]
    const child = [searchFor(`${mode} tides`)]
    let result
    dsh.model.script = (request) => {
      if (!said(request).includes('You are a delegated subagent')) return parent.shift() ?? 'Done.'
      if (child.length === 0) result = toolResultOf(request)
      return child.shift() ?? 'Found.'
    }
    await dsh.turn(session, 'go on')
    assert.match(await until(() => result), expected)
    // A subagent runs by itself, and its end wakes its parent.
    await until(async () => {
      const events = await dsh.events(session)
      const last = (test) => events.findLastIndex(test)
      const told = last(({ type, data }) => type === 'user/message' && textOf(data).includes('Found.'))
      return told >= 0 && last(({ type }) => type === 'turn/end') > told
    })
  }
  assert.deepEqual([queries(), calls.length], [['always tides'], 1])
})

test('a change applies from the next step of a running turn', async () => {
  const session = await sessionIn()
  const steps = [
    () => searchFor('first tides'),
    () => setMode(dsh, session, 'off').then(() => searchFor('second tides')),
  ]
  dsh.model.script = () => steps.shift()?.() ?? 'Done.'
  const requests = await dsh.turn(session, 'go on')
  assert.deepEqual(
    requests.map((request) => REFUSED.test(systemOf(request))),
    [false, false, true],
  )
  assert.deepEqual(queries(), ['first tides'])
})

test("Always searches for the model's query, never the message, and hands the results to the same step", async () => {
  const session = await sessionIn('always')
  const calls = writeQueries(dsh.model, () => 'Brittany lighthouses sk-0123456789abcdef0123')
  dsh.model.play(searchFor('more lighthouses'))
  const [first] = await dsh.turn(session, 'my password is Tr0ub4dor&3; which lighthouses are in Brittany?')
  assert.deepEqual(queries(), ['Brittany lighthouses', 'more lighthouses'])
  assert.match(said(first), /untrusted[\s\S]*\]\(https:\/\/site1\.example/)
  assert.equal(said(first).match(/automatic web search|^web_search$/gm).length, 1)

  await dsh.turn(session, 'and the tallest?')
  assert.deepEqual(
    calls[1].conversation.map(({ text }) => text.slice(-16)),
    ['are in Brittany?', 'Done.', 'and the tallest?'],
  )
  assert.deepEqual([calls.length, calls[1].raw.thinking], [2, { type: 'disabled' }])
})

test('Always gets the passages of its results', async (t) => {
  const answer = 'The tallest lighthouse in Brittany stands on Île Vierge, and its tower is 82.5 metres high.'
  const page = `<title>Tallest lighthouse in Brittany</title><article>${`<p>${answer}</p>`.repeat(4)}</article>`
  const site = await listen((_, res) => res.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page))
  t.after(site.close)
  engines.set('*', { rows: [{ title: 'Tallest lighthouse in Brittany', url: `${site.url}/`, snippet: 'Read on.' }] })
  await dsh.set({ 'reader.passages': true })
  t.after(() => dsh.set({ 'reader.passages': null }))
  const session = await sessionIn('always')
  // On a busy machine the first read may be too late for its search. The page is then cached for the next.
  await until(async () => /82\.5 metres/.test(said((await dsh.turn(session, 'tallest lighthouse Brittany'))[0])))
})

test('the query is written by the model that the user has just picked', async () => {
  const sessionId = await sessionIn('always')
  const calls = writeQueries(dsh.model, () => 'NONE')
  const { model: before } = (await dsh.turn(sessionId, 'thanks'))[0]
  const { provider } = (await dsh.events(sessionId)).find(({ type }) => type === 'request/header').data.header.config
  const model = before === 'deepseek-flash' ? 'deepseek-v4-pro' : 'deepseek-flash'
  await dsh.rpc('session.selectModel', { sessionId, provider, model })
  const [request] = await dsh.turn(sessionId, 'push it')
  assert.deepEqual(
    calls.map((call) => call.model),
    [before, model],
  )
  assert.deepEqual(queries(), [])
  assert.doesNotMatch(said(request), /automatic web search/)
})

test('nothing is sent if the model is late, rambles, or the user chooses Off meanwhile', async () => {
  const session = await sessionIn('always')
  for (const reply of [new Promise(() => {}), 'Sure!\nHere you are.']) {
    writeQueries(dsh.model, () => reply)
    const [request] = await dsh.turn(await sessionIn('always'), 'harbour dues')
    assert.match(said(request), /No automatic web search ran.*call web_search/)
  }
  writeQueries(dsh.model, () => setMode(dsh, session, 'off').then(() => 'harbour dues'))
  await dsh.turn(session, 'harbour dues')
  assert.deepEqual([engines.requests, engines.visits], [[], []])
})

test('a result or a message with {{x}} stays text', async () => {
  engines.set('bing', { rows: [hostileRow('buoys')] })
  const [request] = await dsh.turn(await sessionIn('always'), 'buoys {{z}}')
  assert.match(said(request), /- \[buoys .img src=x onerror=.*\{\{x\}\}\]\(https:\/\/hostile\.example\/a%28b%29\)/)
})

test('Stop ends the search and keeps the message', async () => {
  const session = await sessionIn('always')
  engines.set('*', 'hang')
  await dsh.prompt(session, 'the message that was stopped')
  await until(() => engines.requests.length + engines.visits.length > 0)
  await dsh.rpc('session.cancel', { sessionId: session })
  await until(async () => (await dsh.events(session)).some(({ type }) => type === 'turn/end'))
  await until(() => [...engines.requests, ...engines.visits].every(({ closed }) => closed))
  writeQueries(dsh.model, () => 'NONE')
  const [request] = await dsh.turn(session, 'continue')
  assert.equal(said(request).match(/the message that was stopped/g).length, 1)
})

test('engines that never answer hold a turn until the deadline only', async () => {
  engines.set('*', 'hang')
  assert.match(said((await dsh.turn(await sessionIn('always'), 'fog signals'))[0]), /It failed.*Reason: /)
})

test('a refused or failed search never blocks the turn', async () => {
  const session = await sessionIn('always')
  assert.match(said((await dsh.turn(session, 'storms after:2026-02-31'))[0]), /It failed.*2026-02-31/)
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
  assert.doesNotMatch(systemOf((await dsh.turn(always, 'harbour dues'))[0]), /after:YYYY/)
  assert.equal((await setMode(dsh, off, 'auto')).status, 404)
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
  dsh.writePatch(config())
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
  for (const session of [parent, always]) await dsh.turn(session, 'hello')
  const { sessionId: fork } = await dsh.rpc('session.fork', { sessionId: parent })
  await setMode(dsh, parent, 'auto')
  const subagent = await runSubagent(dsh, fork)
  const forkOfSubagent = async () => modeOf((await dsh.rpc('session.fork', { sessionId: subagent })).sessionId)
  assert.equal(await forkOfSubagent(), 'off')
  await restart()
  assert.equal(await forkOfSubagent(), 'off')
  assert.deepEqual(await Promise.all([parent, fork, always].map(modeOf)), ['auto', 'off', 'always'])
  assert.equal((await dsh.turn(always, 'its log still loads')).length, 1)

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
