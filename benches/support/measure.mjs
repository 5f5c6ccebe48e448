/** What the benchmarks share. */

import { readFileSync } from 'node:fs'
import { bindings } from '../../build/bindings.js'

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/**
 * The median milliseconds of each function, warmed up and then run in turns so that they share any noise.
 * @param {(() => unknown)[]} works
 */
export function race(works, rounds = 40) {
  const times = works.map(() => [])
  for (let round = -rounds; round < rounds; round++) {
    works.forEach((work, at) => {
      const began = performance.now()
      work()
      if (round >= 0) times[at].push(performance.now() - began)
    })
  }
  return times.map(median)
}

/**
 * The median milliseconds of `work`, which may be async.
 * @param {number} runs
 * @param {(run: number) => unknown} work
 */
export async function timeOf(runs, work) {
  const times = []
  for (let run = 0; run < runs; run++) {
    const began = performance.now()
    await work(run)
    times.push(performance.now() - began)
  }
  return median(times)
}

/**
 * Prints a Markdown table.
 * @param {string} title
 * @param {string[]} head
 * @param {(string | number)[][]} rows
 */
export function table(title, head, rows) {
  const cell = (value) => (typeof value === 'number' ? String(Number(value.toPrecision(3))) : value)
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`)
  console.log(`\n### ${title}\n\n${lines.join('\n')}`)
}

/** The built core, on a disk that is always empty and takes no time. */
export function loadCore() {
  const wasm = bindings()
  wasm.initSync({ module: readFileSync(new URL('../../pkg/core.wasm', import.meta.url)) })
  const nothing = () => {}
  const read = () => {
    throw Object.assign(new Error('no such file'), { code: 'ENOENT' })
  }
  return new wasm.Core({}, { read, write: nothing, stat: nothing, lock: nothing, unlock: nothing })
}
