import assert from 'node:assert/strict'
import dns from 'node:dns'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, beforeEach, describe, it } from 'node:test'
import { Dispatchers } from '../../pkg/net.js'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { cli, installedHome, scratch } from '../support/home.mjs'
import { listen } from '../support/net.mjs'
import { startHttpProxy, startSocksProxy } from '../support/proxies.mjs'

const engines = await startEngines()
after(() => engines.close())
beforeEach(() => engines.reset())

/** Every engine under a name that only the proxies know. */
const config = {
  ...JSON.parse(JSON.stringify(engines.config).replaceAll('127.0.0.1', 'engine.test')),
  reader: { passages: false },
}

function homeWithEngines() {
  const home = scratch()
  fs.writeFileSync(join(home, 'cordis.patch.yml'), JSON.stringify([{ id: 'sextant', config }]))
  return home
}

const search = (home, env) => cli(['search', 'tide tables', '--json'], { home, env })
const withLogin = (url, login) => url.replace('//', `//${login}@`)

async function started(t, starting) {
  const proxy = await starting
  t.after(() => proxy.close())
  return proxy
}

describe('the CLI behind a proxy', () => {
  it('follows HTTPS_PROXY alone and the .env file, unless NO_PROXY or `off` says not to', async (t) => {
    const [proxy, home] = [await started(t, startHttpProxy()), homeWithEngines()]
    assert.equal((await search(home, { HTTPS_PROXY: proxy.url })).code, 0)
    fs.writeFileSync(join(home, '.env'), `\uFEFFhttps_proxy=${proxy.url}\r\n`)
    assert.equal((await search(home)).code, 0)

    proxy.hosts.length = 0
    assert.equal((await search(home, { NO_PROXY: '.test' })).code, 1)
    await cli(['config', 'set', 'network.proxy', 'off'], { home })
    assert.equal((await search(home)).code, 1)
    assert.deepEqual(proxy.hosts, [])
  })

  for (const [kind, start] of Object.entries({ HTTP: startHttpProxy, SOCKS5: startSocksProxy })) {
    it(`logs in to a ${kind} proxy, with the login stored as a key`, async (t) => {
      const [proxy, home] = [await started(t, start({ login: 'li:p@ss word' })), homeWithEngines()]
      const set = (login) => cli(['config', 'set', 'network.proxy', withLogin(proxy.url, login)], { home })
      assert.equal((await set('li:p%40ss%20word')).stdout.trim(), proxy.url)
      assert.doesNotMatch(fs.readFileSync(join(home, 'sextant/settings.json'), 'utf8'), /word/)
      assert.equal((await search(home)).code, 0)
      assert.equal(proxy.hosts[0], 'engine.test')

      await set('li:wrong')
      const { stdout } = await search(home)
      assert.match(stdout, /wants a valid login/)
      assert.doesNotMatch(stdout, /wrong/)
    })
  }

  it("does not take a proxy's 403 for a bad key", async (t) => {
    const proxy = Object.assign(await started(t, startHttpProxy()), { status: 403 })
    const env = { HTTPS_PROXY: proxy.url, BRAVE_API_KEY: 'sample' }
    const { json } = await cli(['search', 'tides', '--engine', 'brave', '--json'], { home: homeWithEngines(), env })
    assert.match(json.attempts[0].reason, /the proxy .* did not connect to this site \(HTTP 403\)/)
    assert.equal(json.attempts[0].outcome, 'proxy')
  })
})

for (const host of ['0.2', '0.1']) {
  it(`DSH ${host} names a proxy that is down once, and cools no engine for it`, async (t) => {
    const [dead, live] = [await startHttpProxy(), await started(t, startSocksProxy({ login: 'li:secret' }))]
    dead.close()
    const dsh = await startDsh({ host, home: installedHome(host), config, env: { HTTPS_PROXY: dead.url } })
    t.after(() => dsh.stop())
    dsh.model.play({ calls: [['web_search', { queries: ['tide tables'] }]] })
    const result = (await dsh.turn(await dsh.session(), 'go')).at(-1).messages.findLast(({ role }) => role === 'tool')
    assert.equal(JSON.stringify(result).split(`${dead.url} (from HTTP`).length, 2, JSON.stringify(result))

    const { findings, state } = (await dsh.route('probe')).body
    assert.equal(findings.find(({ area }) => area === 'network').level, 'error')
    assert.deepEqual(
      state.engines.filter(({ health }) => health.cooling),
      [],
    )

    assert.equal((await dsh.route('proxy', { proxy: withLogin(live.url, 'li:secret') })).body, live.url)
    assert.ok((await dsh.route('search', { query: 'tide tables' })).body.sources.length > 0)
    assert.doesNotMatch(JSON.stringify(await dsh.route('probe')) + dsh.log(), /secret/)
  })
}

describe('the address guard, with a fake resolver', () => {
  const dispatchers = new Dispatchers()
  after(() => dispatchers.close())
  const resolveTo = (t, ...addresses) =>
    t.mock.method(dns, 'lookup', (_host, _options, answer) =>
      answer(
        null,
        addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 })),
      ),
    )
  const isPrivate = (error) => (error.cause ?? error).stop?.kind === 'private'

  it('connects to loopback under no name or spelling, unless the host is allowed', async (t) => {
    let visits = 0
    const site = await started(
      t,
      listen((_, res) => res.end(String(++visits))),
    )
    const get = async (host, allowHosts) => {
      const url = new URL(site.url.replace('127.0.0.1', host))
      return (await fetch(url, { dispatcher: await dispatchers.for({ kind: 'default' }, url, allowHosts) })).text()
    }
    resolveTo(t, '127.0.0.1')
    for (const host of ['page.example', 'localhost', '127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      await assert.rejects(get(host, []), isPrivate, host)
    }
    assert.equal(await get('page.example', ['page.example']), '1')
  })

  // Only the verdict is asked for: nothing here opens a connection.
  it("judges a name before a proxy gets it, and lets a proxy app's own addresses through", async (t) => {
    const judge = (host) => dispatchers.for({ kind: 'proxy', url: 'http://127.0.0.1:9' }, new URL(`http://${host}`), [])
    for (const address of [
      '10.0.0.7',
      '172.16.0.1',
      '192.168.0.1',
      '169.254.0.9',
      '100.64.0.1',
      'fd00::1',
      '64:ff9b::a00:1',
    ]) {
      resolveTo(t, address)
      await assert.rejects(judge('page.example'), isPrivate, address)
    }
    resolveTo(t, '198.18.0.5', 'fc00::5')
    assert.ok(await judge('page.example'))
    for (const host of ['198.18.0.5', 'nas', 'printer.local']) await assert.rejects(judge(host), isPrivate, host)
  })
})
