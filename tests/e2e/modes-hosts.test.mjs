import assert from 'node:assert/strict'
import { basename } from 'node:path'
import { after, before, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { startEngines } from '../support/engines.mjs'
import { scratch } from '../support/home.mjs'
import { systemOf, textOf } from '../support/model.mjs'
import {
  choose,
  pickWorkspace,
  runSubagent,
  searchRow,
  send,
  setMode,
  viewOf,
  writeQueries,
} from '../support/modes.mjs'
import { screenshot } from '../support/page.mjs'
import { closeBrowser, startOffline, visit } from '../support/ui.mjs'

let engines
before(async () => {
  engines = await startEngines()
})
after(async () => {
  await closeBrowser()
  engines.close()
})

test('where forks do not name their parent, they keep its mode, even if it is closed', async (t) => {
  let dsh = await startOffline(engines, { host: 'later' })
  t.after(() => dsh.stop())
  const modes = ['off', 'auto', 'always']
  const parents = []
  for (const mode of modes) {
    const session = await dsh.session()
    await dsh.turn(session, 'hello')
    if (mode !== 'auto') await setMode(dsh, session, mode)
    parents.push(session)
  }
  const fork = async (sessionId) => (await dsh.rpc('session.fork', { sessionId })).sessionId
  const modesOf = (sessions) => Promise.all(sessions.map(async (id) => (await viewOf(dsh, id)).mode))
  const forks = await Promise.all(parents.map(fork))
  assert.deepEqual(await modesOf(forks), modes)

  await setMode(dsh, forks[0], 'auto')
  const subagent = await runSubagent(dsh, parents[0])
  await dsh.stop()
  dsh = await startOffline(engines, { host: 'later', home: dsh.home, cwd: dsh.cwd })
  // An open relative on Auto must not be taken for the parent.
  await dsh.turn(forks[0], 'go on')
  const later = await Promise.all([...parents, forks[0], subagent].map(fork))
  assert.deepEqual(await modesOf(later), [...modes, 'auto', 'off'])
  dsh.model.play({ calls: [['web_search', { queries: ['forked tides'] }]] })
  await dsh.turn(later[0], 'go on')
  assert.deepEqual(engines.requests, [])
})

test('on DSH 0.1', async (t) => {
  const config = { ...engines.configWith({ browser: { enabled: false } }), reader: { passages: false } }
  const dsh = await startOffline(engines, { host: '0.1', config })
  const [folderA, folderB] = [scratch(), scratch()]
  const [b, a] = [await dsh.session(folderB), await dsh.session(folderA)]
  const page = await visit(t, dsh).finally(() => t.after(() => dsh.stop()))

  await t.test('the choice goes with the composer, and holds from Enter', async () => {
    await choose(page, 'Off')
    await setMode(dsh, b, 'always')
    await page.route('**/dsh-sextant/draft', (route) => sleep(500).then(() => route.continue()))
    await pickWorkspace(page, folderB)
    await page.getByRole('button', { name: 'Choose workspace' }).getByText(basename(folderB)).waitFor()
    await send(page, 'a private draft')
    await page.getByText('Done.').waitFor()
    await page.unrouteAll({ behavior: 'wait' })
    assert.deepEqual([(await viewOf(dsh, a)).chosen, (await viewOf(dsh, b)).mode, engines.requests], [false, 'off', []])
  })

  await t.test('the model is told the date, outside the system prompt', () => {
    const [request] = dsh.model.requests
    assert.doesNotMatch(systemOf(request), /Today is/)
    assert.match(request.messages.map(textOf).join('\n'), /Today is \w+ \d{4}-\d\d-\d\d/)
  })

  await t.test('an Always search has one row in the chat, at once and after a reload', async () => {
    const found = Promise.withResolvers()
    engines.set('*', () => found.promise)
    const calls = writeQueries(dsh.model, () => 'channel buoys')
    await choose(page, 'Always')
    await send(page, 'what marks a channel?')
    await searchRow(page).getByText('Searching the web').waitFor()
    found.resolve('ok')
    await page.getByText('Done.').nth(1).waitFor()
    await page.reload()
    await searchRow(page).getByRole('link').first().waitFor()
    assert.equal(await page.getByText('channel buoys', { exact: true }).locator('visible=true').count(), 1)
    assert.deepEqual(calls[0].thinking, { type: 'disabled' })
    await screenshot(page, 'modes-always-0.1')
  })
})
