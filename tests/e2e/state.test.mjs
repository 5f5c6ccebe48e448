import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, describe, it } from 'node:test'
import { root } from '../../scripts/shell.mjs'
import { startDsh } from '../support/dsh.mjs'
import { KEY, startEngines } from '../support/engines.mjs'
import { cli, installedHome, scratch } from '../support/home.mjs'
import { toolResultOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'

const engines = await startEngines()
after(() => engines.close())
const config = { ...engines.config, reader: { passages: false } }

async function webSearch(dsh) {
  dsh.model.play({ calls: [['web_search', { queries: ['tide tables'] }]] })
  const requests = await dsh.turn(await dsh.session(), 'go')
  return JSON.stringify(requests.at(-1).messages.findLast(({ role }) => role === 'tool'))
}

describe('a home that release 0.1.0 wrote', async () => {
  const home = installedHome()
  fs.cpSync(join(root, 'tests/fixtures/state-0.1.0'), home, { recursive: true })
  const dsh = await startDsh({ home, config: { ...config, plugins: { mcpEnabled: false } } })
  after(() => dsh.stop())
  const folder = join(home, 'sextant')
  const lock = join(folder, 'settings.json.lock')
  const lockAt = (time) => {
    fs.mkdirSync(lock)
    fs.utimesSync(lock, time / 1000, time / 1000)
  }

  it('opens whole: settings, modes, an open question and an approved package', async () => {
    const { settings, problems } = (await dsh.route('settings')).body
    assert.deepEqual(problems, [])
    const { search, modes, questions } = settings
    assert.deepEqual([search.bingOnly, search.maxResults, modes.default, questions.nativeCard], [true, 7, 'off', true])
    for (const mode of ['off', 'auto', 'always']) {
      const { body } = await dsh.route(`mode?sessionId=session-${mode}`)
      assert.deepEqual([body.mode, body.chosen], [mode, true])
    }
    const [batch] = (await dsh.route('questions')).body.batches
    assert.deepEqual([batch.state, batch.questions[0].question], ['open', 'Which database? 用哪个数据库？'])
    const [notes] = (await dsh.route('plugins')).body.packages
    assert.deepEqual([notes.name, notes.state, notes.skills.length], ['notes', 'approved', 2])
  })

  it('goes on answering while a save waits for a lock', async () => {
    // As if its owner were alive, until the test lets go.
    const renew = setInterval(() => fs.utimesSync(lock, new Date(), new Date()), 200)
    lockAt(Date.now())
    const saving = dsh.set({ 'search.maxResults': 8 })
    for (let turn = 0; turn < 5; turn++) assert.equal((await dsh.route('settings')).body.settings.search.maxResults, 7)
    clearInterval(renew)
    fs.rmdirSync(lock)
    await saving
    assert.equal((await dsh.route('settings')).body.settings.search.maxResults, 8)
  })

  it('reports and takes over a lock from the past or the future', async () => {
    for (const hours of [-1, 1]) {
      lockAt(Date.now() + hours * 3_600_000)
      assert.match((await cli(['doctor'], { home })).stdout, /settings\.json\.lock is a lock that a process left/)
      await dsh.set({ 'search.maxResults': 5 + hours })
      assert.ok(!fs.existsSync(lock))
    }
  })

  it('follows other processes again after its folder is deleted', async () => {
    fs.rmSync(folder, { recursive: true })
    for (const [enabled, status] of [
      ['false', 404],
      ['true', 200],
    ]) {
      await cli(['config', 'set', 'questions.enabled', enabled], { home })
      await until(async () => (await dsh.route('questions')).status === status)
    }
  })

  it('shares keys with the CLI', async () => {
    assert.equal((await cli(['keys', 'set', 'brave'], { home, input: `${KEY}\n` })).code, 0)
    const source = async () => (await dsh.route('state')).body.engines.find(({ id }) => id === 'brave').key.source
    await until(async () => (await source()) === 'configured')
    await cli(['keys', 'unset', 'brave'], { home })
    await until(async () => (await source()) === 'missing')
  })
})

it('sends nothing while settings.json cannot be read, and says where, until a reset', async (t) => {
  const home = installedHome()
  const [file, broken] = [join(home, 'sextant/settings.json'), '{\n  "modes": { "default" "off" }\n}\n']
  fs.mkdirSync(join(home, 'sextant'), { recursive: true })
  fs.writeFileSync(file, broken)
  engines.reset()
  const dsh = await startDsh({ home, config })
  t.after(() => dsh.stop())
  const where = /settings\.json cannot be read: .* line 2/

  assert.match(await webSearch(dsh), where)
  dsh.model.play({ calls: [['web_fetch', { url: `${dsh.model.url}/page` }]] })
  assert.match(toolResultOf((await dsh.turn(await dsh.session(), 'go')).at(-1)), where)
  assert.match((await dsh.route('search', { query: 'tides' })).body.error.message, where)
  assert.match((await cli(['search', 'tides'], { home })).stderr, where)
  assert.match((await cli(['config', 'set', 'search.maxResults', '3'], { home })).stderr, where)
  await assert.rejects(dsh.set({ 'search.maxResults': 3 }), where)
  assert.deepEqual([engines.asked(), dsh.model.others, fs.readFileSync(file, 'utf8')], [[], [], broken])

  assert.equal(fs.readFileSync((await dsh.route('settings.reset', {})).body, 'utf8'), broken)
  assert.match(await webSearch(dsh), /tide tables/i)
})

it('refuses an endless input without waiting for its end', { skip: process.platform === 'win32' }, async () => {
  const { stdout, stderr } = await cli(['parse', '--engine', 'bing', '/dev/zero'], { home: scratch() })
  assert.match(stdout + stderr, /5 MB/)
})
