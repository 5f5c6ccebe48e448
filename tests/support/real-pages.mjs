/** Real pages with their main text, and the score of a reader against that. */

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32, gunzipSync } from 'node:zlib'

/** The pages of a folder that is laid out as `../shared/pages` is. */
export function realPages(folder) {
  const unzip = (file) => gunzipSync(readFileSync(join(folder, file)))
  return String(unzip('truth.jsonl.gz'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ text }) => text)
    .map((page) => ({ ...page, bytes: unzip(`html/${page.page}.html.gz`) }))
}

/** The sites that `scripts/reader-fit.py` leaves out. */
export const isHeldOut = ({ url }) => crc32((URL.parse(url)?.hostname ?? '').split('.').slice(-2).join('.')) % 5 === 0

/** A page's text by the core's bindings. One that is refused has none. */
export function mainText(wasm, { url, bytes }) {
  try {
    return wasm.readPage(url ?? '', 'text/html', bytes).text
  } catch (refusal) {
    if (refusal instanceof Error) throw refusal
    return ''
  }
}

const wordsOf = (text) => text.toLowerCase().match(/[぀-ヿ㐀-鿿]|[[\p{L}\p{N}_]--[぀-ヿ㐀-鿿]]+/gv) ?? []
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** The mean F1 of `texts` and the share that is half lost, by bags of words without the targets of links. */
export function score(texts, pages) {
  const scores = texts.map((markdown, at) => {
    const [found, wanted] = [wordsOf(markdown.replace(/\]\([^)]*\)/g, ']')), wordsOf(pages[at].text)]
    const left = Map.groupBy(wanted, (word) => word)
    const shared = found.filter((word) => left.get(word)?.pop()).length
    return [(2 * shared) / (found.length + wanted.length), Number(shared < wanted.length / 2)]
  })
  return { f1: mean(scores.map(([f1]) => f1)), halfLost: mean(scores.map(([, lost]) => lost)) }
}
