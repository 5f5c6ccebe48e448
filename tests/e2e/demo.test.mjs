// The offline demo, as a newcomer clicks through it.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { after, test } from 'node:test'
import { root } from '../../scripts/shell.mjs'
import { cleanEnv } from '../support/home.mjs'
import { searchRow } from '../support/modes.mjs'
import { until } from '../support/net.mjs'
import { screenshot } from '../support/page.mjs'
import { dock } from '../support/questions.mjs'
import { closeBrowser, visit } from '../support/ui.mjs'

const options = { cwd: root, env: cleanEnv(), stdio: ['ignore', 'pipe', 'inherit'] }
const demo = spawn(process.execPath, ['tests/support/offline.mjs'], options)
const exited = once(demo, 'exit')
let printed = ''
demo.stdout.on('data', (chunk) => (printed += chunk))
after(async () => {
  await closeBrowser()
  demo.kill()
  await exited
})

test('each session of the demo shows its feature', async (t) => {
  await until(() => demo.exitCode !== null || /dsh web: \S+\n/.test(printed), 'the demo to start', 180_000)
  const page = await visit(t, { loginUrl: /dsh web: (\S+)/.exec(printed)[1] })
  async function open(title, shown) {
    await page.getByText(title, { exact: true }).first().click()
    await shown.first().waitFor()
    await screenshot(page, `demo-${title.toLowerCase().replace(/\W+/g, '-')}`)
  }

  await page.getByText(/Show \d more sessions/).click()
  await open('Search with passages', page.getByText(/follow the Sun around local noon/))
  await open('web_fetch reads a page', page.getByRole('cell', { name: '50° 20′ N' }))
  await open('#find= asks a long page', page.getByRole('cell', { name: '4.6 m' }))
  await open('A PDF, from its second page', page.getByRole('cell', { name: '23.4 S' }))
  await open('A hook refuses a call', page.getByRole('blockquote').getByText(/only ever added to/))
  await open('Always searches first', searchRow(page))
  await open('A package: skill and server', page.getByText(/High water is at 06:42/))
  await open('A question that can wait', dock(page))
  await dock(page)
    .getByRole('radio', { name: /Polaris/ })
    .check()
  await page.keyboard.press('Enter')
  await page.getByText('Your answer has arrived: Polaris at twilight').waitFor()
  await screenshot(page, 'demo-answer')
})
