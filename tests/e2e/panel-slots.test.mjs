/** Our page code among the slots of DSH 0.2, which a stand-in declares. The routes are those of a real DSH. */

import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { root } from '../../scripts/shell.mjs'
import { startEngines } from '../support/engines.mjs'
import { closeBrowser, startOffline, visit } from '../support/ui.mjs'

let dsh
let engines
before(async () => {
  engines = await startEngines()
  dsh = await startOffline(engines)
})
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
})

/** Runs in the page. Slots are declared after the plugin has loaded, as a slower plugin would declare them. */
function standIn() {
  const { React, ReactDOM } = window
  const jsx = (type, props, key) => React.createElement(type, { ...props, key })
  const jsxs = (type, { children, ...props }, key) => React.createElement(type, { ...props, key }, ...children)
  const modules = { react: React, 'react/jsx-runtime': { jsx, jsxs, Fragment: React.Fragment } }
  const [waiting, entries] = [[], new Set()]
  const slots = {
    inject(name, setup) {
      const wait = { name, setup }
      waiting.push(wait)
      return () => wait.undo?.()
    },
    register(options, component) {
      const entry = { ...options, component }
      entries.add(entry)
      return () => entries.delete(entry)
    },
  }
  const ctx = { get: (name) => ({ slots })[name], effect: (setup) => setup() }
  window.__ModuleLoader__ = { load: ({ factory }) => factory((name) => modules[name]).apply(ctx) }
  window.declare = (names) => {
    for (const name of names) for (const wait of waiting) if (wait.name === name) wait.undo = wait.setup()
    return [...entries].map(({ name, key, id }) => `${name} ${key ?? id}`)
  }
  const view = ReactDOM.createRoot(document.querySelector('main'))
  window.show = (slot, props) => view.render(jsx([...entries].find(({ name }) => name === slot).component, props))
}

test('the newer slots replace the older ones, and each renders', async (t) => {
  const page = await visit(t, dsh)
  await page.route('**/stand-in', (route) => route.fulfill({ contentType: 'text/html', body: '<main></main>' }))
  await page.goto(`${dsh.url}/stand-in`)
  // Leaving DSH's own page cuts its requests short.
  page.errors.length = 0
  for (const name of ['react', 'react-dom']) {
    await page.addScriptTag({ path: join(root, `node_modules/${name}/umd/${name}.development.js`) })
  }
  await page.evaluate(standIn)
  await page.addScriptTag({ path: join(root, 'pkg/client.js') })

  const older = ['settings.section', 'sidebar.footer.action', 'shell.overlay']
  const newer = ['main', 'sidebar.panellist', 'plugins.row.config']
  const filled = await page.evaluate((names) => window.declare(names), [...older, ...newer])
  assert.deepEqual(
    filled.filter((entry) => /sextant(-search)?$/.test(entry)),
    ['main sextant-search', 'sidebar.panellist sextant-search', 'plugins.row.config dsh-sextant#sextant'],
  )

  const show = (slot, props) => page.evaluate((args) => window.show(...args), [slot, props])
  await show('plugins.row.config', { view: 'summary' })
  await page.getByText('Bing → Bing RSS → … · serving web_search').waitFor()
  assert.ok(!page.sent.includes('GET core.wasm'))
  await show('plugins.row.config', { view: 'page' })
  await page.getByRole('switch', { name: 'Default search' }).waitFor()
  await show('main', {})
  await page.getByLabel('Query').fill('sextants')
  await page.getByRole('button', { name: 'Search', exact: true }).click()
  await page.getByText('results · from Bing').waitFor()
})
