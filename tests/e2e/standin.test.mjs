// The packed plugin on the stand-in for DSH 0.2: search, modes, routes, questions, packages and the page.

import assert from 'node:assert/strict'
import { after, afterEach, before, beforeEach, describe, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { plugins, stdio, writePackage } from '../support/packages.mjs'
import { answer, ask, holdModel, idle, outcomes, reaches } from '../support/questions.mjs'
import { FORMS, startStandIn } from '../support/standin/index.mjs'
import { closeBrowser, inspect, visit } from '../support/ui.mjs'

after(closeBrowser)

for (const form of FORMS) {
  describe(`${form} 0.2`, () => {
    let dsh
    let engines
    before(async () => {
      engines = await startEngines()
      dsh = await startStandIn(form, { config: engines.configWith({ browser: { enabled: false } }) })
    })
    beforeEach(() => {
      engines.reset()
      dsh.model.play()
    })
    afterEach(() => assert.deepEqual(dsh.breaches(), []))
    after(async () => {
      await dsh.stop()
      engines.close()
    })

    const said = (request) => request.messages.slice(1).map(textOf).join('\n')
    const button = (page, name) => page.getByRole('button', { name, exact: true })

    async function sessionIn(mode) {
      const { sessionId } = await dsh.rpc('session.create', { cwd: dsh.cwd })
      assert.equal((await dsh.route('mode', { sessionId, mode })).body.mode, mode)
      return sessionId
    }

    async function webSearch(mode, query) {
      dsh.model.play({ calls: [['web_search', { queries: [query] }]] })
      return said((await dsh.turn(await sessionIn(mode), 'go on')).at(-1))
    }

    async function assertDeliveredOnce(batch) {
      await reaches(dsh, batch, 'delivered')
      await idle(dsh, batch.sessionId)
      const delivered = await outcomes(dsh, batch)
      assert.equal(delivered.length, 1)
      assert.match(delivered[0], /SQLite/)
    }

    test('web_search is answered, past an engine that fails', async () => {
      engines.set('bing', 500)
      assert.match(await webSearch('auto', 'spring tides'), /site1\.example/)
      assert.deepEqual(engines.violations, [])
    })

    test('Off refuses, and Always searches first', async () => {
      assert.match(await webSearch('off', 'off tides'), /turned web search off/)
      assert.deepEqual(engines.requests, [])
      const [request] = await dsh.turn(await sessionIn('always'), 'tide tables for Brest')
      assert.match(said(request), /site1\.example/)
    })

    test('Stop during the first search keeps the message, and a log that loads', async () => {
      const sessionId = await sessionIn('always')
      engines.set('*', 'hang')
      await dsh.prompt(sessionId, 'the message that was stopped')
      await until(() => engines.requests.length > 0)
      await dsh.rpc('session.cancel', { sessionId })
      await idle(dsh, sessionId)
      engines.reset()
      const [request] = await dsh.turn(sessionId, 'continue')
      const typed = request.messages.filter((message) => textOf(message) === 'the message that was stopped')
      assert.equal(typed.length, 1)
    })

    test("routes are behind DSH's login, and keep their own limits", async () => {
      assert.equal((await dsh.fetch('settings', { headers: { cookie: '' } })).status, 401)
      assert.equal((await dsh.fetch('settings', { headers: { origin: 'http://other.example' } })).status, 403)
      assert.equal((await dsh.route('search', { query: 'x'.repeat(5_000_000) })).status, 413)
      assert.equal((await dsh.route('search', { unknown: 1 })).status, 400)
      await WebAssembly.compileStreaming(dsh.fetch('core.wasm'))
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

    test('a key is stored and used', async () => {
      assert.equal((await dsh.route('key', { engine: 'brave', value: KEY })).status, 200)
      assert.equal((await dsh.route('search', { query: 'keyed tides', engine: 'brave' })).body.engine, 'brave')
      await dsh.route('key', { engine: 'brave', value: null })
    })

    test('a held request hears of a question, and the answer wakes the agent', async () => {
      const { revision, login } = (await dsh.route('questions.watch?since=')).body
      assert.equal(login, true)
      const held = dsh.route(`questions.watch?since=${revision}`)
      const batch = await ask(dsh)
      assert.equal((await held).body.batches[0].id, batch.id)
      await answer(dsh, batch)
      await assertDeliveredOnce(batch)
    })

    test('an answer reaches an agent that is at work', async () => {
      const batch = await ask(dsh)
      const model = holdModel(dsh)
      await dsh.prompt(batch.sessionId, 'Carry on meanwhile.')
      await model.started
      await answer(dsh, batch)
      model.release()
      await assertDeliveredOnce(batch)
    })

    test("a package's skill and server reach the model", async () => {
      await plugins(
        dsh.home,
        'install',
        writePackage('kit', { skills: ['greet-people'], servers: { local: stdio() } }),
        '--yes',
      )
      await until(async () => {
        const [request] = await dsh.turn(await sessionIn('auto'), 'Hello')
        const hasTool = request.tools.some((tool) => tool.function.name === 'mcp__kit__local__report')
        return hasTool && request.messages.map(textOf).join().includes('greet-people')
      })
    })

    test("the panel is one of DSH's own, and searches", async (t) => {
      const page = await visit(t, dsh)
      await page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name: 'Web search' }).click()
      const box = page.getByRole('main').getByRole('textbox', { name: 'Query' })
      await page.locator('.sx-readiness').waitFor()
      await box.fill('neap tides')
      await box.press('Enter')
      await page.locator('.sx-result').first().waitFor()
      assert.ok(page.sent.includes('GET core.wasm'))
      await inspect(page, page.locator('.sx-panel'), `standin-${form}-panel`)
    })

    test('the settings are on our row of the Plugins page, and its summary follows them', async (t) => {
      const page = await visit(t, dsh)
      await button(page, 'Plugins page').click()
      const summary = page.locator('main > div > p')
      await summary.getByText(/^Bing → /).waitFor()
      await inspect(page, page.locator('.sx-chain'), `standin-${form}-settings`)
      await page.getByRole('switch', { name: 'Use Bing', exact: true }).click()
      await summary.getByText(/^Bing RSS → /).waitFor()
    })

    test('the fallbacks go, even if the slots come after the plugin', async (t) => {
      const page = await visit(t, { url: `${dsh.url}#undeclared` })
      await page.locator('[data-slot="sidebar.settings"] button').first().click()
      const fallbacks = [page.locator('.sx-sidebar'), button(page, 'Sextant')]
      for (const fallback of fallbacks) await fallback.waitFor()
      await page.evaluate(() => window.declareSlots())
      for (const fallback of fallbacks) await fallback.waitFor({ state: 'detached' })
    })

    test('a question is answered, and a mode chosen, in the page', async (t) => {
      const page = await visit(t, dsh)
      const batch = await ask(dsh)
      await page.locator('.sx-q-badge').click()
      await page.getByRole('button', { name: /Go to session/ }).click()
      await page
        .locator('.sx-q-dock')
        .getByRole('radio', { name: /SQLite/ })
        .check()
      await page.keyboard.press('Enter')
      await assertDeliveredOnce(batch)
      await page.locator('.sx-chip').click()
      await page.getByRole('menuitemradio', { name: /^Off/ }).click()
      await until(async () => (await dsh.route(`mode?sessionId=${batch.sessionId}`)).body.mode === 'off')
    })

    test('none of this made the plugin report a problem', async () => {
      const { findings } = (await dsh.route('probe')).body
      assert.deepEqual(
        findings.filter(({ area, level }) => level !== 'ok' && area !== 'engines'),
        [],
      )
    })
  })
}
