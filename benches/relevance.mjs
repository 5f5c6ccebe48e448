/** What judging adds to reading a result page. */

import { bingFeed, sampleRows } from '../tests/support/pages.mjs'
import { loadCore, race, table } from './support/measure.mjs'

const QUERIES = [
  'rust borrow checker',
  '请问如何在电脑上安装打印机驱动',
  "TypeError: Cannot read properties of undefined (reading 'map') in a React 19 server component after upgrading Next.js",
]
const core = loadCore()
const rows = QUERIES.map((query) => {
  const feed = Buffer.from(bingFeed(sampleRows(query)))
  const [judged, read] = race([query, ''].map((words) => () => core.parse('bing-rss', words, feed, Date.now())))
  return [query.slice(0, 40), read, judged, judged / read]
})
table('Judging ten rows (ms)', ['Query', 'Read', 'Read and judged', 'Ratio'], rows)
