import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { startDsh } from './dsh.mjs'
import { until } from './net.mjs'

const plugin = new URL('probe-plugin.mjs', import.meta.url).href
const probeRow = { insert: [{ id: 'probe', name: plugin }] }

/** A real DSH with `dsh.inside((ctx, probe, input) => …, input)`, which runs a function in its process. */
export async function startProbedDsh({ patch = [], env, ...options } = {}) {
  const dsh = await startDsh({
    ...options,
    patch: [probeRow, ...patch],
    env: { ...env, NODE_OPTIONS: `--import=${plugin} ${env?.NODE_OPTIONS ?? ''}` },
  })
  const url = await until(() => /probe: (\S+)/.exec(dsh.log())?.[1])
  dsh.inside = async (work, input) => {
    const response = await new Promise((resolve, reject) => {
      request(url, { method: 'POST' }, resolve)
        .on('error', reject)
        .end(JSON.stringify({ source: String(work), input }))
    })
    const { value, error } = await json(response)
    if (error) throw new Error(error)
    return value
  }
  /** Memory after a full collection, and what keeps the event loop alive. */
  dsh.vitals = () =>
    dsh.inside(async (_, probe) => {
      process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
      for (let round = 0; round < 3; round++) {
        await new Promise((resolve) => setTimeout(resolve, 30))
        process.getBuiltinModule('vm').runInNewContext('gc')()
      }
      const live = probe.memories.flatMap((memory) => memory.deref() ?? [])
      const count = (kind) => process.getActiveResourcesInfo().filter((name) => name === kind).length
      return {
        heap: process.memoryUsage().heapUsed,
        wasm: live.at(-1)?.buffer.byteLength,
        instances: live.length,
        timers: count('Timeout'),
        children: count('ProcessWrap'),
        exitHooks: process.listenerCount('exit'),
        faults: probe.faults,
      }
    })
  return dsh
}
