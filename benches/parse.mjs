/** Reading a Bing page, bytes in to JS objects out, beside cheerio and a plain regex scan. */

import * as cheerio from 'cheerio'
import { loadCore, median, race, table } from './support/measure.mjs'
import { bingPages } from './support/pages.mjs'

const unwrap = (href) => {
  const wrapped = /[?&;]u=a1([\w-]+)/.exec(href)
  return wrapped ? Buffer.from(wrapped[1], 'base64url').toString() : href
}

function withCheerio(bytes) {
  const $ = cheerio.load(bytes.toString())
  return $('#b_results > li.b_algo')
    .toArray()
    .map((row) => ({
      title: $(row).find('h2').first().text(),
      url: unwrap($(row).find('h2 a, a:has(h2)').attr('href') ?? ''),
      snippet: $(row).find('p').first().text(),
    }))
}

const untag = (html = '') =>
  html
    .replace(/<[^>]+>/g, '')
    .replaceAll('&amp;', '&')
    .trim()

function withRegex(bytes) {
  return [...bytes.toString().matchAll(/<li class="b_algo.*?<\/li>/gs)].flatMap(([row]) => {
    const link = /<h2[^>]*>\s*<a[^>]*href="([^"]+)"[^>]*>(.*?)<\/a>/s.exec(row)
    return link
      ? { title: untag(link[2]), url: unwrap(untag(link[1])), snippet: untag(/<p[^>]*>(.*?)<\/p>/s.exec(row)?.[1]) }
      : []
  })
}

const core = loadCore()
const readers = [(bytes) => core.parse('bing', '', bytes, Date.now()).results, withRegex, withCheerio]
const pages = bingPages().filter(({ results }) => results?.length)
// V8 optimises wasm only once it has run for a while.
for (let round = 0; round < 150; round++)
  for (const { bytes } of pages) for (const read of readers.slice(0, 2)) read(bytes)

const right = readers.map(() => 0)
const rows = pages.map(({ name, bytes, results }) => {
  readers.forEach((read, at) => {
    const found = read(bytes)
    const letters = (text) => text?.replace(/\s|\u200e/g, '')
    right[at] += results.filter(
      ({ url, title }, row) => found[row]?.url === url && letters(found[row].title) === letters(title),
    ).length
  })
  const [ours, regex] = race(
    readers.slice(0, 2).map((read) => () => read(bytes)),
    100,
  )
  const [slow] = race([() => withCheerio(bytes)], 7)
  return [name, bytes.length / 1000, ours, regex, slow, regex / ours, slow / ours]
})
const total = pages.reduce((sum, { results }) => sum + results.length, 0)
table(
  'Reading a Bing page (ms)',
  ['Page', 'KB', 'Sextant', 'regex', 'cheerio', 'regex / Sextant', 'cheerio / Sextant'],
  [
    ...rows,
    ['**median of each column**', ...[1, 2, 3, 4, 5, 6].map((column) => median(rows.map((row) => row[column])))],
    ['**rows right**', '', ...right.map((count) => `${count}/${total}`), '', ''],
  ],
)
