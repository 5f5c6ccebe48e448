// Signing in to a server, from the page and the CLI, against the MCP SDK's authorization server.

import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { root } from '../../scripts/shell.mjs'
import { startDsh } from '../support/dsh.mjs'
import { cleanEnv, cli, scratch } from '../support/home.mjs'
import { driver } from '../support/mcp-driver.mjs'
import { startProtected, startRemote } from '../support/mcp-remote.mjs'
import { listen, until } from '../support/net.mjs'
import { plugins, stdio } from '../support/packages.mjs'
import { assertAccessible, launchBrowser, openPackages, screenshot } from '../support/page.mjs'
import { startHttpProxy } from '../support/proxies.mjs'

let dsh
let browser
let remote
let open
const { call, callAll, health, install, reaches } = driver(() => dsh)
const REPORT = ['mcp__desk__web__report', {}]
const ANSWER = '{"by":"http"}'

before(async () => {
  ;[dsh, browser, remote, open] = await Promise.all([startDsh(), launchBrowser(), startProtected(), startRemote()])
  const servers = {
    web: { type: 'streamable-http', url: `${remote.url}/mcp` },
    old: { type: 'sse', url: `${remote.url}/sse` },
    open: { type: 'streamable-http', url: `${open.url}/mcp` },
    local: stdio('--rich'),
  }
  await install('desk', { servers })
})
after(() => Promise.all([dsh.stop(), browser.close(), remote.close(), open.close()]))

const credentials = () => fs.readFileSync(join(dsh.home, '.credentials.yaml'), 'utf8')

/** Where a browser would be sent back to, after consenting at `url`. */
const consent = async (url) => (await fetch(url, { redirect: 'manual' })).headers.get('location')

/** Runs `plugins sign-in` as far as its address. */
async function beginInTerminal(...args) {
  const command = [join(root, 'pkg/cli.js'), 'plugins', 'sign-in', ...args]
  const child = spawn(process.execPath, command, { env: cleanEnv({ DSH_HOME: dsh.home }) })
  let said = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said += chunk))
  const ended = once(child, 'close').then(([code]) => ({ code, said }))
  const url = await until(() => (child.exitCode === null ? /^http\S+(?=\n)/m.exec(said)?.[0] : assert.fail(said)))
  return { url, ended, type: (line) => child.stdin.write(`${line}\n`) }
}

async function openDesk(options) {
  const page = await openPackages(browser, dsh, options)
  await page.locator('.sx-pl-head', { hasText: 'desk' }).click()
  return page
}

async function inspect(page, name, around) {
  await around.scrollIntoViewIfNeeded()
  await screenshot(page, `sign-in-${name}`)
  await assertAccessible(page, '.sx-pl')
  assert.ok(await page.locator('.sx-pl').evaluate((section) => section.scrollWidth <= section.clientWidth))
}

test('a server that wants a sign-in says so, and the page signs in through the browser', async () => {
  await reaches('desk__web', 'unauthorized')
  await reaches('desk__local', 'running')
  await call('mcp__desk__local__die')
  const page = await openDesk()
  const button = (name) => page.getByRole('button', { name, exact: true })
  await button('Sign in: open').click()
  await page.getByText('offers no sign-in').waitFor()
  await inspect(page, 'needed', button('Sign in: web'))
  await inspect(page, 'crash', page.getByText(/Last crash.*out of rye/))

  const [popup] = await Promise.all([page.context().waitForEvent('page'), button('Sign in: web').dblclick()])
  await popup.getByText('You are signed in').waitFor()
  await popup.close()
  await button('Sign out: web').waitFor()
  await reaches('desk__web', 'running')
  assert.equal(await call(...REPORT), ANSWER)
  await inspect(page, 'done', button('Sign out: web'))
  assert.equal(remote.provider.issued.length, 2)
  await page.context().close()
})

test('a sign-in shows in every window, and can be refused, cancelled, or finished with a pasted address', async () => {
  const target = { package: 'desk', server: 'old' }
  const begin = async () => (await dsh.route('servers.signIn', target)).body.url
  const denied = new URL(await consent(await begin()))
  denied.searchParams.delete('code')
  denied.searchParams.set('error', 'access_denied')
  await fetch(denied)
  assert.match(await until(async () => (await health('desk__old')).signInError), /failed: access_denied/)

  const abandoned = await consent(await begin())
  await dsh.route('servers.finishSignIn', target)
  await assert.rejects(fetch(abandoned))

  const address = await consent(await begin())
  const page = await openDesk({ locale: 'zh-CN', viewport: { width: 640, height: 800 } })
  const field = page.getByLabel('浏览器最后停留的地址')
  await field.fill(abandoned)
  await field.press('Enter')
  await page.getByText('这个地址不属于正在进行的登录').waitFor()
  await inspect(page, 'paste', field)
  await field.fill(` ${address} `)
  await field.press('Enter')
  await page.getByRole('button', { name: '退出登录：old' }).waitFor()
  await reaches('desk__old', 'running')
  assert.match(await call('mcp__desk__old__report'), /"by":"sse"/)
  await page.getByRole('button', { name: '退出登录：old' }).click()
  await reaches('desk__old', 'unauthorized')
  await page.context().close()
})

test('an expired token is refreshed once and loses no call, even with a second DSH on the same home', async (t) => {
  const second = await startDsh({ home: dsh.home })
  t.after(() => second.stop())
  const there = driver(() => second)
  await there.reaches('desk__web', 'running')
  for (let round = 0; round < 2; round++) {
    const before = remote.provider.refreshes
    remote.provider.tokens.clear()
    const results = await Promise.all([callAll([REPORT, REPORT, REPORT]), there.callAll([REPORT, REPORT])])
    assert.deepEqual([results.flat(), remote.provider.refreshes - before], [Array(5).fill(ANSWER), 1])
  }
})

test('an authorization server that is down costs a call but not the sign-in, and a revoked one asks again', async () => {
  remote.provider.tokens.clear()
  remote.provider.isDown = true
  assert.notEqual(await call(...REPORT), ANSWER)
  remote.provider.isDown = false
  assert.equal(await call(...REPORT), ANSWER)

  remote.provider.tokens.clear()
  remote.provider.refreshTokens.clear()
  assert.match(await call(...REPORT), /expired or was revoked/)
  assert.equal((await health('desk__web')).state, 'unauthorized')
})

test('the CLI signs in for a running DSH, asks for a scope that was missed, and signs out', async () => {
  assert.match((await cli(['plugins', 'sign-in', 'desk'], { home: dsh.home })).stderr, /name one of web, old, open/)
  const first = await beginInTerminal('desk', '--server', 'web')
  await fetch(await consent(first.url))
  assert.equal((await first.ended).code, 0)
  await reaches('desk__web', 'running')

  remote.scopes = ['write']
  assert.match(await call(...REPORT), /needs more access/)
  const second = await beginInTerminal('desk', '--server', 'web')
  assert.equal(new URL(second.url).searchParams.get('scope'), 'read write')
  second.type('not an address')
  second.type(await consent(second.url))
  assert.match((await second.ended).said, /not the answer.*Signed in to desk\/web/s)
  await reaches('desk__web', 'running')
  assert.equal(await call(...REPORT), ANSWER)

  const refreshToken = remote.provider.issued.at(-1)
  assert.ok(credentials().includes(refreshToken))
  await plugins(dsh.home, 'sign-out', 'desk', '--server', 'web')
  assert.equal((await reaches('desk__web', 'unauthorized')).signedIn, undefined)
  assert.ok(!credentials().includes(refreshToken) && !remote.provider.refreshTokens.has(refreshToken))
})

test('tokens are nowhere but in the credential store, and go with their package', async () => {
  const { url, ended } = await beginInTerminal('desk', '--server', 'web')
  await fetch(await consent(url))
  await ended
  const state = fs.globSync('*.json', { cwd: join(dsh.home, 'sextant') })
  const texts = state.map((file) => fs.readFileSync(join(dsh.home, 'sextant', file), 'utf8'))
  const elsewhere = [...texts, dsh.log(), JSON.stringify([await dsh.route('plugins'), dsh.model.requests])].join()
  assert.ok(remote.provider.issued.every((token) => !elsewhere.includes(token)))
  await plugins(dsh.home, 'uninstall', 'desk')
  assert.doesNotMatch(credentials(), /SEXTANT_PLUGIN/)
})

test("a package's own client, port and scopes are used, and a token is refreshed before it is refused", async () => {
  const free = await listen()
  const callbackPort = Number(new URL(free.url).port)
  const redirect = `http://localhost:${callbackPort}/callback`
  await remote.provider.clientsStore.registerClient({ client_id: 'theirs', redirect_uris: [redirect] })
  const authServerMetadataUrl = `${remote.url}/.well-known/oauth-authorization-server`
  const oauth = { clientId: 'theirs', callbackPort, scopes: 'write', authServerMetadataUrl }
  const manifest = { name: 'pinned', mcpServers: { it: { type: 'http', url: `${remote.url}/mcp`, oauth } } }
  const folder = scratch()
  fs.mkdirSync(join(folder, '.claude-plugin'))
  fs.writeFileSync(join(folder, '.claude-plugin/plugin.json'), JSON.stringify(manifest))
  await plugins(dsh.home, 'install', folder, '--yes')
  assert.match((await cli(['plugins', 'sign-in', 'pinned'], { home: dsh.home })).stderr, /needs port .*EADDRINUSE/)
  free.close()

  remote.provider.lifetime = 0.001
  const before = remote.provider.refreshes
  const { url, ended } = await beginInTerminal('pinned')
  const { client_id, redirect_uri, scope } = Object.fromEntries(new URL(url).searchParams)
  assert.deepEqual([client_id, redirect_uri, scope], ['theirs', redirect, 'write'])
  await fetch(await consent(url))
  assert.equal((await ended).code, 0)
  await reaches('pinned__it', 'running')
  assert.equal(await call('mcp__pinned__it__report'), ANSWER)
  assert.ok(remote.provider.refreshes > before)
  await plugins(dsh.home, 'uninstall', 'pinned')
})

test("a server's requests and its sign-in go through our proxy", async (t) => {
  const proxy = await startHttpProxy()
  t.after(proxy.close)
  proxy.status = 403
  await dsh.route('proxy', { proxy: proxy.url })
  await install('abroad', { servers: { it: { type: 'streamable-http', url: 'https://mcp.abroad.test/mcp' } } })
  assert.match((await reaches('abroad__it', 'failed')).error, /proxy/i)
  const { stderr } = await cli(['plugins', 'sign-in', 'abroad'], { home: dsh.home })
  assert.match(stderr, /proxy/i)
  assert.deepEqual([...new Set(proxy.hosts)], ['mcp.abroad.test'])
})
