import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { startDsh } from '../support/dsh.mjs'
import { dshCommand, installedHome, scratch } from '../support/home.mjs'
import { until } from '../support/net.mjs'
import { startProbedDsh } from '../support/probe.mjs'

/** A row for another search plugin; a `greedy` one selects itself shortly after it loads. */
function rival(greedy) {
  const file = join(scratch(), 'rival.mjs')
  writeFileSync(
    file,
    `export const inject = ['web']
    export async function apply(ctx) {
      ctx.web.registerSearchProvider({ id: 'rival', available: () => true, search: async () => ({ sources: [] }) })
      await new Promise((resolve) => setTimeout(resolve, 100))
      if (${greedy}) ctx.web.searchProviderId = 'rival'
    }`,
  )
  return { insert: [{ id: 'rival', name: pathToFileURL(file).href }] }
}

async function running(options, work) {
  const dsh = await startDsh(options)
  const serving = async () => (await dsh.route('state')).body.serving
  const turn = async (enabled) => (await dsh.route('takeover', { enabled })).body.serving
  await work({ dsh, serving, turn }).finally(() => dsh.stop())
  return dsh.home
}

test('Default search hands web_search to DSH and back, at once and after a restart', async () => {
  const home = await running({}, async ({ serving, turn }) => {
    assert.equal(await serving(), 'sextant')
    assert.equal(await turn(false), 'deepseek-official')
  })
  await running({ home }, async ({ dsh, serving, turn }) => {
    assert.equal(await serving(), 'deepseek-official')
    assert.equal(await turn(true), 'sextant')
    await dsh.set({ 'search.enabled': false })
    assert.equal(await serving(), 'deepseek-official')
  })
})

test('a plugin that took the place at start-up gives it back, and gets it when we are switched off', async () => {
  await running({ patch: [rival(true)] }, async ({ serving, turn }) => {
    await until(async () => (await serving()) === 'sextant')
    assert.equal(await turn(false), 'rival')
  })
})

test('a provider that the user chose stays, until the user switches Sextant on', async () => {
  const patch = [rival(false), { id: 'web', config: { searchProvider: 'rival' } }]
  const home = await running({ patch }, async ({ serving, turn }) => {
    assert.equal(await serving(), 'rival')
    assert.equal(await turn(true), 'sextant')
  })
  await running({ home }, async ({ serving, turn }) => {
    assert.equal(await serving(), 'sextant')
    assert.equal(await turn(false), 'rival')
  })
})

test('DSH serves its own search when only our row is disabled at start-up', async (t) => {
  const dsh = await startProbedDsh({ patch: [{ id: 'sextant', disabled: true }] })
  t.after(() => dsh.stop())
  await until(() => dsh.inside((ctx) => ctx.web.searchProviderId === 'deepseek-official'))
})

test('removing the bundle leaves DSH as it was', () => {
  const dump = (home) => dshCommand(home, ['--profile', 'web', '--dump-config'])
  const home = installedHome()
  assert.match(dump(home), /searchProvider: sextant\s+fetchProvider: http/)
  dshCommand(home, ['plugin', '--profile', 'web', 'remove', 'dsh-sextant'])
  assert.equal(dump(home), dump(scratch()))
})
