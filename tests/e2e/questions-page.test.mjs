import assert from 'node:assert/strict'
import { readdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { after, afterEach, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { until } from '../support/net.mjs'
import { assertAccessible, launchBrowser, openPage, screenshot } from '../support/page.mjs'
import {
  answer,
  ask,
  asking,
  button,
  chatRow,
  closing,
  composer,
  database,
  dock,
  entry,
  goToSession,
  holdModel,
  idle,
  inbox,
  listed,
  outcomes,
  reaches,
  stateFile,
  stored,
} from '../support/questions.mjs'

let dsh
let browser
before(async () => {
  ;[dsh, browser] = await Promise.all([startDsh(), launchBrowser()])
})
after(() => Promise.all([browser.close(), dsh.stop()]))
afterEach(async () => {
  const errors = browser.contexts().flatMap((context) => context.pages().flatMap((page) => page.errors ?? []))
  for (const context of browser.contexts()) await context.close()
  const folder = join(dsh.home, 'sextant/questions')
  for (const file of readdirSync(folder)) rmSync(join(folder, file), { recursive: true, force: true })
  assert.deepEqual(
    errors.filter((error) => !/status of 409|net::ERR_FAILED/.test(error)),
    [],
  )
})

const checks = {
  id: 'checks',
  question: 'Which checks should run in CI?',
  multiSelect: true,
  options: [{ label: 'Lint' }, { label: 'Unit tests' }, { label: '<b>Docker</b> build' }],
}
const name = { id: 'name', question: 'What is the project called?' }

const hasFocus = (locator) => until(() => locator.evaluate((it) => it === document.activeElement), 'the focus')

async function received(batch) {
  await reaches(dsh, batch, 'delivered')
  await idle(dsh, batch.sessionId)
  const [message, ...doubles] = await outcomes(dsh, batch)
  assert.deepEqual(doubles, [])
  return message.split('\n').slice(1).map(JSON.parse)
}

test('the dock takes an answer by keyboard alone, through a reload, and the chat shows it in words', async () => {
  const page = await openPage(browser, dsh)
  const batch = await ask(dsh, [database, checks, name])
  await entry(page).getByText('3 questions').waitFor()
  await goToSession(page)
  await chatRow(page).getByText('Waiting for your answer').waitFor()
  await dock(page).getByRole('radio').first().focus()
  for (const key of ['ArrowDown', 'Tab']) await page.keyboard.press(key)
  await page.keyboard.type('With WAL on')
  for (const key of ['Enter', 'Space', 'ArrowUp', 'Space', 'Enter']) await page.keyboard.press(key)
  await page.keyboard.type('Atl')
  await page.reload()
  await dock(page).getByRole('textbox').last().press('End')
  await page.keyboard.type('as')
  await assertAccessible(page)
  await screenshot(page, 'questions-dock')

  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await step.started
  await page.keyboard.press('Enter')
  await chatRow(page).getByText('On its way').waitFor()
  await hasFocus(composer(page))
  await screenshot(page, 'questions-on-its-way')
  step.release()
  const [db, ci, title] = await received(batch)
  assert.deepEqual([db.selected, db.custom], [['SQLite'], 'With WAL on'])
  assert.deepEqual([ci.selected, title.custom], [['Lint', '<b>Docker</b> build'], 'Atlas'])
  await entry(page).waitFor({ state: 'detached' })

  // The row outlasts the state file.
  rmSync(stateFile(dsh, batch.sessionId))
  await page.reload()
  await chatRow(page).getByText('The agent has your answer').waitFor()
  assert.match(await chatRow(page).innerText(), /should I use\?\s+SQLite\s+With WAL on.*Lint, <b>Docker<\/b> build/s)
  await screenshot(page, 'questions-answered')
})

test('a window that loses is told the answer that won, and keeps its own', async () => {
  const [first, second] = [await ask(dsh), await ask(dsh, [name])]
  const loser = await openPage(browser, dsh, { locale: 'zh-CN', colorScheme: 'dark' })
  await goToSession(loser)
  const own = dock(loser).getByRole('textbox')
  await own.fill('用 MySQL')
  const winner = await loser.context().newPage()
  await winner.goto(dsh.url)
  await dock(winner).getByLabel('SQLite').check()
  await button(dock(winner), '发送回答').click()
  await dock(winner).waitFor({ state: 'detached' })
  await dock(loser).getByRole('alert').getByText('SQLite').waitFor()
  await loser.bringToFront()
  await loser.keyboard.type('!')
  await assertAccessible(loser)
  await screenshot(loser, 'questions-overtaken')
  assert.equal(await own.inputValue(), '用 MySQL!')
  await button(dock(loser), '关闭').click()
  await received(first)
  await winner.close()

  // Both send at once.
  await loser.route('**/dsh-sextant/answer', async (route) => {
    await dsh.route('answer', { batchId: second.id, answers: [{ id: 'name', custom: 'Atlas' }] })
    await route.continue()
  })
  await loser.setViewportSize({ width: 390, height: 760 })
  await entry(loser).click()
  await inbox(loser).getByRole('textbox').fill('北斗')
  await loser.keyboard.press('Enter')
  await inbox(loser).getByRole('alert').getByText('Atlas').waitFor()
  assert.equal(await inbox(loser).getByRole('textbox').inputValue(), '北斗')
  await screenshot(loser, 'questions-overtaken-narrow')
})

test('a double click cancels one question, and that can be undone', async () => {
  const first = await ask(dsh)
  const others = [await ask(dsh, [checks], first.sessionId), await ask(dsh, [name])]
  const page = await openPage(browser, dsh)
  await page.clock.install()
  await goToSession(page)
  await dock(page).getByLabel('SQLite').check()
  for (const [place, form] of Object.entries({ dock: dock(page), inbox: inbox(page) })) {
    if (place === 'inbox') await entry(page).click()
    await button(form, 'Cancel question').dblclick({ delay: 60 })
    await button(form, 'Undo').click()
    await hasFocus(form.getByRole('radio').first())
    assert.ok(await form.getByLabel('SQLite').isChecked())
  }
  assert.deepEqual(
    [first, ...others].map((batch) => stored(dsh, batch).state),
    ['open', 'open', 'open'],
  )
  await assertAccessible(page)
  await screenshot(page, 'questions-inbox')
  await page.mouse.click(900, 300)
  await inbox(page).waitFor({ state: 'hidden' })

  await button(dock(page), 'Cancel question').click()
  await button(dock(page), 'Undo').waitFor()
  await screenshot(page, 'questions-undo')
  await page.clock.fastForward(6000)
  await dock(page).getByText(checks.question).waitFor()
})

test('after an outage Send shows that it is busy, and acts on the reply', async () => {
  const batch = await ask(dsh, [name])
  const page = await openPage(browser, dsh)
  await goToSession(page)
  await dock(page).getByRole('textbox').fill('Atlas')
  await page.route('**/dsh-sextant/{answer,questions.watch*}', (route) => route.abort())
  await Promise.all([page.waitForEvent('requestfailed'), ask(dsh)])
  await button(dock(page), 'Send answer').click()
  await dock(page).getByText('DSH cannot be reached').waitFor()
  await page.unrouteAll()
  await dock(page).getByText('DSH cannot be reached').waitFor({ state: 'detached' })

  const reply = Promise.withResolvers()
  await page.route('**/dsh-sextant/answer', (route) => reply.promise.then(() => route.continue()))
  await button(dock(page), 'Send answer').click()
  await button(dock(page), 'Sending…').waitFor()
  reply.resolve()
  await dock(page).waitFor({ state: 'detached' })
  assert.equal((await received(batch))[0].custom, 'Atlas')
})

test('what the agent was writing when the answer came stays in view, and a lost reply is not called unsent', async () => {
  const batch = await ask(dsh, [name])
  const page = await openPage(browser, dsh)
  await goToSession(page)
  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await step.started
  await page.route('**/dsh-sextant/answer', (route) => route.fetch().then(() => route.abort()))
  await dock(page).getByRole('textbox').fill('Atlas')
  await page.keyboard.press('Enter')
  await dock(page).waitFor({ state: 'detached' })
  step.release('Here is my long report.')
  await received(batch)
  await page.reload()
  await chatRow(page).getByText('The agent has your answer').waitFor()
  assert.ok(await page.getByText('Here is my long report.').isVisible())
  await screenshot(page, 'questions-interleaved')
})

test('in a low window the dock leads to each batch and leaves room for the chat, and Undo outlasts a reload', async () => {
  const many = Array.from({ length: 10 }, (_, at) => ({
    ...database,
    id: `q${at}`,
    question: `Which one for service ${at}?`,
  }))
  const first = await ask(dsh, many)
  const second = await ask(dsh, [name], first.sessionId)
  const page = await openPage(browser, dsh, { viewport: { width: 1100, height: 650 } })
  await entry(page).click()
  await inbox(page).getByText(name.question).click()
  const before = await button(inbox(page), 'Go to session').boundingBox()
  await ask(dsh)
  await entry(page).getByText('12 questions').waitFor()
  assert.deepEqual(await button(inbox(page), 'Go to session').boundingBox(), before)
  await button(inbox(page), 'Go to session').click()
  await dock(page).getByText(name.question).waitFor()
  await button(dock(page), 'Next (10 more)').click()
  await dock(page).getByText('Which one for service 0?').waitFor()
  assert.ok((await dock(page).boundingBox()).y > 200)
  await screenshot(page, 'questions-low')
  await button(dock(page), /The agent has/).click()
  await button(chatRow(page).first(), 'Show all').click()
  assert.ok((await chatRow(page).first().boundingBox()).height > 300)

  await button(dock(page), 'Next (1 more)').click()
  await dock(page).getByRole('textbox').fill('Atlas')
  // The host would tell the agent after seven seconds, which a reload can take on a busy machine.
  await page.clock.setFixedTime(Date.now())
  const cancelled = { ...(await listed(dsh, first.sessionId))[1], state: 'cancelled', status: 'cancelled' }
  await page.route('**/dsh-sextant/cancel', (route) => route.fulfill({ json: { batch: cancelled, undoMs: 60_000 } }))
  await button(dock(page), 'Cancel question').click()
  await button(dock(page), 'Undo').waitFor()
  await page.reload()
  await button(dock(page), 'Undo').click()
  await button(dock(page), 'Send answer').click()
  await reaches(dsh, second, 'delivered')
})

test("a question in prose shows what it refers to, and a fork's card leads to its parent's question", async () => {
  const sessionId = await dsh.session()
  dsh.model.play('These branches are merged:\n\n- old-login\n- spike/cache\n\nOK to delete them?')
  await dsh.turn(sessionId, 'Tidy up.')
  const page = await openPage(browser, dsh, { locale: 'zh-CN', colorScheme: 'dark' })
  await entry(page).click()
  assert.equal(
    await inbox(page).locator('blockquote').innerText(),
    'These branches are merged:\n\n- old-login\n- spike/cache',
  )
  await assertAccessible(page)
  await screenshot(page, 'questions-context')
  await page.keyboard.press('Escape')

  const batch = await ask(dsh, [name])
  const fork = await dsh.rpc('session.fork', { sessionId: batch.sessionId })
  await dsh.rpc('session.rename', { sessionId: fork.sessionId, title: 'The fork' })
  await page.getByText('The fork', { exact: true }).first().click()
  await button(chatRow(page), '回答原会话').click()
  await inbox(page).getByText(name.question).waitFor()
  await screenshot(page, 'questions-fork')
  await inbox(page).getByRole('textbox').fill('Atlas')
  await page.keyboard.press('Enter')
  await chatRow(page).getByText('Atlas').waitFor()
  await received(batch)
})

test("an archived session's question is answered once it is unarchived, and a stopped answer is sent again", async () => {
  const batch = await ask(dsh, [{ ...database, header: '存储', question: '用哪个数据库？' }, name])
  await ask(dsh, [{ id: 'x', question: '旧分支要删除吗？' }])
  const page = await openPage(browser, dsh, { locale: 'zh-CN', colorScheme: 'dark' })
  await entry(page).click()
  await dsh.rpc('workspace.archiveSession', { sessionId: batch.sessionId })
  await button(inbox(page), '取消归档并打开').waitFor()
  await assertAccessible(page)
  await screenshot(page, 'questions-archived')
  await button(inbox(page), '取消归档并打开').click()
  await page.setViewportSize({ width: 390, height: 760 })
  await dock(page).getByLabel('PostgreSQL').check()
  await screenshot(page, 'questions-dock-narrow')

  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await step.started
  await button(dock(page), '发送（跳过 1 题）').click()
  await reaches(dsh, batch, 'queued')
  await dsh.rpc('session.cancel', { sessionId: batch.sessionId })
  await button(dock(page), '立即发送').waitFor()
  await screenshot(page, 'questions-stalled')
  await button(dock(page), '立即发送').click()
  const [db, title] = await received(batch)
  assert.deepEqual([db.selected, Boolean(title.skipped)], [['PostgreSQL'], true])
})

test("DSH's own card shows while the agent is idle, but never over a dock that is in use", async (t) => {
  await dsh.set({ 'questions.nativeCard': true })
  t.after(() => dsh.set({ 'questions.nativeCard': null }))
  const batch = await ask(dsh)
  const page = await openPage(browser, dsh)
  const option = page.getByRole('radio', { name: /SQLite/ })
  await goToSession(page)
  await button(page, 'Submit').waitFor()
  await screenshot(page, 'questions-card')
  await option.click()
  await button(page, 'Submit').click()
  assert.deepEqual((await received(batch))[0].selected, ['SQLite'])

  const last = Promise.withResolvers()
  dsh.model.play(asking(name), last.promise)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await dock(page).getByRole('textbox').fill('Atl')
  const next = await until(async () => (await listed(dsh, batch.sessionId)).find(({ begun }) => begun))
  last.resolve('I will wait.')
  await idle(dsh, batch.sessionId)
  await page.getByText('I will wait.').nth(1).waitFor()
  await page.keyboard.type('as')
  assert.equal(await dock(page).getByRole('textbox').inputValue(), 'Atlas')

  dsh.model.play(closing(next), 'Atlas it is.')
  await dsh.turn(batch.sessionId, 'Call it Atlas.')
  await chatRow(page).getByText('Closed by the agent').waitFor()
  await screenshot(page, 'questions-closed')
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
    constructor(title, options) {
      window.notes.push(Object.assign(this, { title }, options))
    }
    close() {}
  }
}

test('windows share one request, and notify once with the session, workspace, count and time', async () => {
  const first = await openPage(browser, dsh)
  const context = first.context()
  await context.addInitScript(fakeDesktop)
  await first.reload()
  const held = new Set()
  context.on('request', (request) => request.url().includes('/questions.watch') && held.add(request))
  for (const end of ['requestfinished', 'requestfailed']) context.on(end, (request) => held.delete(request))
  const second = await context.newPage()
  await second.goto(dsh.url)
  const notes = async () =>
    (
      await Promise.all(
        context.pages().map((page) => page.evaluate(() => window.notes.map((it) => `${it.title}\n${it.body}`))),
      )
    ).flat()
  const allShow = (label) => Promise.all(context.pages().map((page) => entry(page).getByText(label).waitFor()))

  const batch = await ask(dsh)
  await allShow('1 question')
  await entry(first).click()
  await button(inbox(first), 'Notify me').click()
  await first.keyboard.press('Escape')
  await until(() => held.size === 1, 'one held request')

  dsh.model.play('Nearly there. Should I delete the old branch?')
  await dsh.turn(await dsh.session(), 'Tidy the repository.')
  await allShow('2 questions')
  const [note, ...doubles] = await notes()
  assert.match(
    note,
    new RegExp(`^\\S.* · ${basename(dsh.cwd)}\n1 question · .*\\d\\d:\\d\\d\nShould I delete the old branch\\?$`),
  )
  assert.deepEqual(doubles, [])
  await first.evaluate(() => window.notes[0].onclick())
  await first.getByText('Nearly there. Should').waitFor()
  await inbox(first).getByRole('group', { name: 'Should I delete the old branch?' }).waitFor()
  assert.equal(await dock(first).count(), 0)

  // The other window takes over, without repeating anything, and keeps quiet while it is in view.
  await first.close()
  await answer(dsh, batch)
  await allShow('1 question')
  await received(batch)
  await second.evaluate(() => (window.focused = true))
  await ask(dsh)
  await allShow('2 questions')
  assert.deepEqual(await notes(), [])
})

test('the inbox follows the switch, and works without Web Locks or notifications, as over plain HTTP', async () => {
  const batch = await ask(dsh, [name])
  const page = await openPage(browser, dsh)
  await page.addInitScript(() => {
    delete Navigator.prototype.locks
    delete window.Notification
  })
  await page.reload()
  await entry(page).waitFor()
  await dsh.set({ 'questions.enabled': false })
  await entry(page).waitFor({ state: 'detached' })
  await dsh.set({ 'questions.enabled': true })
  await entry(page).click()
  await inbox(page).getByRole('textbox').fill('Atlas')
  assert.equal(await button(page, 'Notify me').count(), 0)
  await page.keyboard.press('Enter')
  assert.equal((await received(batch))[0].custom, 'Atlas')
  await inbox(page).waitFor({ state: 'hidden' })
})
