import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshBin } from '../../scripts/tools.mjs'
import { cleanEnv, installedHome, scratch } from './home.mjs'
import { startModel } from './model.mjs'
import { until } from './net.mjs'

/**
 * Boots a real DSH with the packed plugin and a scripted model.
 * `config` is our row's config, and `patch` holds further rows of the profile's patch file.
 * Pass an earlier `home` (and `model`) to restart; its patch file is kept unless `config` or `patch` is given.
 */
export async function startDsh({ home = installedHome(), config, patch, env, model, args = [], cwd = scratch() } = {}) {
  const ownModel = model ? undefined : await startModel()
  model ??= ownModel
  const writePatch = (config, patch = []) => {
    const rows = [...(config ? [{ id: 'sextant', config }] : []), ...patch]
    writeFileSync(join(home, 'profiles/web/cordis.patch.yml'), JSON.stringify(rows, null, 2))
  }
  if (config || patch) writePatch(config, patch)
  const child = spawn(process.execPath, [dshBin, '--profile', 'web', ...args, '--no-open', '--port', '0'], {
    cwd,
    env: cleanEnv({ DSH_HOME: home, ...model.env, ...env }),
  })
  const exited = once(child, 'exit')
  const kill = () => child.kill('SIGKILL')
  process.on('exit', kill)
  let log = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk))
  const url = await until(() => {
    if (child.exitCode !== null) throw new Error(`DSH did not boot:\n${log}`)
    return /dsh web: (http:\/\/[^\s/]+)/.exec(log)?.[1]
  }, 'DSH to boot').catch((error) => {
    kill()
    ownModel?.close()
    throw error
  })

  const post = (body) => ({
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
  const dsh = {
    home,
    url,
    cwd,
    model,
    pid: child.pid,
    log: () => log,
    writePatch,

    /** One of DSH's own methods, such as `session.cancel`. */
    async rpc(method, payload = {}) {
      const request = post({ type: 'client-request', rpcId: randomUUID(), method, payload })
      const { result } = await (await fetch(`${url}/api/${method}`, request)).json()
      if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
      return result.value
    },

    /** One of our routes: GET, or POST when there is a body. Resolves to `{ status, body }`. */
    async route(action, body) {
      const response = await fetch(`${url}/api/dsh-sextant/${action}`, body === undefined ? {} : post(body))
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
      const { workspace } = await dsh.rpc('workspace.create', { path })
      return (await dsh.rpc('session.create', { workspaceId: workspace.workspaceId })).sessionId
    },

    events: async (sessionId) => (await dsh.rpc('session.history', { sessionId })).events.map(({ event }) => event),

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
