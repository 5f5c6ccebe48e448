/** Times questions in the built plugin: detection in the wasm core, and the routes of a real DSH. */

import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { bindings } from '../build/bindings.js'
import { startDsh } from '../tests/support/dsh.mjs'
import { answer, ask, reaches, stateFile } from '../tests/support/questions.mjs'

async function median(runs, work) {
  const times = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await work(run)
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)[runs >> 1]
}

function table(title, columns, rows) {
  console.log(`\n| ${title} | ${columns.map((name) => `${name} (ms)`).join(' | ')} | Ratio |\n|---|---|---|---|`)
  for (const [name, usual, large] of rows) {
    console.log(`| ${name} | ${usual.toFixed(2)} | ${large.toFixed(2)} | ${(large / usual).toFixed(1)} |`)
  }
}

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url))
const replies = (language) => String(read(`tests/fixtures/questions/tuning-${language}.txt`)).replace(/^===.*/gm, '')
const wasm = bindings()
wasm.initSync({ module: read('pkg/core.wasm') })
const core = new wasm.Core({ dshHome: '', userHome: '', cwd: '', platform: 'linux', rowConfig: {} })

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
    const ending = () => ({ sessionId: randomUUID(), id: 'b', text: message, wokeAt: 0, verdict: null })
    return median(101, () => core.call('questions.notice', ending(), 0))
  }
  detection.push([name, await time(20_000), await time(200_000)])
}
table('Reading a final message', ['20 KB', '200 KB'], detection)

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
  const list = await median(51, () => dsh.route('questions'))
  const acknowledge = await median(9, (run) => answer(dsh, batches[run]))
  for (const batch of batches) await reaches(dsh, batch, 'delivered')
  return [list, acknowledge]
}
const [usual, large] = [await routes(20), await routes(200)]
await dsh.stop()
table(
  'Route, by sessions with an open batch',
  ['20', '200'],
  ['`GET questions`', '`POST answer`, saved and steered'].map((name, at) => [name, usual[at], large[at]]),
)
