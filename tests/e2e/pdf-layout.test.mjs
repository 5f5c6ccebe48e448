/** The PDF module alone, on files that are written here and on one that Chrome prints. */

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { chromium } from 'playwright-core'
import { bindings } from '../../pkg/pdf.js'
import { makePdf, PICTURE } from '../support/pdf.mjs'

const wasm = bindings()
wasm.initSync({ module: readFileSync(new URL('../../pkg/pdf.wasm', import.meta.url)) })

const pagesOf = (bytes) => new wasm.Pdf(bytes).markdown(1, 1000)
const refusal = (kind) => (thrown) => thrown[0] === kind
const row = (y, ...cells) => cells.flatMap((text, at) => (text ? [{ text, x: 72 + 120 * at, y }] : []))

test('the title and the date come from the metadata', () => {
  const { pages, title, published } = new wasm.Pdf(makePdf(['a', 'b'], { title: '潮汐 表', created: '2024-02-29' }))
  assert.deepEqual({ pages, title, published }, { pages: 2, title: '潮汐 表', published: '2024-02-29' })
  assert.equal(new wasm.Pdf(makePdf(['a'], { created: '2023-02-29' })).published, undefined)
})

test('a scan, a password and a damaged file are each named', () => {
  assert.throws(() => pagesOf(makePdf([[PICTURE], [PICTURE]])), refusal('scan'))
  assert.throws(() => pagesOf(makePdf(['secret'], { password: true })), refusal('password'))
  assert.throws(() => pagesOf(Buffer.from('%PDF-1.7\nnothing more')), refusal('damaged'))
})

test('text after many pictures is found, as is the text that a scanner recognised', () => {
  assert.equal(pagesOf(makePdf([...Array(40).fill([PICTURE]), 'The end.'])).join('|'), `${'|'.repeat(40)}The end.`)
  const text = 'High water at the harbour mouth is at twenty past six in the morning.'
  assert.deepEqual(pagesOf(makePdf([[PICTURE, { text, y: 700, invisible: true }]])), [text])
})

test('a command keeps its spaces, and a table stays on its own page', () => {
  const words = [
    ['chown', 0],
    ['-R', 6],
    ['a:b', 9],
    ['.', 13],
  ]
  const command = words.map(([text, column]) => ({ text, x: 72 + 6 * column, y: 700, font: 'mono' }))
  const table = [...row(700, 'Port', 'High', 'Low'), ...row(686, 'Brest', '7.1', '1.2'), ...row(672, '', '6.9', '1.4')]
  assert.deepEqual(pagesOf(makePdf([command, table, '# not a heading'])), [
    '```\nchown -R a:b .\n```',
    '| Port | High | Low |\n| --- | --- | --- |\n| Brest | 7.1 | 1.2 |\n|  | 6.9 | 1.4 |',
    '\\# not a heading',
  ])
})

test('a hyphen at the end of a line goes only from a broken word', () => {
  const lines = [
    'One needs the tool pkg-config, which tells of the pres-',
    'ence of a library, and to do so one then runs the pkg-',
    'config tool.',
  ]
  assert.match(pagesOf(makePdf([lines.join('\n')]))[0], /the presence of .* runs the pkg-config tool\.$/)
})

test('no word is lost, wherever the words stand (seeded)', () => {
  let seed = 7
  const random = (below) => {
    seed = (seed * 48271) % 2147483647
    return seed % below
  }
  const pages = Array.from({ length: 60 }, (_, page) =>
    Array.from({ length: 1 + random(120) }, (_, at) => ({
      text: `w${page}x${at}z`,
      x: 40 + 65 * random(8),
      y: 760 - 6 * at,
      size: [7, 10, 10, 10, 14][random(5)],
      font: ['serif', 'serif', 'bold', 'mono'][random(4)],
    })),
  )
  const found = pagesOf(makePdf(pages)).map((text) => text.match(/w\d+x\d+z/g).sort())
  assert.deepEqual(
    found,
    pages.map((page) => page.map(({ text }) => text).sort()),
  )
})

test('a page that Chrome prints keeps its headings, columns, table, code and Chinese', async (t) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH })
  t.after(() => browser.close())
  const sentences = (name) =>
    Array.from({ length: 14 }, (_, at) => `The ${name} tide number ${at} rises slowly over the sand.`).join(' ')
  const chinese = '潮汐是海水在月球和太阳的引力作用下产生的周期性涨落现象，'.repeat(4)
  const page = await browser.newPage()
  await page.setContent(`<body style="font: 14px/1.3 serif; margin: 40px"><h1>Tide tables</h1><h2>1.1 Two columns</h2>
    <div style="columns: 2"><p style="margin: 0">${sentences('spring')}<p>${sentences('neap')}</div>
    <h2>Prices</h2><table cellpadding="6" width="100%"><tr><th align="left">Plan<th align="left" width="40%">Covers<th align="right">Price
    <tr valign="top"><td>Basic<td>One harbour, with the heights of both tides for each day of the year<td align="right">9.50
    <tr><td>Fleet<td>Every harbour on the coast, with currents and the weather for ten days<td align="right">1,200.00</table>
    <pre>if tide &gt; 2:\n    sail(  north )\n\nanchor()</pre><p>It takes 2<sup style="font-size: 70%">n</sup> steps.<p lang="zh">${chinese}`)
  const [text] = pagesOf(await page.pdf())
  assert.deepEqual(text.split('\n\n'), [
    '## Tide tables',
    '### 1.1 Two columns',
    sentences('spring'),
    sentences('neap'),
    '## Prices',
    [
      '| Plan | Covers | Price |',
      '| --- | --- | --- |',
      '| Basic | One harbour, with the heights of both tides for each day of the year | 9.50 |',
      '| Fleet | Every harbour on the coast, with currents and the weather for ten days | 1,200.00 |',
    ].join('\n'),
    '```\nif tide > 2:\n    sail(  north )',
    'anchor()\n```',
    'It takes 2^n steps.',
    chinese,
  ])
})
