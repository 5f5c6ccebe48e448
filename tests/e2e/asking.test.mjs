// What the model gets when it aims `web_fetch` at one thing in a long page.

import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { systemOf, toolResultOf } from '../support/model.mjs'
import { listen } from '../support/net.mjs'

const entry = (name, body) => `<dl><dt id="tide.${name}">tide.${name}(port)</dt><dd>${body}</dd></dl>`
const gauges = (from) =>
  Array.from({ length: 300 }, (_, at) =>
    entry(
      `gauge${from + at}`,
      `<p>Returns reading ${from + at} of the harbour, as the keeper wrote it in the book.</p>`,
    ),
  ).join('')
const MANUAL = `<!doctype html><meta charset="utf-8"><title>Tide manual</title><main><h1>Tide manual</h1>
<h2 id="north">Northern gauges</h2>${gauges(0)}<h2 id="south">Southern gauges</h2>${gauges(300)}
<h2 id="boats">Boats</h2>${entry('moor', '<p>Ties the boat up until the flood, and waits:</p><pre>if low:\n    wait(hours=6)</pre>')}
${entry('sail', '<p>Leaves at once.</p>')}</main>`
const MOOR =
  /tide\.moor\(port\).*\n\nTies the boat up until the flood, and waits:\n\n```\nif low:\n {4}wait\(hours=6\)\n```/

let dsh, site

before(async () => {
  site = await listen((_, res) => res.writeHead(200, { 'content-type': 'text/html' }).end(MANUAL))
  dsh = await startDsh({ config: { reader: { allowHosts: ['127.0.0.1'] } } })
})
after(async () => {
  await dsh.stop()
  site.close()
})

async function ask(fragment) {
  dsh.model.play({ calls: [['web_fetch', { url: `${site.url}/manual${fragment}` }]] })
  return (await dsh.turn(await dsh.session(), 'Read it')).at(-1)
}

test('the prompt teaches fragments, and the first part has an outline of anchors', async () => {
  const request = await ask('')
  assert.match(systemOf(request), /URL#find=/)
  assert.match(
    toolResultOf(request),
    /Outline:\n- Northern gauges #north: #tide\.gauge0, .*- Boats #boats \(part 2\): #tide\.moor/s,
  )
})

test('an id gives its entry alone', async () => {
  const result = toolResultOf(await ask('#tide.moor'))
  assert.match(result, MOOR)
  assert.doesNotMatch(result, /Leaves at once|Returns reading|Content truncated/)
})

test("a question, in either language or as a browser's quotation, gives the entry under its anchor", async () => {
  for (const fragment of ['#find=how to tie up a boat', '#find=船 等待 洪水', '#:~:text=until%20the%20flood']) {
    const result = toolResultOf(await ask(fragment))
    assert.match(result, MOOR)
    assert.ok(result.includes('[#tide.moor]') && result.length < 7500, result)
  }
})
