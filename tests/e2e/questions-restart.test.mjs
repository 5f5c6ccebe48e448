/** DSH is killed, or shut down, with a batch in each state. After a restart the agent has the answer exactly once. */

import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startModel, textOf } from '../support/model.mjs'
import { launchBrowser, openPage, screenshot } from '../support/page.mjs'
import {
  answer,
  ask,
  button,
  entry,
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

/** Makes a session live without giving it a message. */
const open = ({ sessionId }) => dsh.rpc('session.rename', { sessionId, title: 'Opened' })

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

test('killed with a batch in each state', async () => {
  const [waiting, recorded, unrecorded] = [await ask(dsh), await ask(dsh), await ask(dsh)]
  for (const batch of [recorded, unrecorded]) {
    const step = holdModel(dsh)
    await answer(dsh, batch)
    await step.started
    await reaches(dsh, batch, 'delivered')
  }
  const cancelled = await queued((dsh, { id }) => dsh.route('cancel', { batchId: id }))
  // The last one is cut off the moment its answer is acknowledged.
  const [prompted, opened, unsaved] = [await queued(), await queued(), await queued()]
  assert.equal(stored(dsh, unsaved).state, 'queued')
  // As if it had died between the log and the state file.
  const file = stateFile(dsh, unrecorded.sessionId)
  await restart('SIGKILL', () => writeFileSync(file, readFileSync(file, 'utf8').replace('"delivered"', '"queued"')))

  assert.deepEqual(await listed(dsh, waiting.sessionId), [waiting])
  assert.equal((await answer(dsh, waiting)).body.state, 'answer-committed')
  assert.equal((await dsh.route('retry', { batchId: waiting.id })).body.hitch, 'not-live')
  await dsh.prompt(prompted.sessionId, 'I am back.')
  for (const batch of [waiting, recorded, unrecorded, prompted, opened, unsaved, cancelled]) {
    await open(batch)
    await assertToldOnce(batch, batch === cancelled ? 'cancelled' : 'delivered')
  }
})

test('shut down while an answer is queued, the inbox offers to open its session', async (t) => {
  const batch = await queued()
  await restart('SIGTERM')
  const browser = await launchBrowser()
  t.after(() => browser.close())
  const page = await openPage(browser, dsh)
  await entry(page).click()
  await button(inbox(page), 'Open session and deliver').waitFor()
  assert.equal(await button(inbox(page), 'Send it now').count(), 0)
  await screenshot(page, 'questions-session-closed')
  await button(inbox(page), 'Open session and deliver').click()
  await assertToldOnce(batch)
})
