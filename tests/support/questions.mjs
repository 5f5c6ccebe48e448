import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { textOf } from './model.mjs'
import { until } from './net.mjs'

export const TOOL = 'ask_interactive_question'

export const database = {
  id: 'db',
  header: 'Storage',
  question: 'Which database should I use?',
  options: [
    { label: 'PostgreSQL', description: 'Matches production' },
    { label: 'SQLite', description: 'No setup' },
  ],
}

/** A scripted reply that calls the tool. */
export const asking = (...questions) => ({ calls: [[TOOL, { questions }]] })

export const closing = ({ id }) => ({ calls: [['close_interactive_question', { batchId: id }]] })

export const listed = async (dsh, sessionId) =>
  (await dsh.route('questions')).body.batches.filter((batch) => batch.sessionId === sessionId)

export const stateFile = (dsh, sessionId) => join(dsh.home, 'sextant/questions', `${sessionId}.json`)

export const stored = (dsh, { id, sessionId }) =>
  JSON.parse(readFileSync(stateFile(dsh, sessionId), 'utf8')).batches.find((batch) => batch.id === id)

export const reaches = (dsh, batch, state) => until(() => stored(dsh, batch).state === state, `the state ${state}`)

/** Runs a turn in which the agent asks, and returns the batch. */
export async function ask(dsh, questions = [database], session) {
  const sessionId = session ?? (await dsh.session())
  dsh.model.play(asking(...questions), 'I will wait.')
  await dsh.turn(sessionId, 'Set up the project.')
  return (await listed(dsh, sessionId)).at(-1)
}

export const answer = (dsh, batch, label = 'SQLite') =>
  dsh.route('answer', { batchId: batch.id, answers: [{ id: 'db', selected: [label] }] })

/** The texts of the messages in a session's log that carry the batch's answer or cancellation. */
export async function outcomes(dsh, { id, sessionId }) {
  const messages = (await dsh.events(sessionId)).filter(({ type }) => type === 'user/message')
  return messages.map(({ data }) => textOf(data)).filter((text) => text.includes(`question batch ${id}`))
}

export const idle = (dsh, sessionId) =>
  until(async () => (await dsh.events(sessionId)).findLast(({ type }) => /^turn\//.test(type)).type === 'turn/end')

/** Makes the next model request hang. `started` resolves when it arrives, and `release` ends it with a reply. */
export function holdModel(dsh) {
  const [started, reply] = [Promise.withResolvers(), Promise.withResolvers()]
  dsh.model.script = () => {
    dsh.model.play()
    started.resolve()
    return reply.promise
  }
  return { started: started.promise, release: (text = 'Done.') => reply.resolve(text) }
}

export const hasTool = (request) => request.tools.some((tool) => tool.function.name === TOOL)

export async function assertSubagentsCannotAsk(dsh) {
  const sessionId = await dsh.session()
  const before = (await dsh.route('questions')).body.revision
  const delegate = { description: 'Look around', prompt: 'Child task.', run_in_background: false }
  const isChild = (request) => request.messages.some((it) => it.role === 'user' && textOf(it) === 'Child task.')
  const replies = [{ calls: [['subagent', delegate]] }]
  dsh.model.script = (request) => (isChild(request) ? 'Should I go on?' : (replies.shift() ?? 'Done.'))
  await dsh.turn(sessionId, 'Delegate.')
  assert.equal(hasTool(await until(() => dsh.model.requests.find(isChild))), false)
  assert.equal((await dsh.route('questions')).body.revision, before)
}

/** Our parts of DSH's page, and its composer. */
export const dock = (page) => page.locator('.sx-q-dock')
export const inbox = (page) => page.locator('.sx-q-inbox')
export const entry = (page) => page.locator('.sx-q-entry')
export const chatRow = (page) => page.locator('.sx-q-row')
export const composer = (page) =>
  page.locator('[data-composer-seat] :is([contenteditable="true"], textarea:not(.sx-input))')
export const button = (within, name) => within.getByRole('button', { name })

/** Goes to the session of the oldest open batch, by way of the inbox. */
export async function goToSession(page) {
  await entry(page).click()
  await button(inbox(page), /Go to session|前往会话/).click()
}
