/** The Bing pages to time: real ones from `../shared/serp` when that is there, else generated ones. */

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { outside } from '../../tests/support/home.mjs'
import { bingPage, sampleRows } from '../../tests/support/pages.mjs'

export function bingPages() {
  const folder = outside('serp/bing')
  if (!folder) {
    console.log('../shared/serp is absent, so a generated page stands in for the real ones.')
    const [query, results] = ['harbour tides', sampleRows('harbour tides')]
    return [{ name: 'generated', bytes: Buffer.from(bingPage(results)), query, outcome: 'results', results }]
  }
  return readdirSync(folder)
    .filter((name) => name.endsWith('.html'))
    .map((name) => ({
      name: name.replace('.html', ''),
      bytes: readFileSync(join(folder, name)),
      ...JSON.parse(readFileSync(join(folder, name.replace('.html', '.expected.json')), 'utf8')),
    }))
}
