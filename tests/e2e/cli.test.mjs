import assert from 'node:assert/strict'
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, beforeEach, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { cli, scratch } from '../support/home.mjs'
import { isRunning, listen, until } from '../support/net.mjs'
import { bingCaptcha, bingPage, decoyRows, sampleRows } from '../support/pages.mjs'

const posix = { skip: process.platform === 'win32' && 'needs POSIX file modes and signals' }
let engines, home
const run = (args, options) => cli(args, { home, ...options })
const write = (name, text) => {
  writeFileSync(join(home, name), text)
  return join(home, name)
}

before(async () => {
  engines = await startEngines()
})
after(() => engines.close())
beforeEach(() => {
  engines.reset()
  home = scratch()
  mkdirSync(join(home, 'profiles/web'), { recursive: true })
  write(
    'profiles/web/cordis.patch.yml',
    `\uFEFF- id: sextant\r\n  config: ${JSON.stringify({ ...engines.config, reader: { passages: false } })}\r\n`,
  )
})

test("search follows the profile's row config and shows each attempt", async () => {
  engines.set('bing', 429)
  const { code, stdout } = await run(['search', 'harbour', 'tides', '-site:site1.example'])
  assert.equal(code, 0)
  assert.match(stdout, /bing .*rateLimited.*\n.*keenable .*results: 9 rows.*\n\n1\. harbour tides: the reference/)
})

test('search exits with 1 when it is refused or every engine fails, and with 2 when mistyped', async () => {
  engines.set('*', 500)
  assert.equal((await run(['search', 'harbour', '--engine', 'bing'])).code, 1)
  assert.match((await run(['search', 'x after:2026-13'])).stderr, /after:2026-13/)
  assert.match((await run(['search', 'x', '--engine', 'altavista'])).stderr, /no engine `altavista`/)
  assert.match((await run(['search', 'x', '--engine', 'brave'])).stderr, /BRAVE_API_KEY/)
  assert.equal((await run(['search', '--engin', 'bing', 'x'])).code, 2)
})

test('parse reports any outcome and exits with 0', async () => {
  const pages = {
    results: bingPage(sampleRows('harbour tides')),
    decoy: bingPage(decoyRows()),
    empty: bingPage([]),
    blocked: bingCaptcha(),
    unreadable: 'hello',
  }
  for (const [outcome, page] of Object.entries(pages)) {
    const { code, json } = await run([
      'parse',
      '--engine',
      'bing',
      '--query',
      'harbour tides',
      write('page.html', page),
      '--json',
    ])
    assert.deepEqual([code, json.outcome], [0, outcome])
  }
  assert.match(
    (await run(['parse', '--engine', 'bing', write('huge.html', Buffer.alloc(6 << 20))])).stderr,
    /over 5 MB/,
  )
})

test('config reads values as they are typed, and refuses bad ones by name', async () => {
  const set = async (key, value) => (await run(['config', 'set', key, value, '--json'])).json
  assert.deepEqual((await set('search.order', 'tavily, bing')).value, ['tavily', 'bing'])
  assert.equal((await set('search.engines.exa.enabled', 'Off')).value, false)
  assert.equal((await set('search.timeouts.html', '900')).value, 900)
  assert.match((await set('search.timeouts.html', '5')).error.message, /search.timeouts.html.*from 100/)
  assert.match((await set('search.ordre', 'bing')).error.message, /no setting `search.ordre`/)
  assert.equal((await run(['search', 'harbour', '--json'])).json.engine, 'tavily')
  assert.equal((await run(['config', 'unset', 'search.timeouts.html'])).stdout, '7000\n')
})

test('a value in a file may be in any letter case, or a number or switch in quotes', async () => {
  const config = '{ modes: { default: OFF }, search: { order: [Tavily], maxResults: "5", takeover: no } }'
  write('cordis.patch.yml', `- id: sextant\n  config: ${config}\n`)
  const { modes, search } = (await run(['config', 'get', '--json'])).json.value
  assert.deepEqual([modes.default, search.order, search.maxResults, search.takeover], ['off', ['tavily'], 5, false])
})

test('concurrent config writes lose nothing, and the file is private', async () => {
  const ids = ['bing', 'tavily', 'exa', 'so360']
  await Promise.all(ids.map((id) => run(['config', 'set', `search.engines.${id}.enabled`, 'false'])))
  const file = join(home, 'sextant/settings.json')
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(file, 'utf8')).search.engines).sort(), ids.sort())
  if (!posix.skip) assert.equal(statSync(file).mode & 0o077, 0)
})

test('a stored key is offered by doctor and used once its engine is switched on', async () => {
  for (const [file, text] of [
    ['.env', `\uFEFFBOCHA_API_KEY="${KEY}"\r\n`],
    ['.credentials.yaml', `version: 1\nrefs:\n  BOCHA_API_KEY: ${KEY}\n`],
  ]) {
    write(file, text)
    assert.match((await run(['doctor'])).stdout, /BOCHA_\w+ was found and is not used/)
    await run(['config', 'set', 'search.engines.bocha.enabled', 'true'])
    assert.equal((await run(['search', 'harbour', '--json'])).json.engine, 'bocha')
    await run(['config', 'unset', 'search.engines.bocha.enabled'])
    write(file, '')
  }
})

test('keys set reads standard input, moves on from a refused key, and keys unset removes the stored name', async () => {
  const set = await run(['keys', 'set', 'Bocha'], { input: `\uFEFFrefused-key\r\n${KEY}\r\n` })
  assert.equal(set.stdout, 'Saved. bocha: billed to the key in BOCHA_API_KEY\n')
  const { attempts } = (await run(['search', 'harbour', '--json'])).json
  assert.deepEqual(
    attempts.map(({ engine, outcome }) => `${engine} ${outcome}`),
    ['bocha badKey', 'bocha results'],
  )
  assert.equal((await run(['keys', 'set', 'bocha', KEY])).code, 2)

  write('.credentials.yaml', `version: 1\nrefs:\n  OTHER: kept\n  BOCHA_SEARCH_API_KEY: ${KEY}\n`)
  assert.equal((await run(['keys', 'unset', 'bocha', '--json'])).json.leftOut, 'noKey')
  assert.match(readFileSync(join(home, '.credentials.yaml'), 'utf8'), /OTHER: kept\s*$/)
})

test('engines gives each state and why; Bing only stops all but --engine, and outlasts a reset', async () => {
  await run(['config', 'set', 'search.bingOnly', 'on'])
  assert.match(
    (await run(['engines'])).stdout,
    /^bing +on .*\ntavily +off +Bing only is on.*may send them to Bing\.$/ms,
  )
  assert.equal((await run(['search', 'harbour', '--engine', 'tavily', '--json'])).json.engine, 'tavily')
  assert.match((await run(['engines', 'reset'])).stdout, /^tavily +off +Bing only is on/m)
  await run(['config', 'unset', 'search.bingOnly'])
  assert.match((await run(['engines'])).stdout, /^tavily +on .*^brave +off +it has no key/ms)
})

test('doctor --online bills only on request, and names a proxy that is down once', async () => {
  await run(['keys', 'set', 'serper'], { input: KEY })
  const env = { DSH_SEXTANT_CHROME: join(home, 'absent') }
  const { code, stdout } = await run(['doctor', '--online'], { env })
  assert.deepEqual([code, engines.asked().includes('serper')], [0, false])
  assert.ok(![KEY, home, '127.0.0.1'].some((secret) => stdout.includes(secret)), stdout)
  assert.match((await run(['doctor', '--online', '--billed'], { env })).stdout, /serper: 10 results .* with your key/)

  const proxy = await listen(() => {})
  proxy.close()
  // Loopback addresses never go through a proxy.
  const config = JSON.parse(JSON.stringify(engines.config).replaceAll('127.0.0.1', 'engine.test'))
  write('cordis.patch.yml', JSON.stringify([{ id: 'sextant', config: { ...config, network: { proxy: proxy.url } } }]))
  for (const command of [
    ['doctor', '--online'],
    ['search', 'harbour'],
  ]) {
    const down = await run(command, { env })
    assert.deepEqual([down.code, down.stdout.split(new URL(proxy.url).host).length], [1, 2], down.stdout)
  }
})

test('doctor names each problem with its fix', async () => {
  write('cordis.patch.yml', '- id: sextant\n  config: { search: { maxResults: 0, order: [tavily] } }\n')
  const env = { DSH_SEXTANT_CHROME: join(home, 'absent') }
  const { findings } = (await run(['doctor', '--json'], { env })).json
  const problems = findings.filter(({ level }) => level !== 'ok')
  assert.deepEqual(problems.map(({ area }) => area).sort(), ['browser', 'settings'])
  assert.ok(problems.every(({ fix }) => fix))
  assert.match(findings[0].message, /The chain is tavily → bing/, 'one bad value costs only itself')
})

test('a browser that hangs is ended with its children, and its profile is deleted', posix, async () => {
  const temp = scratch()
  const browser = write('browser', `#!/bin/sh\nsleep 600 &\necho $$ $! > "${home}/pids"\nwait\n`)
  chmodSync(browser, 0o755)
  await run(['config', 'set', 'search.timeouts.browser', '1000'])
  const { json } = await run(['search', 'a; $(b)', '--engine', 'browser', '--json'], {
    env: { DSH_SEXTANT_CHROME: browser, TMPDIR: temp },
  })
  assert.equal(json.attempts[0].outcome, 'timeout')
  assert.deepEqual(readdirSync(temp), [])
  const pids = readFileSync(join(home, 'pids'), 'utf8').trim().split(' ')
  await until(() => !pids.some(isRunning))
})
