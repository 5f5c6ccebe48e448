/** A home as release 0.2.1 wrote it, with a package whose hook and `!` line that release did not run. */

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { root } from '../../scripts/shell.mjs'
import { startDsh } from '../support/dsh.mjs'
import { cli, installedHome } from '../support/home.mjs'
import { textOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'

const SESSIONS = {
  off: 'session-8a86f00e-ab0d-43db-bed9-87c6480e6fe8',
  always: 'session-b11d106a-9983-4b13-aad2-5b491cb1b31f',
}

let dsh
before(async () => {
  const home = installedHome()
  fs.cpSync(join(root, 'tests/fixtures/state-0.2.1'), home, { recursive: true })
  fs.chmodSync(join(home, '.credentials.yaml'), 0o600)
  dsh = await startDsh({ home })
})
after(() => dsh.stop())

const seenAfter = async (text) => (await dsh.turn(await dsh.session(), text))[0].messages.map(textOf).join('\n')

test('settings, modes and an open question are as they were, and the browser stays closed', async () => {
  const { settings, problems } = (await dsh.route('settings')).body
  const { search, network, reader } = settings
  assert.deepEqual(problems, [])
  assert.deepEqual([search.blockedSites, network.proxy, reader.passages], [['farm.example'], 'off', false])
  assert.equal(reader.render, false)
  for (const [mode, id] of Object.entries(SESSIONS))
    assert.equal((await dsh.route(`mode?sessionId=${id}`)).body.mode, mode)
  const [batch] = (await dsh.route('questions')).body.batches
  assert.deepEqual([batch.state, batch.questions[0].question], ['open', 'Which database should I use?'])
})

test('the package keeps its approval, its switch and its key; its hook and `!` line wait for a yes', async () => {
  const before = await seenAfter('/file-bug')
  assert.match(before, /Sorts bugs/)
  assert.doesNotMatch(before, /Closes bugs|hook-ran|about inline-ran/)
  await cli(['doctor', '--fix'], { home: dsh.home })
  assert.match(fs.readFileSync(join(dsh.home, '.credentials.yaml'), 'utf8'), /sample-token/)

  assert.equal((await cli(['plugins', 'approve', 'tracker'], { home: dsh.home })).code, 0)
  await until(async () => /hook-ran/.test(await seenAfter('Hello')))
  assert.match(await seenAfter('/file-bug'), /about inline-ran/)
})
