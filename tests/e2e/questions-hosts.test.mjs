/** A question on the versions of DSH that the other files do not run. */

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { until } from '../support/net.mjs'
import { assertAccessible, launchBrowser, openPage, screenshot } from '../support/page.mjs'
import {
  answer,
  ask,
  assertSubagentsCannotAsk,
  button,
  chatRow,
  composer,
  dock,
  entry,
  goToSession,
  inbox,
  outcomes,
  reaches,
} from '../support/questions.mjs'

test('on DSH 0.1 the dock, the chat and the inbox work', async (t) => {
  const [dsh, browser] = await Promise.all([startDsh({ host: '0.1' }), launchBrowser()])
  t.after(() => Promise.all([browser.close(), dsh.stop()]))
  const [batch, archived] = [await ask(dsh), await ask(dsh)]
  const page = await openPage(browser, dsh)
  await goToSession(page)
  await dock(page).getByLabel('SQLite').check()
  await screenshot(page, 'questions-0.1-dock')
  await button(dock(page), 'Send answer').click()
  await chatRow(page).getByText('The agent has your answer').waitFor()
  await until(() => composer(page).evaluate((it) => it === document.activeElement), 'the focus')
  assert.match(await chatRow(page).innerText(), /Which database should I use\?\s+SQLite/)
  assert.doesNotMatch(await page.locator('body').innerText(), /Answer: SQLite|"questions"/)

  await dsh.rpc('workspace.archiveSession', { sessionId: archived.sessionId })
  await entry(page).click()
  await inbox(page).getByText('cannot bring a session back').waitFor()
  await assertAccessible(page)
  await screenshot(page, 'questions-0.1-inbox')
  await page.keyboard.press('Escape')
  await page.setViewportSize({ width: 480, height: 760 })
  await entry(page).getByText('1', { exact: true }).waitFor()
  await screenshot(page, 'questions-0.1-narrow')
  await entry(page).click()
  await button(inbox(page), 'Cancel question').click()
  await button(inbox(page), 'Close').last().click()
  await entry(page).waitFor({ state: 'detached' })
  assert.equal((await outcomes(dsh, batch)).length, 1)
  await assertSubagentsCannotAsk(dsh)
  assert.deepEqual(page.errors, [])
})

test('on a DSH without agents.roots() the agent asks and gets its answer', async (t) => {
  const dsh = await startDsh({ host: 'later' })
  t.after(() => dsh.stop())
  const batch = await ask(dsh)
  await answer(dsh, batch)
  await reaches(dsh, batch, 'delivered')
  assert.equal((await outcomes(dsh, batch)).length, 1)
  assert.doesNotMatch(dsh.log(), /questions:/)
})
