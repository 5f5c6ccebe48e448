import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { systemOf, textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import {
  answer,
  ask,
  asking,
  assertSubagentsCannotAsk,
  closing,
  database,
  hasTool,
  holdModel,
  idle,
  listed,
  outcomes,
  reaches,
  stateFile,
  stored,
} from '../support/questions.mjs'

let dsh
before(async () => {
  dsh = await startDsh()
})
after(() => dsh.stop())

const toolResults = (request) => request.messages.filter(({ role }) => role === 'tool').map(textOf)
const lastContext = (request) => request.messages.map(textOf).findLast((text) => /^Current runtime context/.test(text))

async function say(text) {
  const sessionId = await dsh.session()
  dsh.model.play(text)
  await dsh.turn(sessionId, 'Go.')
  return sessionId
}
const found = (sessionId) => until(async () => (await listed(dsh, sessionId))[0], 'a batch')

test('the agent asks, works on while the batch is pending, and gets the answer once', async () => {
  const sessionId = await dsh.session()
  const question = { ...database, question: 'Which database for {{name}}?' }
  dsh.model.play(asking(question), { calls: [['glob', { pattern: '*.none' }]] }, 'I will wait.')
  const requests = await dsh.turn(sessionId, 'Set up the project.')
  const [batch] = await listed(dsh, sessionId)

  const [pending, glob] = toolResults(requests[2])
  assert.deepEqual([JSON.parse(pending).status, JSON.parse(pending).batchId], ['pending', batch.id])
  assert.ok(glob)
  assert.equal(batch.state, 'open')
  assert.match(systemOf(requests[0]), /Pending is not permission/)
  assert.ok(lastContext(requests[1]).includes(batch.id) && lastContext(requests[2]).includes(batch.id))
  if (process.platform !== 'win32') assert.equal(statSync(stateFile(dsh, sessionId)).mode & 0o777, 0o600)

  const replies = await Promise.all([answer(dsh, batch), answer(dsh, batch, 'PostgreSQL')])
  assert.deepEqual(replies.map(({ body }) => body.error?.code).sort(), ['ALREADY_ANSWERED', undefined])
  await reaches(dsh, batch, 'delivered')
  await idle(dsh, sessionId)
  const [message, ...doubles] = await outcomes(dsh, batch)
  assert.deepEqual(doubles, [])
  assert.ok(message.includes(question.question) && message.includes(stored(dsh, batch).answers[0].selected[0]))
  assert.equal((await answer(dsh, batch)).body.error.code, 'ALREADY_ANSWERED')
  assert.deepEqual(await listed(dsh, sessionId), [])

  const last = dsh.model.requests.at(-1)
  assert.ok(last.messages.map(textOf).includes(message))
  assert.ok(!lastContext(last).includes(batch.id))
  assert.doesNotMatch(JSON.stringify(last.raw.messages), /sextantBatch/)
  for (const earlier of requests) {
    assert.deepEqual(last.messages.slice(0, earlier.messages.length), earlier.messages, 'the prefix is stable')
    assert.deepEqual(last.tools, earlier.tools)
  }
})

test('bad arguments get an error that names the field, and asking again returns the open batch', async () => {
  const sessionId = await dsh.session()
  dsh.model.play(asking({ id: 'a' }), asking(database), asking(database), 'I will wait.')
  const [wrong, first, second] = toolResults((await dsh.turn(sessionId, 'Go.')).at(-1))
  assert.match(wrong, /questions\[0\]\.question is required/)
  assert.equal(JSON.parse(first).batchId, JSON.parse(second).batchId)
  assert.equal((await listed(dsh, sessionId)).length, 1)
})

test('an answer given during a step is queued, and enters the next step of the same turn', async () => {
  const batch = await ask(dsh)
  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await step.started
  await answer(dsh, batch)
  await dsh.route('retry', { batchId: batch.id })
  assert.equal(stored(dsh, batch).state, 'queued')
  step.release()
  await reaches(dsh, batch, 'delivered')
  await idle(dsh, batch.sessionId)
  assert.equal((await outcomes(dsh, batch)).length, 1)
  assert.equal((await dsh.events(batch.sessionId)).filter(({ type }) => type === 'turn/start').length, 2)
})

test('Stop is not undone by a queued answer, which a retry then delivers', async () => {
  const batch = await ask(dsh)
  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await step.started
  await answer(dsh, batch)
  await dsh.rpc('session.cancel', { sessionId: batch.sessionId })
  await until(() => stored(dsh, batch).hitch === 'interrupted')
  assert.deepEqual(await outcomes(dsh, batch), [])
  await dsh.route('retry', { batchId: batch.id })
  await reaches(dsh, batch, 'delivered')
  await idle(dsh, batch.sessionId)
  assert.equal((await outcomes(dsh, batch)).length, 1)
})

test('the agent is told of a cancellation', async () => {
  const batch = await ask(dsh)
  assert.equal((await dsh.route('cancel', { batchId: batch.id })).body.state, 'cancelled')
  await reaches(dsh, batch, 'cancelled')
  await idle(dsh, batch.sessionId)
  assert.match((await outcomes(dsh, batch)).join(), /^The user cancelled .* not permission/)
  assert.equal((await answer(dsh, batch)).body.error.code, 'CANCELLED')
})

test('the agent closes a batch that the user has answered in the chat', async () => {
  const batch = await ask(dsh)
  dsh.model.play(closing(batch), 'SQLite it is.')
  const last = (await dsh.turn(batch.sessionId, 'Use SQLite.')).at(-1)
  assert.equal(JSON.parse(toolResults(last).at(-1)).status, 'closed')
  assert.ok(!lastContext(last).includes(batch.id))
  assert.deepEqual([await listed(dsh, batch.sessionId), await outcomes(dsh, batch)], [[], []])
})

test('a question in prose opens a batch, which a reply in the chat closes', async () => {
  const sessionId = await say('用哪个数据库？\n\n1. **PostgreSQL**：与生产一致\n2. **SQLite**：无需安装')
  const batch = await found(sessionId)
  assert.deepEqual([batch.docked, batch.questions[0].options.length], [true, 2])
  const [request] = await dsh.turn(sessionId, '第二个')
  assert.ok(!lastContext(request).includes(batch.id))
  assert.deepEqual([await listed(dsh, sessionId), await outcomes(dsh, batch)], [[], []])
})

test('the model can overrule the rules, never holds up the turn, and falls back to them', async (t) => {
  await dsh.set({ 'questions.classifier': 'model' })
  const title = dsh.model.aside
  t.after(() => {
    dsh.model.aside = title
    return dsh.set({ 'questions.classifier': null })
  })
  const judge = (verdict) => {
    const asked = Promise.withResolvers()
    dsh.model.aside = (request) => {
      if (!textOf(request.messages[0]).includes('numbered sentences')) return title()
      asked.resolve()
      return verdict
    }
    return asked.promise
  }

  const asked = judge('[]')
  const vetoed = await say('Should I delete the branch?')
  await asked

  const slow = Promise.withResolvers()
  judge(slow.promise)
  const sessionId = await say('Why is the port 81?\n\nShould I delete the branch?')
  assert.deepEqual(await listed(dsh, sessionId), [])
  slow.resolve('[1]')
  assert.equal((await found(sessionId)).questions[0].question, 'Why is the port 81?')

  judge('I cannot say.')
  assert.equal((await found(await say('Should I delete the branch?'))).docked, false)
  assert.deepEqual(await listed(dsh, vetoed), [])
})

test('switched off, the tool and the routes go; switched on, open batches are still there', async () => {
  const batch = await ask(dsh)
  const { revision } = (await dsh.route('questions')).body
  const held = dsh.route(`questions.watch?since=${revision}`)
  await dsh.set({ 'questions.enabled': false })
  assert.deepEqual((await held).body.batches, [])
  assert.equal((await dsh.route('questions')).body.error.code, 'DISABLED')
  assert.equal(hasTool((await dsh.turn(batch.sessionId, 'Go.'))[0]), false)

  for (let round = 0; round < 21; round++) await dsh.set({ 'questions.enabled': round % 2 === 0 })
  assert.equal(hasTool((await dsh.turn(batch.sessionId, 'Go.'))[0]), true)
  await answer(dsh, batch)
  await reaches(dsh, batch, 'delivered')
  assert.equal((await outcomes(dsh, batch)).length, 1)
  assert.doesNotMatch(dsh.log(), /sextant/)
})

test('an answer given through another DSH in the same home reaches the one that runs the session', async (t) => {
  const batch = await ask(dsh)
  const other = await startDsh({ home: dsh.home, model: dsh.model })
  t.after(() => other.stop())
  const replies = await Promise.all([answer(other, batch), answer(other, batch)])
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409])
  await reaches(dsh, batch, 'delivered')
  assert.equal((await outcomes(dsh, batch)).length, 1)
})

// Last, because the subagent's end wakes its parent, which would take another test's scripted reply.
test('a subagent has no such tool, and its prose opens nothing', () => assertSubagentsCannotAsk(dsh))
