/** Searches 50 at a time through a real DSH, while one request in ten goes wrong. The deadline is 3,000 ms. */

import { startEngines } from '../tests/support/engines.mjs'
import { flood, hastyConfig, misbehave } from '../tests/support/flood.mjs'
import { startProbedDsh } from '../tests/support/probe.mjs'
import { table } from './support/measure.mjs'

const engines = await startEngines()
const dsh = await startProbedDsh({ config: hastyConfig(engines) })
misbehave(engines)
const rows = []
for (const count of [1000, 10_000]) {
  const { ends, slowest } = await flood(dsh, count, count)
  const { heap, wasm } = await dsh.vitals()
  const tally = ['right', 'wrong', 'WEB_ABORTED', 'WEB_PROVIDER_ERROR'].map((end) => String(ends[end] ?? 0))
  rows.push([String(count), ...tally, slowest, heap / 2 ** 20, wasm / 2 ** 20])
}
table(
  'Under load',
  ['Searches', 'Right', 'Wrong', 'Aborted on purpose', 'Failed', 'Slowest (ms)', "DSH's heap (MB)", 'Wasm memory (MB)'],
  rows,
)
await dsh.stop()
engines.close()
