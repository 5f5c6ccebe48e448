/** DSH is killed, or shut down, with a batch in each state. After a restart the agent has the answer exactly once. */

import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startModel, textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { answer, ask, holdModel, idle, listed, outcomes, reaches, stateFile, stored } from '../support/questions.mjs'

let dsh
let model
before(async () => {
  model = await startModel()
  dsh = await startDsh({ model })
})
after(async () => {
  await dsh.stop()
  model.close()
})

async function restart(signal, meanwhile) {
  await dsh.stop(signal)
  meanwhile?.()
  model.play()
  dsh = await startDsh({ home: dsh.home, cwd: dsh.cwd, model })
}

/** What the page does when it shows a session. */
const open = ({ sessionId }) => dsh.rpc('session.models', { sessionId })

async function assertToldOnce(batch, state = 'delivered') {
  await reaches(dsh, batch, state)
  await idle(dsh, batch.sessionId)
  const request = (await dsh.turn(batch.sessionId, 'And now?')).at(-1)
  assert.equal(request.messages.map(textOf).filter((text) => text.includes(`question batch ${batch.id}`)).length, 1)
  assert.equal((await outcomes(dsh, batch)).length, 1)
}

/** Ends a batch while its agent is in a step that never ends, so that the message stays in the agent's inbox. */
async function queued(end = answer) {
  const batch = await ask(dsh)
  const step = holdModel(dsh)
  await dsh.prompt(batch.sessionId, 'Carry on.')
  await step.started
  await end(dsh, batch)
  return batch
}

for (const signal of ['SIGKILL', 'SIGTERM']) {
  test(`${signal} while open, and again once the answer is committed`, async () => {
    const batch = await ask(dsh)
    await restart(signal)
    assert.deepEqual(await listed(dsh, batch.sessionId), [batch])
    assert.equal((await answer(dsh, batch)).body.state, 'answer-committed')
    assert.equal((await dsh.route('retry', { batchId: batch.id })).body.hitch, 'not-live')
    await restart(signal)
    assert.equal((await answer(dsh, batch)).body.error.code, 'ALREADY_ANSWERED')
    await open(batch)
    await assertToldOnce(batch)
  })

  test(`${signal} while queued`, async () => {
    const cancelled = await queued((dsh, { id }) => dsh.route('cancel', { batchId: id }))
    const [opened, prompted] = [await queued(), await queued()]
    // The next turn's checkpoint gives the logs above time to reach the disk; the last is cut off at once.
    await ask(dsh)
    const unsaved = await queued()
    assert.equal(stored(dsh, unsaved).state, 'queued')
    await restart(signal)
    await dsh.prompt(prompted.sessionId, 'I am back.')
    await assertToldOnce(prompted)
    for (const batch of [opened, unsaved, cancelled]) {
      await open(batch)
      await assertToldOnce(batch, batch === cancelled ? 'cancelled' : 'delivered')
    }
  })
}

test('killed once delivered, and between the log and the state file', async () => {
  const [recorded, unrecorded] = [await ask(dsh), await ask(dsh)]
  for (const batch of [recorded, unrecorded]) {
    const step = holdModel(dsh)
    await answer(dsh, batch)
    await step.started
    await reaches(dsh, batch, 'delivered')
  }
  const file = stateFile(dsh, unrecorded.sessionId)
  await restart('SIGKILL', () => writeFileSync(file, readFileSync(file, 'utf8').replace('"delivered"', '"queued"')))
  for (const batch of [recorded, unrecorded]) {
    await open(batch)
    await assertToldOnce(batch)
  }
})

test('killed the moment the answer is acknowledged', async () => {
  const batch = await ask(dsh)
  await until(async () => (await answer(dsh, batch)).status === 200)
  await restart('SIGKILL')
  await open(batch)
  await assertToldOnce(batch)
})
