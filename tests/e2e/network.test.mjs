import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, beforeEach, describe, it } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { startEngines } from '../support/engines.mjs'
import { cli, installedHome, scratch } from '../support/home.mjs'
import { listen } from '../support/net.mjs'
import {
  fakeResolver,
  selfSigned,
  startHttpProxy,
  startSecureSite,
  startSilentServer,
  startSocksProxy,
} from '../support/proxies.mjs'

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
const read = (url, env, home) => cli(['read', url, '--json'], { env, home })
const plainSite = () =>
  listen((_, res) => res.writeHead(200, { 'content-type': 'text/plain' }).end('High water at six.'))
const withLogin = (url, login) => url.replace('//', `//${login}@`)

async function started(t, starting) {
  const proxy = await starting
  t.after(() => proxy.close())
  return proxy
}

describe('the CLI behind a proxy', { concurrency: 2 }, () => {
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

  it('takes an IPv6 address, and a password with a bare %', async (t) => {
    const proxy = await startSocksProxy({ login: 'li:50%off', host: '::1' }).catch(() => t.skip('no IPv6 loopback'))
    if (!proxy) return
    t.after(() => proxy.close())
    assert.equal((await search(homeWithEngines(), { ALL_PROXY: withLogin(proxy.url, 'li:50%off') })).code, 0)
  })

  it('takes an HTTPS proxy named by its IP address, if its certificate holds', async (t) => {
    const certificate = selfSigned()
    if (!certificate) return t.skip('needs openssl')
    const env = { HTTPS_PROXY: (await started(t, startHttpProxy({ certificate }))).url }
    assert.equal((await search(homeWithEngines(), { ...env, NODE_EXTRA_CA_CERTS: certificate.file })).code, 0)
    assert.match((await search(homeWithEngines(), env)).stdout, /does not answer \(DEPTH_ZERO_SELF_SIGNED_CERT\)/)
  })

  it("checks a site's certificate against the site's name, on every way", async (t) => {
    const certificate = selfSigned()
    if (!certificate) return t.skip('needs openssl')
    const [site, home] = [await started(t, startSecureSite(certificate, 'High water at six.')), scratch()]
    await cli(['config', 'set', 'reader.allowHosts', '["www.site.test", "other.test"]'], { home })
    const resolver = fakeResolver({ 'www.site.test': ['127.0.0.1'], 'other.test': ['127.0.0.1'] })
    const proxies = await Promise.all([startHttpProxy({ certificate }), startSocksProxy()].map((it) => started(t, it)))
    for (const ALL_PROXY of ['', ...proxies.map(({ url }) => url)]) {
      const env = { ...resolver.env, ALL_PROXY, NODE_EXTRA_CA_CERTS: certificate.file }
      const get = async (host) => (await read(site.url.replace('127.0.0.1', host), env, home)).stdout
      assert.match(await get('www.site.test'), /High water/, ALL_PROXY)
      assert.match(await get('other.test'), /altnames/i, ALL_PROXY)
    }
  })

  for (const [what, start, scheme, expected] of [
    ['a silent SOCKS5 proxy', startSilentServer, 'socks5', /does not answer \(ETIMEDOUT\)/],
    ['a silent HTTP proxy', startSilentServer, 'http', /does not answer \(ETIMEDOUT\)/],
    ['a SOCKS5 port given as HTTP', startSocksProxy, 'http', /speaks SOCKS5, not HTTP/],
    ['an HTTP port given as SOCKS5', startHttpProxy, 'socks5', /speaks plain HTTP/],
    ['an HTTP port given as HTTPS', startHttpProxy, 'https', /speaks plain HTTP/],
  ]) {
    it(`names ${what}, blames no engine, and exits`, async (t) => {
      const env = { ALL_PROXY: (await started(t, start())).url.replace(/^\w+/, scheme) }
      const [{ json }, doctor] = await Promise.all([search(homeWithEngines(), env), cli(['doctor', '--json'], { env })])
      assert.match(json.attempts[0].reason, expected)
      assert.equal(json.attempts[0].outcome, 'proxy')
      assert.match(doctor.json.findings.find(({ area }) => area === 'network').message, expected)
    })
  }

  it('waits for a slow site, whether the proxy answers the check or hangs up on it', async (t) => {
    const site = await started(t, plainSite())
    const through = async (hangsUp) => {
      const proxy = Object.assign(await started(t, startHttpProxy()), { delayMs: 3500, hangsUp })
      const { stdout } = await read(site.url.replace('127.0.0.1', 'slow.test'), { HTTP_PROXY: proxy.url })
      assert.match(stdout, /High water/)
    }
    await Promise.all([false, true].map(through))
  })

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
    const mended = (await dsh.route('probe')).body
    assert.equal(mended.findings.find(({ area }) => area === 'network').level, 'ok')
    assert.doesNotMatch(JSON.stringify(mended), /does not answer/)
    assert.doesNotMatch(JSON.stringify(mended) + dsh.log(), /secret/)
  })
}

describe('the address guard, with a fake resolver', () => {
  it('connects to loopback under no name or spelling, unless the host is allowed', async (t) => {
    const [site, home] = [await started(t, plainSite()), scratch()]
    let connections = 0
    site.server.on('connection', () => connections++)
    const { env } = fakeResolver({ 'page.example': ['127.0.0.1'] })
    const get = (host) => read(site.url.replace('127.0.0.1', host), env, home)
    for (const host of ['page.example', 'localhost', '2130706433', '[::ffff:127.0.0.1]']) {
      assert.match((await get(host)).stdout, /is not a public address/, host)
    }
    assert.equal(connections, 0)
    await cli(['config', 'set', 'reader.allowHosts', '["page.example"]'], { home })
    assert.match((await get('page.example')).stdout, /High water/)
  })

  // The test's proxies lead every name to loopback, so nothing connects to these answers.
  it('behind a proxy refuses a private answer but not a forged one, and for SOCKS5 looks nothing up', async (t) => {
    const [site, http, socks] = await Promise.all(
      [plainSite(), startHttpProxy(), startSocksProxy()].map((it) => started(t, it)),
    )
    const answers = { 'forged.example': ['0.0.0.0', '2001::1'], 'inside.example': ['127.0.0.1'] }
    const get = (host, { url }, { env }) => read(site.url.replace('127.0.0.1', host), { ...env, ALL_PROXY: url })
    assert.match((await get('forged.example', http, fakeResolver(answers))).stdout, /High water/)
    assert.match((await get('inside.example', http, fakeResolver(answers))).stdout, /is not a public address/)
    assert.deepEqual(http.hosts, ['forged.example'])

    const resolver = fakeResolver(answers)
    assert.match((await get('forged.example', socks, resolver)).stdout, /High water/)
    assert.deepEqual(resolver.asked(), [])
  })
})
