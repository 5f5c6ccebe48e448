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

test('no word is lost, wherever the words and rules stand (seeded)', () => {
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
  const some = (count, rule) => Array.from({ length: random(count) }, rule)
  const across = () => `36 ${30 + random(740)} ${random(4) ? 530 : 200} 1 re`
  const ruled = (page) => [
    ...page,
    { draw: `${[...some(14, across), ...some(7, () => `${36 + 65 * random(9)} 30 1 740 re`)].join(' ')} f` },
  ]
  // A cell that spans others is repeated.
  const found = pagesOf(makePdf(pages.map(ruled))).map((text) => [...new Set(text.match(/w\d+x\d+z/g))].sort())
  assert.deepEqual(
    found,
    pages.map((page) => page.map(({ text }) => text).sort()),
  )
})

test('rules say which cell a word is in, also where cells span, wrap or touch', () => {
  const across = [
    [710, 72],
    [690, 72],
    [660, 132],
    [640, 72],
  ].map(([y, x]) => `${x} ${y} m 312 ${y} l`)
  const down = [72, 132, 222, 312].map((x) => `${x} 640 m ${x} 710 l`)
  const at = (x, y, text) => ({ text, x, y })
  const page = [
    { draw: `${[...across, ...down].join(' ')} S` },
    ...[at(75, 696, 'Port'), at(135, 696, 'Season'), at(225, 696, 'Depth'), at(75, 662, 'Brest')],
    ...[at(135, 678, 'From March until the'), at(135, 666, 'end of May'), at(223, 678, '7.1'), at(223, 666, '6.9')],
    ...[at(135, 646, 'Winter'), at(225, 646, '5.2'), at(72, 620, 'In metres.')],
  ]
  assert.deepEqual(pagesOf(makePdf([page]))[0].split('\n'), [
    '| Port | Season | Depth |',
    '| --- | --- | --- |',
    '| Brest | From March until the end of May | 7.1<br>6.9 |',
    '| Brest | Winter | 5.2 |',
    '',
    'In metres.',
  ])
})

test('three columns are read in order, though their lines are not level', () => {
  const line = (column, at) => `the tide of line ${at} in column ${column} rises`
  const marks = [0, 1, 2].flatMap((column) =>
    Array.from({ length: 9 }, (_, at) => ({
      text: line(column, at),
      x: 60 + 160 * column,
      y: 700 - 14 * at - 4.5 * column,
    })),
  )
  assert.equal(pagesOf(makePdf([marks]))[0].replace(/\s+/g, ' '), marks.map(({ text }) => text).join(' '))
})

/** The Markdown of the first page that Chrome prints of `html`. */
async function printed(t, html) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH })
  t.after(() => browser.close())
  const page = await browser.newPage()
  await page.setContent(html)
  return pagesOf(await page.pdf())[0]
}

test("Chrome's raised text, numbers within Chinese, hyphens and tight cells stay as they were", async (t) => {
  const text = await printed(
    t,
    `<p>Of 10<sup>6</sup> litres of H<sub>2</sub>O, 2<sup>n+1</sup> go.<p lang="zh">一共 3 个港口，水深 12 米。
    <p style="width: 9em">Install the wireless-tools first.</p>
    <table border="1"><tr><td>Plan<td>May<td>June<tr><td>Fleet<td>10<sup>9</sup><td>1200</table>`,
  )
  assert.match(text, /^Of 10(\^6|⁶) litres of H(_2|₂)O, 2\^\(n\+1\) go\.\n\n一共 3 个港口，水深 12 米。/)
  assert.match(text, /wireless-\s*tools/)
  assert.match(text, /\| Plan \| May \| June \|\n.*\n\| Fleet \| 10(\^9|⁹) \| 1200 \|$/)
})

test('a page that Chrome prints keeps its headings, columns, table, code and Chinese', async (t) => {
  const sentences = (name) =>
    Array.from({ length: 14 }, (_, at) => `The ${name} tide number ${at} rises slowly over the sand.`).join(' ')
  const chinese = '潮汐是海水在月球和太阳的引力作用下产生的周期性涨落现象，'.repeat(4)
  const text = await printed(
    t,
    `<body style="font: 14px/1.3 serif; margin: 40px"><h1>Tide tables</h1><h2>1.1 Two columns</h2>
    <div style="columns: 2"><p style="margin: 0">${sentences('spring')}<p>${sentences('neap')}</div>
    <h2>Prices</h2><table cellpadding="6" width="100%"><tr><th align="left">Plan<th align="left" width="40%">Covers<th align="right">Price
    <tr valign="top"><td>Basic<td>One harbour, with the heights of both tides for each day of the year<td align="right">9.50
    <tr><td>Fleet<td>Every harbour on the coast, with currents and the weather for ten days<td align="right">1,200.00</table>
    <pre>if tide &gt; 2:\n    sail(  north )\n\nanchor()</pre><p>It takes 2<sup>n</sup> steps.<p lang="zh">${chinese}`,
  )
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
