// Who serves web_search on the stand-in for DSH 0.2, and what stays in the profile.

import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { startEngines } from '../support/engines.mjs'
import { dshCommand, installedHome } from '../support/home.mjs'
import { textOf } from '../support/model.mjs'
import { readPatch } from '../support/packages.mjs'
import { applied, profilePatch } from '../support/profile-patch.mjs'
import { FORMS, startStandIn } from '../support/standin/index.mjs'

const engines = await startEngines()
const { config } = engines
after(() => engines.close())

const OWN = { early: 'deepseek-official', late: 'deepseek-search-api' }
/** How each provider's reply is known. DSH's older one meets a server that is down. */
const REPLIES = { sextant: /site1\.example/, [OWN.late]: /search-api\.example/, [OWN.early]: /DeepSeek.*503/ }

async function running(form, options, work) {
  const dsh = await startStandIn(form, options)
  const turn = async (enabled) => (await dsh.route('takeover', { enabled })).body.serving
  /** Who answers the model, whatever the plugin believes. */
  async function server() {
    dsh.model.play({ calls: [['web_search', { queries: ['tides'] }]] })
    const reply = textOf((await dsh.turn(await dsh.session(), 'go on')).at(-1).messages.at(-1))
    return Object.keys(REPLIES).find((id) => REPLIES[id].test(reply)) ?? reply
  }
  await work({ dsh, turn, server }).finally(() => dsh.stop())
  return dsh.home
}

const savedIn = (home) => readPatch(profilePatch(home)).find(({ id }) => id === 'web')?.config

function assertUninstallsCleanly(home) {
  dshCommand(home, ['plugin', '--profile', 'web', 'remove', 'dsh-sextant'])
  assert.match(dshCommand(home, ['--profile', 'web', '--dump-config']), /searchProvider: deepseek-/)
}

for (const form of FORMS) {
  test(`${form}: Default search goes off and on across restarts, and an uninstall leaves DSH its own`, async () => {
    const home = await running(form, { config }, async ({ turn, server }) => {
      assert.equal(await server(), 'sextant')
      assert.equal(await turn(false), OWN[form])
      assert.equal(await server(), OWN[form])
    })
    assert.equal(savedIn(home)?.searchProvider, form === 'late' ? OWN.late : undefined)
    await running(form, { home }, async ({ turn, server }) => {
      assert.equal(await server(), OWN[form])
      assert.equal(await turn(true), 'sextant')
      assert.equal(await server(), 'sextant')
    })
    assert.equal(savedIn(home), undefined)
    assertUninstallsCleanly(home)
  })

  test(`${form}: search goes on while our row is disabled, and comes back with it`, async () => {
    await running(form, { config }, async ({ dsh, server }) => {
      const isUp = async () => (await dsh.fetch('settings')).ok
      for (let round = 0; round < 2; round++) {
        dsh.writePatch(config, [{ id: 'sextant', disabled: true }])
        await applied(dsh.home, async () => !(await isUp()))
        assert.equal(await server(), OWN[form])
        dsh.writePatch(config, [{ id: 'sextant', disabled: false }])
        await applied(dsh.home, isUp)
        assert.equal(await server(), 'sextant')
      }
      assert.equal(savedIn(dsh.home), undefined)
    })
  })
}

test("late: our name is never saved beside the user's own choices, and DSH's menu has the last word", async () => {
  const own = { searchProvider: OWN.early, fetchProvider: 'other' }
  const home = await running('late', { config, patch: [{ id: 'web', config: own }] }, async ({ turn, server }) => {
    assert.equal(await server(), OWN.early)
    assert.equal(await turn(true), 'sextant')
  })
  assert.deepEqual(savedIn(home), own)
  await running('late', { home }, async ({ dsh, server }) => {
    assert.equal(await server(), 'sextant')
    dsh.writePatch(config, [{ id: 'web', config: { ...own, searchProvider: OWN.late } }])
    await applied(dsh.home, async () => (await dsh.route('state')).body.serving === OWN.late)
    assert.equal(await server(), OWN.late)
  })
  assertUninstallsCleanly(home)
})

test('late: the switch works where DSH refuses to save it, and says so', async () => {
  const home = installedHome()
  writeFileSync(join(home, 'cordis.patch.yml'), JSON.stringify([{ id: 'web', config: { searchProvider: 'sextant' } }]))
  await running('late', { home, config }, async ({ dsh, turn, server }) => {
    assert.equal(await turn(false), OWN.late)
    assert.equal(await server(), OWN.late)
    assert.match(JSON.stringify((await dsh.route('probe')).body), /menu may not say so: a home patch/)
    assert.equal(await turn(true), 'sextant')
  })
})
