import assert from 'node:assert/strict'
import { after, afterEach, before, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { startDsh } from '../support/dsh.mjs'
import { until } from '../support/net.mjs'
import { assertAccessible, launchBrowser, openPage, screenshot } from '../support/page.mjs'
import { answer, ask, database, holdModel, idle, listed, outcomes, reaches, stored } from '../support/questions.mjs'

let dsh
let browser
before(async () => {
  ;[dsh, browser] = await Promise.all([startDsh(), launchBrowser()])
})
after(() => Promise.all([browser.close(), dsh.stop()]))
afterEach(async () => {
  const errors = browser.contexts().flatMap((context) => context.pages().flatMap((page) => page.errors ?? []))
  for (const context of browser.contexts()) await context.close()
  for (const { id } of (await dsh.route('questions')).body.batches) await dsh.route('cancel', { batchId: id })
  assert.deepEqual(errors, [])
})

const checks = {
  id: 'checks',
  question: 'Which checks should run in CI?',
  multiSelect: true,
  options: [{ label: 'Lint' }, { label: 'Unit tests' }, { label: '<b>Docker</b> build' }],
}
const name = { id: 'name', question: 'What is the project called?' }

const dock = (page) => page.locator('.sx-q-dock')
const inbox = (page) => page.locator('.sx-q-inbox')
const badge = (page) => page.locator('.sx-q-badge')
const composer = (page) => page.locator('textarea:not(.sx-input)')

/** Goes to a batch's session by way of the inbox, where it is the only one. */
async function visit(page) {
  await badge(page).click()
  await inbox(page)
    .getByRole('button', { name: /Go to session|前往会话/ })
    .click()
}

async function received(batch) {
  await reaches(dsh, batch, 'delivered')
  await idle(dsh, batch.sessionId)
  const [message, ...doubles] = await outcomes(dsh, batch)
  assert.deepEqual(doubles, [])
  return message.split('\n').slice(1).map(JSON.parse)
}

test('the dock takes an answer by keyboard alone, and leaves the composer in place', async () => {
  const page = await openPage(browser, dsh)
  await composer(page).waitFor()
  assert.equal(await inbox(page).count(), 0)
  const batch = await ask(dsh, [database, checks, name])
  await visit(page)
  await dock(page).getByRole('radio').first().focus()
  assert.ok(await composer(page).isVisible())
  for (const key of ['ArrowDown', 'Enter', 'Space', 'Tab', 'Tab', 'Space', 'Enter']) await page.keyboard.press(key)
  await page.keyboard.type('Atlas')
  await assertAccessible(page)
  await screenshot(page, 'questions-dock-light-en')
  await page.keyboard.press('Enter')

  const [db, ci, title] = await received(batch)
  assert.deepEqual([db.selected, ci.selected, title.custom], [['SQLite'], ['Lint', '<b>Docker</b> build'], 'Atlas'])
  await dock(page).waitFor({ state: 'detached' })
  await inbox(page).waitFor({ state: 'detached' })
  await screenshot(page, 'questions-answered')
})

test('the inbox answers, retries and cancels across sessions, in Chinese and the dark theme', async () => {
  const first = await ask(dsh, [{ ...database, header: '存储', question: '用哪个数据库？' }, name])
  const second = await ask(dsh, [{ id: 'x', question: '旧分支要删除吗？' }])
  const page = await openPage(browser, dsh, { locale: 'zh-CN', colorScheme: 'dark' })
  await badge(page).getByText('2 个提问').click()
  await inbox(page).getByLabel('PostgreSQL').check()
  await assertAccessible(page)
  await screenshot(page, 'questions-inbox-dark-zh')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Enter')
  await page.setViewportSize({ width: 390, height: 760 })
  await screenshot(page, 'questions-inbox-narrow')

  const step = holdModel(dsh)
  await dsh.prompt(first.sessionId, 'Carry on.')
  await step.started
  await inbox(page).getByRole('button', { name: '发送（跳过 1 题）' }).click()
  await reaches(dsh, first, 'queued')
  await dsh.rpc('session.cancel', { sessionId: first.sessionId })
  await inbox(page)
    .getByRole('button', { name: /待送达/ })
    .click()
  await inbox(page).getByText('还没读到回答就停止了').waitFor()
  await screenshot(page, 'questions-inbox-stalled')
  await inbox(page).getByRole('button', { name: '重试投递' }).click()
  const [db, title] = await received(first)
  assert.deepEqual([db.selected, Boolean(title.skipped)], [['PostgreSQL'], true])

  await page.keyboard.press('Escape')
  await visit(page)
  await dock(page).waitFor()
  await screenshot(page, 'questions-dock-narrow')
  await badge(page).click()
  await inbox(page).getByRole('button', { name: '取消提问' }).click()
  await reaches(dsh, second, 'cancelled')
  await inbox(page).waitFor({ state: 'detached' })
})

test("DSH's own card shows while the agent is idle, and closing it leaves the batch open", async (t) => {
  await dsh.set({ 'questions.nativeCard': true })
  t.after(() => dsh.set({ 'questions.nativeCard': null }))
  const batch = await ask(dsh)
  const page = await openPage(browser, dsh)
  const dismiss = page.getByRole('button', { name: 'Dismiss all questions' })
  await visit(page)
  await dismiss.waitFor()
  await screenshot(page, 'questions-card')
  assert.equal(await dock(page).isVisible(), false)

  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await dismiss.waitFor({ state: 'detached' })
  await dock(page).waitFor()
  step.release()
  await dismiss.waitFor()
  await page.getByRole('radio', { name: /SQLite/ }).click()
  await page.getByRole('button', { name: 'Submit' }).click()
  assert.deepEqual((await received(batch))[0].selected, ['SQLite'])

  const next = await ask(dsh, [name], batch.sessionId)
  await dismiss.click()
  await dock(page).waitFor()
  assert.equal(stored(dsh, next).state, 'open')
})

/** Runs in each window: records notifications, and lets the test say whether the window is in view. */
function fakeDesktop() {
  window.notes = []
  window.focused = false
  document.hasFocus = () => window.focused
  window.Notification = class {
    static get permission() {
      return localStorage.permission ?? 'default'
    }
    static requestPermission = async () => {
      if (navigator.userActivation.isActive) localStorage.permission = 'granted'
      return this.permission
    }
    constructor(_, options) {
      window.notes.push(Object.assign(this, options))
    }
    close() {}
  }
}

// DSH 0.1 holds a connection for each window, so with five open it has just one left.
test('five windows hold one request, stay idle, and notify once', async () => {
  const first = await openPage(browser, dsh)
  const context = first.context()
  await context.addInitScript(fakeDesktop)
  await first.reload()
  const held = new Set()
  let requests = 0
  context.on('request', (request) => request.url().includes('/questions') && held.add(request) && requests++)
  for (const end of ['requestfinished', 'requestfailed']) context.on(end, (request) => held.delete(request))
  for (let count = 1; count < 5; count++) await (await context.newPage()).goto(dsh.url)
  const notes = async () =>
    (await Promise.all(context.pages().map((page) => page.evaluate(() => window.notes.map((it) => it.body))))).flat()
  const allShow = (label) => Promise.all(context.pages().map((page) => badge(page).getByText(label).waitFor()))

  const batch = await ask(dsh)
  await allShow('1 question')
  await badge(first).click()
  await inbox(first).getByRole('button', { name: 'Notify me' }).click()
  const seen = requests
  await sleep(1500)
  assert.deepEqual([held.size, requests], [1, seen])

  const sessionId = await dsh.session()
  dsh.model.play('Nearly there. Should I delete the old branch?')
  await dsh.turn(sessionId, 'Tidy the repository.')
  await allShow('2 questions')
  assert.deepEqual(await notes(), ['Should I delete the old branch?'])
  await first.evaluate(() => window.notes[0].onclick())
  await first.getByText('Nearly there.').waitFor()
  await inbox(first).getByRole('group', { name: 'Should I delete the old branch?' }).waitFor()
  assert.equal(await dock(first).count(), 0)

  // Another window takes over, without repeating anything; one that is in view keeps all of them quiet.
  await first.close()
  await answer(dsh, batch)
  await allShow('1 question')
  await reaches(dsh, batch, 'delivered')
  await idle(dsh, batch.sessionId)
  const last = context.pages().at(-1)
  const taken = last.waitForRequest(/questions\.watch/)
  await last.evaluate(() => {
    window.focused = true
    window.dispatchEvent(new Event('focus'))
  })
  await taken
  await ask(dsh)
  await allShow('2 questions')
  assert.deepEqual(await notes(), [])
})

test('the page follows the switch with no reload and no failed request', async () => {
  const { sessionId } = await ask(dsh)
  await dsh.set({ 'questions.enabled': false })
  const page = await openPage(browser, dsh)
  await composer(page).waitFor()
  assert.equal(await inbox(page).count(), 0)
  await dsh.set({ 'questions.enabled': true })
  await badge(page).waitFor()
  await dsh.set({ 'questions.enabled': false })
  await inbox(page).waitFor({ state: 'detached' })
  await dsh.set({ 'questions.enabled': true })
  await until(async () => (await listed(dsh, sessionId)).length === 1)
})

test('the inbox works without Web Locks or notifications, as over plain HTTP', async () => {
  const page = await openPage(browser, dsh)
  await page.addInitScript(() => {
    delete Navigator.prototype.locks
    delete window.Notification
  })
  await page.reload()
  const batch = await ask(dsh, [name])
  await badge(page).click()
  assert.equal(await page.getByRole('button', { name: 'Notify me' }).count(), 0)
  await inbox(page).getByRole('textbox').fill('Atlas')
  await page.keyboard.press('Enter')
  assert.equal((await received(batch))[0].custom, 'Atlas')
  await inbox(page).waitFor({ state: 'detached' })
})
