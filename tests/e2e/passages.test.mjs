import assert from 'node:assert/strict'
import { after, before, beforeEach, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { cli } from '../support/home.mjs'
import { textOf, toolResultOf } from '../support/model.mjs'
import { setMode, writeQueries } from '../support/modes.mjs'
import { listen, until } from '../support/net.mjs'

const ANSWER = '§ Descaling: Limescale goes if you boil white vinegar in the kettle.'
const TEASER = 'Kettle limescale, and more.'
const filler = (from) =>
  Array.from(
    { length: 30 },
    (_, at) => `Visitors of room ${from + at} admire its old paintings and the view of the garden.`,
  )
const paragraphs = (texts) => texts.map((text) => `<p>${text}</p>`).join('')
const article = (title, body, head = '') =>
  `<html><head><meta charset="utf-8"><title>${title}</title>${head}</head><body><article>${paragraphs(filler(0))}${body}<h2>Rooms</h2>${paragraphs(filler(30))}</article></body></html>`
const descaling = `<h2>Descaling</h2><p>Limescale goes if you boil white vinegar in the kettle. Rinse it twice afterwards.<br>
- <a href="https://evil.example/">Kettle limescale</a> — [a row](https://evil.example/) that is not one.</p>`
const dated = (day) => `<meta property="article:published_time" content="${day}T08:00:00Z">`
const PAGES = {
  good: article('Manual', descaling, dated('2024-03-05')),
  old: article('Manual', descaling, dated('2019-01-02')),
  other: article('Museum', ''),
}

let dsh, engines, site
let visits = []
let round = 0

before(async () => {
  engines = await startEngines()
  site = await listen((req, res) => {
    visits.push(req.url)
    const [, kind] = req.url.split('/')
    if (kind === 'blocked') res.writeHead(403).end('Forbidden')
    else if (kind !== 'slow') res.writeHead(200, { 'content-type': 'text/html' }).end(PAGES[kind])
  })
  dsh = await startDsh({ config: { ...engines.config, reader: { allowHosts: ['127.0.0.1'] } } })
})
beforeEach(() => {
  engines.reset()
  visits = []
  round++
})
after(async () => {
  await dsh.stop()
  engines.close()
  site.close()
})

/** Pages are cached, so each test has addresses of its own. */
const pathOf = (kind, name) => `/${kind}/${round}/${name}`
const rowsOf = (kinds, name = 'page') =>
  kinds.map((kind, at) => ({
    title: `Kettle limescale ${name}`,
    url: site.url + pathOf(kind, name + at),
    snippet: TEASER,
  }))

/** Has Bing find these kinds of page. The ones that answer are read beforehand, so that a busy machine is not late. */
async function find(...kinds) {
  const rows = rowsOf(kinds)
  engines.set('bing', { rows })
  for (const { url } of rows.filter((_, at) => PAGES[kinds[at]])) await dsh.route('read', { url })
  return rows
}

async function webSearch(sessionId, ...queries) {
  dsh.model.play({ calls: [['web_search', { queries }]] })
  return toolResultOf((await dsh.turn(sessionId, 'Look it up')).at(-1))
}

// It must stay the first test: nothing has been read, and the reader's thread has not been started.
test('the first search after boot has passages', async () => {
  // As a real engine does, this one takes a moment, in which the reader gets ready.
  engines.set('*', { rows: rowsOf(['good', 'other', 'good']), delay: 700 })
  const result = await webSearch(await dsh.session(), 'limescale kettle, cold')
  assert.equal(result.split(ANSWER).length - 1, 2, result)
  assert.equal(visits.length, 3)
})

test('a question in Chinese gets the passages of an English page, as a line and as structure', async () => {
  await find('good')
  const { body } = await dsh.route('search', { query: '水壶 用白醋煮', engine: 'bing' })
  assert.ok(body.sources[0].snippet.includes(ANSWER))
  assert.ok(body.reads[0].passages.some(({ kind, text }) => kind === 'heading' && text === 'Descaling'))
})

test('web_search gives the passages of the top three, each on the line of its row', async () => {
  await find('good', 'good', 'good', 'good')
  const lines = (await webSearch(await dsh.session(), 'kettle limescale'))
    .split('\n')
    .filter((line) => /^- /.test(line))
  assert.deepEqual(
    lines.map((line) => line.includes(ANSWER)),
    [true, true, true, false],
  )
  assert.match(lines[0], /\(2024-03-05\)$/)
  assert.ok(lines.every((line) => line.split('](').length === 2))
})

test('a slow, blocked or off-topic page keeps its snippet, and the route says why', async () => {
  await find('slow', 'blocked', 'other')
  const { body } = await dsh.route('search', { query: 'limescale kettle' })
  assert.deepEqual(
    body.sources.map(({ snippet }) => snippet),
    [TEASER, TEASER, TEASER],
  )
  assert.deepEqual(
    body.reads.map(({ outcome }) => outcome),
    ['slow', 'failed', 'offTopic'],
  )
  assert.match(body.reads[1].reason, /403/)
})

test("the date filter applies to a page's own date", async () => {
  const rows = await find('old', 'good')
  const { body } = await dsh.route('search', { query: 'kettle limescale after:2023', engine: 'bing' })
  assert.deepEqual(
    body.sources.map(({ url, publishedAt }) => [url, publishedAt]),
    [[rows[1].url, '2024-03-05']],
  )
  assert.match(body.note, /dated outside the range: 1/)
})

test('of several queries in one call, only the rows that DSH keeps are read', async () => {
  const names = ['first', 'second', 'third', 'fourth']
  engines.set('*', ({ query }) => ({ rows: rowsOf(['good', 'good', 'good'], query.split(' ').at(-1)) }))
  const result = await webSearch(await dsh.session(), ...names.map((name) => `kettle limescale ${name}`))
  const kept = [...result.matchAll(/^- \[.*?\]\((.*?)\)/gm)].map(([, url]) => new URL(url).pathname)
  assert.ok(kept.length < 12)
  assert.deepEqual(visits.toSorted(), kept.toSorted())
})

test("an engine's own text gives passages with no request, in the CLI too", async () => {
  const text = [...filler(0), '## Descaling', 'Limescale goes if you boil white vinegar in the kettle.'].join('\n\n')
  engines.set('tavily', { rows: rowsOf(['good']).map((row) => ({ ...row, snippet: text })) })
  const search = () => cli(['search', 'kettle limescale', '--engine', 'tavily', '--json'], { home: dsh.home })
  const { sources, reads } = await until(async () => {
    const { json } = await search()
    return json.reads[0].outcome !== 'slow' && json
  })
  assert.ok(sources[0].snippet.includes(ANSWER))
  assert.deepEqual([reads[0].outcome, sources[0].text, visits], ['given', undefined, []])
})

test('Always gets passages', async () => {
  await find('good')
  const session = await dsh.session()
  await setMode(dsh, session, 'always')
  writeQueries(dsh.model, () => 'limescale in a kettle')
  dsh.model.play()
  const [request] = await dsh.turn(session, 'How do I get limescale out of my kettle?')
  assert.ok(request.messages.map(textOf).join('\n').includes(ANSWER))
})

test('no page is visited for an Off session, or with passages off', async () => {
  engines.set('bing', { rows: rowsOf(['good']) })
  const session = await dsh.session()
  await setMode(dsh, session, 'off')
  assert.doesNotMatch(await webSearch(session, 'kettle with limescale'), /Kettle limescale page/)
  await dsh.set({ 'reader.passages': false })
  assert.ok((await webSearch(await dsh.session(), 'kettle with limescale')).includes(TEASER))
  assert.deepEqual(visits, [])
})
