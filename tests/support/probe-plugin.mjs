/** Loaded into DSH's process, both before it starts and as a plugin, so that tests can look inside it. */

import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

globalThis.sextantProbe ??= install()
const probe = globalThis.sextantProbe

function install() {
  const probe = { memories: [], faults: [], fetches: 0, spawned: 0 }
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args)
      if (instance.exports.core_feed) probe.memories.push(new WeakRef(instance.exports.memory))
      return instance
    },
  })
  const { fetch } = globalThis
  globalThis.fetch = (...args) => {
    probe.fetches++
    return fetch(...args)
  }
  for (const event of ['unhandledRejection', 'warning']) {
    process.on(
      event,
      (error) => error.name === 'ExperimentalWarning' || probe.faults.push(String(error.stack ?? error)),
    )
  }
  return probe
}

export const inject = ['web']

export function apply(ctx) {
  const server = createServer(async (req, res) => {
    const { source, input } = await json(req)
    const run = async () => ({ value: await new Function(`return ${source}`)()(ctx, probe, input) })
    res.setHeader('connection', 'close').end(JSON.stringify(await run().catch((error) => ({ error: error.stack }))))
  })
  server.listen(0, '127.0.0.1', () => console.log(`probe: http://127.0.0.1:${server.address().port}`))
  ctx.effect(() => () => server.close())
}
