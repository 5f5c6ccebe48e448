/** Times questions in the built plugin: detection in the wasm core, and the routes of a real DSH. */

import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { startDsh } from '../tests/support/dsh.mjs'
import { answer, ask, reaches, stateFile } from '../tests/support/questions.mjs'
import { loadCore, table, timeOf } from './support/measure.mjs'

const withRatio = ([name, usual, large]) => [name, usual, large, large / usual]
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url))
const replies = (language) => String(read(`tests/fixtures/questions/tuning-${language}.txt`)).replace(/^===.*/gm, '')
const core = loadCore()

const detection = []
for (const [name, text] of Object.entries({
  'English replies': replies('en'),
  'Chinese replies': replies('zh'),
  'Nothing but questions': 'Should I use the second option, or would you prefer the first?\n\n',
  'One unbroken line': 'a "b \'c ( d: ',
  'Nested lists': '- a?\n  - b?\n    - c?\n',
})) {
  const time = (bytes) => {
    const message = `${Buffer.alloc(bytes, text)}\n\nShould I go on?`
    // A new session each time, so that the figure is that of detection and not of a growing state file.
    const ending = () => ({ sessionId: randomUUID(), id: 'b', text: message, asked: [], verdict: null })
    return timeOf(101, () => core.call('questions.notice', ending(), 0))
  }
  detection.push([name, await time(20_000), await time(200_000)])
}
table('Reading a final message (ms)', ['Message', '20 KB', '200 KB', 'Ratio'], detection.map(withRatio))

const dsh = await startDsh()
const sample = await ask(dsh)
let sessions = 1
async function routes(count) {
  for (; sessions < count; sessions++) {
    const batch = { ...sample, id: randomUUID(), sessionId: `session-${sessions}` }
    writeFileSync(stateFile(dsh, batch.sessionId), JSON.stringify({ version: 1, batches: [batch] }))
  }
  const batches = []
  while (batches.length < 9) batches.push(await ask(dsh))
  const list = await timeOf(51, () => dsh.route('questions'))
  const acknowledge = await timeOf(9, (run) => answer(dsh, batches[run]))
  for (const batch of batches) await reaches(dsh, batch, 'delivered')
  return [list, acknowledge]
}
const [usual, large] = [await routes(20), await routes(200)]
await dsh.stop()
table(
  'Questions, by sessions with an open batch (ms)',
  ['Route', '20', '200', 'Ratio'],
  ['`GET questions`', '`POST answer`, saved and steered'].map((name, at) => withRatio([name, usual[at], large[at]])),
)
