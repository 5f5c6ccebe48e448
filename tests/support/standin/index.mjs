/**
 * A stand-in for DSH 0.2, which cannot be installed: the real 0.1.0-rc.8, changed wherever 0.2's source differs in
 * something that Sextant touches. `early` follows 0.2.0, and `late` follows 0.2.3.
 */

import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { startDsh } from '../dsh.mjs'
import { installedHome } from '../home.mjs'

export const FORMS = ['early', 'late']

const preload = new URL('host.mjs', import.meta.url)
const pageRow = { insert: [{ id: 'standin-page', name: 'standin-page' }] }

/**
 * Takes the options of `startDsh`. `dsh.url` logs a browser in, `dsh.fetch(action, init)` is a logged-in request, and
 * `dsh.breaches()` lists what the plugin has done since the last call that 0.2 would punish later or silently.
 */
export async function startStandIn(form, { home = installedHome(), config, patch = [], env, ...options } = {}) {
  cpSync(new URL('page', import.meta.url), join(home, 'profiles/web/node_modules/standin-page'), { recursive: true })
  const dsh = await startDsh({
    ...options,
    home,
    ...(config && { config, patch: [pageRow, ...patch] }),
    env: { ...env, STANDIN_FORM: form, NODE_OPTIONS: `--import=${preload}` },
  })
  const { writePatch } = dsh
  let read = 0
  const base = `${dsh.url}/behind/proxy/`
  const send = (action, init) =>
    fetch(`${base}api/dsh-sextant/${action}`, {
      ...init,
      headers: { cookie: 'login=sample', 'content-type': 'application/json', ...init?.headers },
    })
  return Object.assign(dsh, {
    url: `${base}?token=sample`,
    fetch: send,
    writePatch: (config, patch = []) => writePatch(config, [pageRow, ...patch]),
    breaches() {
      const news = dsh.log().slice(read)
      read += news.length
      return [...new Set(news.match(/(?<=^breach: ).*/gm))]
    },
    async route(action, body) {
      const response = await send(action, body && { method: 'POST', body: JSON.stringify(body) })
      return { status: response.status, body: await response.json() }
    },
  })
}
