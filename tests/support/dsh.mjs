import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cleanEnv, HOSTS, installedHome, scratch } from './home.mjs'
import { startModel } from './model.mjs'
import { until } from './net.mjs'
import { profilePatch } from './profile-patch.mjs'

/** Points what DSH 0.2 takes no variable for at the scripted model's server, and dismisses its notice. */
function loopbackPatch({ url }) {
  const file = join(scratch(), 'loopback.yml')
  const configs = {
    'web-deepseek-api': { baseURL: `${url}/tools` },
    'deepseek-account': { platformOrigin: url, inferenceOrigin: url, allowLoopbackHttp: true },
    'ui-plugin-manager': { registryProbeEnabled: false },
    'ui-settings-general': { welcomeNoticeVersion: '2026-09-28.1' },
  }
  writeFileSync(file, JSON.stringify(Object.entries(configs).map(([id, config]) => ({ id, config }))))
  return ['--patch', file]
}

/** The headers that carry the login which `url` grants. */
async function logIn(url) {
  const cookies = (await fetch(url, { redirect: 'manual' })).headers.getSetCookie()
  return { cookie: cookies.map((cookie) => cookie.split(';')[0]).join('; ') }
}

/** How each version of DSH is called. */
const PROTOCOLS = {
  0.1: {
    args: () => [],
    call: (method, payload) => ({ method, payload }),
    events: async (rpc, sessionId) => (await rpc('session.history', { sessionId })).events,
  },
  0.2: {
    args: loopbackPatch,
    call(method, request) {
      if (method === 'session.prompt') request = { requestId: randomUUID(), ...request }
      return { method: method.replace('.', '/'), payload: { args: request.args ?? { request } } }
    },
    async events(rpc, sessionId) {
      const { asOfSeq: throughSeq } = await rpc('session.projections', { sessionId })
      const address = { kind: 'session', sessionId }
      return (await rpc('session.page', { address, throughSeq, maxMessages: 10_000 })).records
    },
  },
}

/** How DSH is run on this machine. `wine.mjs` has the same for Windows. */
const NATIVE = {
  pathOf: (path) => path,
  start(host, args, { home, cwd, env }) {
    const child = spawn(process.execPath, [...HOSTS[host], ...args], { cwd, env: cleanEnv({ DSH_HOME: home, ...env }) })
    let log = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk))
    return { child, log: () => log }
  },
}

/**
 * Boots a real DSH, one of `HOSTS`, with the plugin installed and a scripted model.
 * `config` is our row's config, and `patch` holds further rows of the profile's patch file.
 * Pass an earlier `home` (and `model`) to restart; its patch file is kept unless `config` or `patch` is given.
 */
export async function startDsh({
  host = '0.2',
  home = installedHome(host),
  config,
  patch,
  env,
  model,
  args = [],
  cwd = scratch(),
  system = NATIVE,
} = {}) {
  const protocol = PROTOCOLS[host] ?? PROTOCOLS['0.2']
  const ownModel = model ? undefined : await startModel()
  model ??= ownModel
  const writePatch = (config, patch = []) => {
    const rows = [...(config ? [{ id: 'sextant', config }] : []), ...patch]
    writeFileSync(profilePatch(home), JSON.stringify(rows, null, 2))
  }
  if (config || patch) writePatch(config, patch)
  const port = args.some((arg) => arg.startsWith('--port')) ? [] : ['--port', '0']
  const command = ['--profile', 'web', ...protocol.args(model), ...args, '--no-open', ...port]
  const { child, log } = system.start(host, command, { home, cwd, env: { ...model.env, ...env } })
  const exited = once(child, 'exit')
  const kill = () => child.kill('SIGKILL')
  process.on('exit', kill)
  const loginUrl = await until(
    () => {
      if (child.exitCode !== null) throw new Error(`DSH did not boot:\n${log()}`)
      return /dsh web: (http:\S+)\s/.exec(log())?.[1]
    },
    'DSH to boot',
    180_000,
  ).catch((error) => {
    kill()
    ownModel?.close()
    throw error
  })

  const url = new URL(loginUrl).origin
  const headers = { ...(await logIn(loginUrl)), 'content-type': 'application/json' }
  const send = (path, init) => fetch(`${url}/${path}`, { ...init, headers: { ...headers, ...init?.headers } })
  const post = (body) => ({ method: 'POST', body: JSON.stringify(body) })
  const dsh = {
    host,
    home,
    url,
    loginUrl,
    headers,
    cwd,
    model,
    pid: child.pid,
    log,
    writePatch,

    /** One of DSH's own methods, such as `session.cancel`. On 0.2, `{ args }` names arguments other than `request`. */
    async rpc(method, payload = {}) {
      const call = protocol.call(method, payload)
      const request = post({ type: 'client-request', rpcId: randomUUID(), ...call })
      const response = await send(`api/${call.method}`, request)
      if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
      const { result } = await response.json()
      if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
      return result.value
    },

    /** A logged-in request to one of our routes. */
    fetch: (action, init) => send(`api/dsh-sextant/${action}`, init),

    /** One of our routes: GET, or POST when there is a body. Resolves to `{ status, body }`. */
    async route(action, body) {
      const response = await dsh.fetch(action, body === undefined ? {} : post(body))
      return { status: response.status, body: await response.json() }
    },

    /** Changes settings as the page does, from `{ 'dotted.path': value }`. */
    async set(values) {
      const { revision } = (await dsh.route('settings')).body
      const ops = Object.entries(values).map(([path, value]) => ({ path, value }))
      const { status, body } = await dsh.route('mutate', { revision, ops })
      if (status !== 200) throw new Error(body.error.message)
    },

    /** A new session in a workspace, so that the page lists it. */
    async session(path = cwd) {
      const { workspace } = await dsh.rpc('workspace.create', { path: system.pathOf(path) })
      return (await dsh.rpc('session.create', { workspaceId: workspace.workspaceId })).sessionId
    },

    events: async (sessionId) => (await protocol.events(dsh.rpc, sessionId)).map(({ event }) => event),

    prompt: (sessionId, text) =>
      dsh.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] }),

    /** Sends a message, waits for the turn to end, and returns the model requests made meanwhile. */
    async turn(sessionId, text) {
      const lastEnd = async () => (await dsh.events(sessionId)).findLast(({ type }) => type === 'turn/end')?.seq
      const [before, seen] = [await lastEnd(), model.requests.length]
      await dsh.prompt(sessionId, text)
      await until(async () => (await lastEnd()) !== before, 'the turn to end')
      return model.requests.slice(seen)
    },

    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      await exited
      process.off('exit', kill)
      ownModel?.close()
    },
  }
  return dsh
}
