/** Many searches and many reloads in one real DSH, against loopback engines that misbehave. */

import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { after, before, test } from 'node:test'
import { promisify } from 'node:util'
import { startEngines } from '../support/engines.mjs'
import { flood, hastyConfig, misbehave } from '../support/flood.mjs'
import { scratch } from '../support/home.mjs'
import { systemOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { startProbedDsh } from '../support/probe.mjs'

const MB = 1 << 20
const temp = scratch()
let dsh, engines, config

before(async () => {
  engines = await startEngines()
  config = hastyConfig(engines)
  dsh = await startProbedDsh({ config, env: { TMPDIR: temp } })
})
after(async () => {
  await dsh.stop()
  engines.close()
})

async function assertNothingLeft(idle) {
  const connections = ({ server }) => promisify(server.getConnections.bind(server))()
  await until(
    async () => (await Promise.all(engines.servers.map(connections))).every((count) => count === 0),
    'sockets to close',
  )
  await until(() => !readdirSync(temp).some((name) => name.startsWith('sextant')), 'browser profiles to go')
  const vitals = await dsh.vitals()
  assert.deepEqual(vitals.faults, [])
  for (const kind of ['timers', 'children', 'exitHooks'])
    assert.ok(vitals[kind] <= idle[kind], `${kind}: ${vitals[kind]}`)
  return vitals
}

test('1,500 searches all settle, none wrongly, and leave nothing behind', async () => {
  const idle = await dsh.vitals()
  misbehave(engines)
  const warmUp = (await flood(dsh, 0, 500)).ends
  const warm = await dsh.vitals()
  const { ends } = await flood(dsh, 500, 1000)
  for (const tally of [warmUp, ends]) {
    assert.deepEqual(
      Object.keys(tally).filter((end) => !['right', 'WEB_ABORTED', 'WEB_PROVIDER_ERROR'].includes(end)),
      [],
    )
  }
  assert.ok(ends.right > 900, JSON.stringify(ends))
  const { heap, wasm } = await assertNothingLeft(idle)
  assert.ok(heap < warm.heap + 6 * MB, `the heap grew from ${warm.heap} to ${heap}`)
  assert.ok(wasm < 64 * MB, `wasm memory is ${wasm}`)
})

test('memory stays bounded while every engine sends an endless body', async () => {
  engines.set('*', 'endless')
  assert.equal((await flood(dsh, 20_001, 20)).ends.WEB_PROVIDER_ERROR, 20)
  assert.ok((await dsh.vitals()).wasm < 64 * MB)
})

test('20 reloads, some in mid-search, leak nothing and never leave search without a provider', async () => {
  engines.reset()
  engines.set('*', ({ query }) => (query?.startsWith('slow') ? 'hang' : 'ok'))
  const idle = await dsh.vitals()
  const ends = await dsh.inside(async (ctx, _, config) => {
    const entry = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'sextant')
    const ends = new Set()
    const look = async (expected) => {
      let serving
      for (const deadline = Date.now() + 10_000; Date.now() < deadline; await settle()) {
        serving = ctx.web.config.searchProvider.get()
        if (!ctx.web.searchProviders.has(serving)) ends.add(`nobody serves as ${serving}`)
        if ((serving === 'sextant') === expected) return ends.add('served')
      }
      ends.add(`served by ${serving}`)
    }
    const settle = () => new Promise((resolve) => setTimeout(resolve, 15))
    for (let round = 0; round < 20; round++) {
      const search = ctx.web.search({ query: `slow ${round}` }).then(
        () => 'answered',
        (error) => error.code,
      )
      await settle()
      if (round % 2) {
        await entry.update({ disabled: true })
        await settle()
        await look(false)
        await entry.update({ disabled: false })
      } else {
        await entry.update({
          config: { ...config, search: { ...config.search, maxResults: 1 + (round % 40), timeouts: {} } },
        })
      }
      ends.add(await search)
      await settle()
      await look(true)
    }
    return [...ends]
  }, config)
  assert.deepEqual(ends.sort(), ['WEB_ABORTED', 'served'])
  assert.equal((await dsh.route('search', { query: 'harbour tides' })).body.engine, 'bing')
  const [request] = await dsh.turn(await dsh.session(), 'Hello')
  assert.equal(request.tools.filter((tool) => tool.function.name === 'ask_interactive_question').length, 1)
  assert.equal(JSON.stringify(systemOf(request)).split('before:').length, 2, 'the operators are taught once')
  const { heap, instances } = await assertNothingLeft({ ...idle, timers: idle.timers + 2 })
  assert.ok(
    instances <= 3 && heap < idle.heap + 12 * MB,
    `${instances} instances; the heap went from ${idle.heap} to ${heap}`,
  )
  assert.doesNotMatch(dsh.log(), /already registered|duplicate/i)
})
