// Who serves web_search and web_fetch, and what stays in the profile.

import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { startEngines } from '../support/engines.mjs'
import { installedHome, scratch } from '../support/home.mjs'
import { listen, until } from '../support/net.mjs'
import { readPatch } from '../support/packages.mjs'
import { startProbedDsh } from '../support/probe.mjs'
import { applied, profilePatch } from '../support/profile-patch.mjs'

const engines = await startEngines()
const site = await listen((_, res) => res.writeHead(200, { 'content-type': 'text/plain' }).end('High water at six.'))
const config = { ...engines.config, reader: { allowHosts: ['127.0.0.1'] } }
after(() => {
  engines.close()
  site.close()
})

const [OFFICIAL, PAID] = ['deepseek-official', 'deepseek-search-api']

/** A row for another plugin with both tools. A `greedy` one selects itself as it loads, as plugins for DSH 0.1 do. */
function rival({ greedy = false } = {}) {
  const file = join(scratch(), 'rival.mjs')
  writeFileSync(
    file,
    `export const inject = ['web']
    export async function apply(ctx) {
      const provider = { id: 'rival', available: () => true }
      ctx.web.registerSearchProvider({ ...provider, search: async () => ({ sources: [] }) })
      ctx.web.registerFetchProvider({ ...provider, fetch: async () => ({}) })
      await new Promise((resolve) => setTimeout(resolve, 100))
      if (${greedy}) ctx.web.searchProviderId = 'rival'
    }`,
  )
  return { insert: [{ id: 'rival', name: pathToFileURL(file).href }] }
}

/** Runs inside DSH: makes one call of each tool, and tells whose provider it reached. */
async function whoAnswers({ web }) {
  const reached = async (tool) => {
    const providers = [...web[`${tool}Providers`].values()]
    const real = providers.map((provider) => provider[tool])
    for (const provider of providers) provider[tool] = () => Promise.reject(provider.id)
    const id = await web[tool]({}).catch((reason) => reason.code ?? reason)
    for (const [at, provider] of providers.entries()) provider[tool] = real[at]
    return id
  }
  return `${await reached('search')} ${await reached('fetch')}`
}

async function running(options, work) {
  const dsh = await startProbedDsh({ config, ...options })
  const who = () => dsh.inside(whoAnswers)
  const turn = async (enabled, tool) => assert.equal((await dsh.route('takeover', { enabled, tool })).status, 200)
  /** What DSH's provider menu sends. */
  const pick = (key, value) =>
    dsh.rpc('settings.mutate', { args: { ns: 'web', ops: [{ op: value ? 'set' : 'unset', path: [key], value }] } })
  const saved = () => readPatch(profilePatch(dsh.home)).find(({ id }) => id === 'web')?.config
  await work({ dsh, who, turn, pick, saved }).finally(() => dsh.stop())
  return dsh.home
}

test('each tool follows its own switches, and the profile is never written', async () => {
  await running({}, async ({ dsh, who, turn }) => {
    const before = readFileSync(profilePatch(dsh.home), 'utf8')
    assert.equal(await who(), 'sextant sextant')
    const page = await dsh.inside((ctx, _, url) => ctx.web.fetch({ url }), site.url)
    assert.match(page.body.content, /High water at six/)
    const notAllowed = site.url.replace('127.0.0.1', 'localhost')
    const refusal = await dsh.inside((ctx, _, url) => ctx.web.fetch({ url }).catch(String), notAllowed)
    assert.match(refusal, /resolves to a non-public IP address/, "DSH's own provider judges a private address")
    await turn(false)
    assert.equal(await who(), `${OFFICIAL} sextant`)
    await turn(false, 'fetch')
    assert.equal(await who(), `${OFFICIAL} http`)
    const { serving, fetching } = (await dsh.route('state')).body
    assert.deepEqual([serving, fetching], [OFFICIAL, 'http'])
    await turn(true)
    await turn(true, 'fetch')
    await dsh.set({ 'search.enabled': false, 'reader.enabled': false })
    assert.equal(await who(), `${OFFICIAL} http`)
    await dsh.set({ 'search.enabled': true, 'reader.enabled': true })
    assert.equal(await who(), 'sextant sextant')
    assert.equal(readFileSync(profilePatch(dsh.home), 'utf8'), before)
  })
})

test("the user's providers stay until Sextant is switched on, and return when it is off or disabled", async () => {
  const own = { searchProvider: OFFICIAL, fetchProvider: 'rival' }
  const patch = [rival(), { id: 'web', config: own }]
  const home = await running({ patch }, async ({ who, turn }) => {
    assert.equal(await who(), `${OFFICIAL} rival`)
    await turn(true)
    await turn(true, 'fetch')
    assert.equal(await who(), 'sextant sextant')
  })
  await running({ home, patch }, async ({ dsh, who, turn, saved }) => {
    assert.equal(await who(), 'sextant sextant')
    await turn(false, 'fetch')
    assert.equal(await who(), 'sextant rival')
    const rows = readPatch(profilePatch(home))
    dsh.writePatch(undefined, [...rows, { id: 'sextant', disabled: true }])
    await applied(home, async () => (await who()) === `${OFFICIAL} rival`)
    dsh.writePatch(undefined, rows)
    await applied(home, async () => (await who()) === 'sextant rival')
    assert.deepEqual(saved(), own)
  })
})

test("a plugin installed before Sextant waits behind it, one installed after serves, and a home patch's line is reported", async () => {
  const home = installedHome()
  const profile = join(home, 'profiles/web')
  const write = (path, content) => writeFileSync(join(profile, path), JSON.stringify(content))
  mkdirSync(join(profile, 'node_modules/rival'))
  write('node_modules/rival/package.json', { name: 'rival', version: '1.0.0', dsh: { bundle: { patch: 'patch.yml' } } })
  write('node_modules/rival/patch.yml', [
    rival(),
    { id: 'web', config: { searchProvider: 'rival', fetchProvider: 'rival' } },
  ])
  const manifest = JSON.parse(readFileSync(join(profile, 'package.json'), 'utf8'))
  const shipped = manifest.dsh.profile.bundles.slice(0, -1)
  const install = (...names) =>
    write('package.json', { ...manifest, dsh: { profile: { bundles: [...shipped, ...names] } } })

  install('dsh-sextant', 'rival')
  await running({ home }, async ({ who, turn }) => {
    assert.equal(await who(), 'rival rival')
    install('rival', 'dsh-sextant')
    await applied(home, async () => (await who()) === 'sextant sextant')
    await turn(false)
    assert.equal(await who(), 'rival sextant')
  })
  write('../../cordis.patch.yml', [{ id: 'web', config: { searchProvider: 'sextant' } }])
  await running({ home, env: { DSH_WEB_FETCH_PROVIDER: 'http' } }, async ({ dsh, who }) => {
    assert.equal(await who(), 'rival http')
    await until(async () => /Delete that line/.test(JSON.stringify((await dsh.route('probe')).body.findings)))
  })
})

test('later: "Automatic" comes back, the menu has the last word, and it never saves our name', async () => {
  await running({ host: 'later', patch: [rival()] }, async ({ dsh, who, turn, pick, saved }) => {
    await turn(false)
    assert.deepEqual([await who(), saved()], [`${OFFICIAL} sextant`, undefined])
    assert.equal((await dsh.route('state')).body.serving, null)
    await pick('searchProvider', 'sextant')
    assert.deepEqual([await who(), saved()], ['sextant sextant', undefined])
    await pick('searchProvider', PAID)
    assert.equal(await who(), `${PAID} sextant`)
    await pick('fetchProvider', 'rival')
    assert.equal(await who(), `${PAID} rival`)
    await pick('searchProvider', 'sextant')
    await pick('fetchProvider', 'sextant')
    assert.deepEqual([await who(), saved()], ['sextant sextant', { searchProvider: PAID, fetchProvider: 'rival' }])
    await pick('searchProvider', 'rival')
    await pick('searchProvider', PAID)
    assert.equal(await who(), `${PAID} sextant`)
    await pick('searchProvider', undefined)
    assert.equal(await who(), 'sextant sextant')
  })
})

test('what Sextant 0.1 left in the profile is taken out: the paid provider, and its own name', async () => {
  const home = installedHome()
  mkdirSync(join(home, 'sextant'))
  const write = (file, state) => writeFileSync(join(home, 'sextant', file), JSON.stringify({ version: 1, ...state }))
  write('takeover.json', { previous: null, claim: { over: PAID } })
  write('settings.json', { search: { takeover: false } })
  const patch = [{ id: 'web', config: { searchProvider: PAID, fetchProvider: 'sextant' } }]
  await running({ home, patch }, async ({ who, saved }) => {
    await until(async () => saved() === undefined && (await who()) === `${OFFICIAL} sextant`)
  })
})

test('0.1: a plugin that selects itself as it loads waits behind us; told to later, it serves', async () => {
  await running({ host: '0.1', patch: [rival({ greedy: true })] }, async ({ dsh, who, turn }) => {
    assert.equal(await who(), 'sextant rival')
    await turn(false)
    assert.equal(await who(), 'rival rival')
    await turn(true)
    await dsh.inside(({ web }, _, id) => Object.assign(web, { searchProviderId: id }) && null, OFFICIAL)
    assert.equal(await who(), `${OFFICIAL} rival`)
    await turn(true)
    assert.equal(await who(), 'sextant rival')
    const rows = readPatch(profilePatch(dsh.home))
    dsh.writePatch(undefined, [...rows, { id: 'web', config: { searchProvider: 'rival' } }])
    await applied(dsh.home, async () => (await dsh.route('state')).body.serving === 'rival')
  })
})

test('a change of who serves is announced, and a takeover that DSH ignores is reported', async () => {
  await running({ patch: [rival()] }, async ({ dsh, turn }) => {
    await dsh.inside((ctx) => {
      globalThis.announced = 0
      ctx.on('web/providers-changed', () => globalThis.announced++)
    })
    await turn(false)
    await turn(true)
    await dsh.set({ 'search.maxResults': 5 })
    assert.equal(await dsh.inside(() => globalThis.announced), 2)
    assert.deepEqual((await dsh.route('state')).body.takeoverFailures, [])

    // As if DSH now kept its choice where we do not look.
    await dsh.inside((ctx) => {
      const web = ctx.web[Symbol.for('cordis.original')]
      web.config = { ...web.config, searchProvider: { get: () => 'rival' } }
    })
    const { state, findings } = (await dsh.route('probe')).body
    assert.deepEqual([state.serving, state.fetching], [null, 'sextant'])
    assert.match(findings.find(({ level }) => level === 'error').message, /could not take over web_search/)
    dsh.model.play({ calls: [['web_search', { queries: ['401 ghp_0123456789abcdefghij'] }]] })
    assert.match(JSON.stringify((await dsh.turn(await dsh.session(), 'go')).at(-1)), /looks like a key/)
  })
})
