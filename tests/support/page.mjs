import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import axe from 'axe-core'
import { chromium } from 'playwright-core'
import { root } from '../../scripts/shell.mjs'
import { BROWSER_GUARD, refuses } from './offline-guard.mjs'

export const launchBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: [
      BROWSER_GUARD,
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      // Without a graphics card, drawing through the GPU's emulation costs more than all the rest.
      '--disable-gpu',
    ],
  })

/** Opens DSH in a new window. `page.errors` collects console errors. Options go to Playwright's `newContext`. */
export async function openPage(browser, dsh, options) {
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 860 }, ...options })
  context.on('requestfailed', (request) => refuses(new URL(request.url()).hostname, 'the page'))
  // DSH shows "Disconnected" on a machine with no network, loopback or not.
  await context.addInitScript(() => Object.defineProperty(navigator, 'onLine', { get: () => true }))
  const page = Object.assign(await context.newPage(), { errors: [] })
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()))
  page.on('pageerror', (error) => page.errors.push(error.message))
  // DSH 0.1 greets its first page with a notice.
  const proceed = page.getByRole('button', { name: /^(Continue|继续)$/ })
  await page.addLocatorHandler(proceed, () => proceed.click())
  await page.goto(dsh.loginUrl)
  return page
}

/** Opens the packages section of DSH's settings in a new window. */
export async function openPackages(browser, dsh, options) {
  // DSH closes its settings at the moment that its sessions have loaded. Given a workspace, the composer shows that they have.
  await dsh.session()
  const page = await openPage(browser, dsh, options)
  await page.locator('[data-composer-input][contenteditable=true]').waitFor()
  await page.getByRole('button', { name: /^(Account menu|账号菜单)$/ }).click()
  await page.getByRole('menuitem', { name: /^(Settings|设置)/ }).click()
  await page.getByRole('button', { name: /^Agent (Plugins|插件包)$/ }).click()
  return page
}

/** Fails on any serious or critical axe finding within our own elements. */
export async function assertAccessible(page, selector = '.sx-root') {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate((include) => window.axe.run({ include: [[include]] }), selector)
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}\n${nodes[0].failureSummary}`),
    [],
  )
}

/** Saves `build/screenshots/<name>.png`. */
export async function screenshot(page, name) {
  mkdirSync(join(root, 'build/screenshots'), { recursive: true })
  await page.screenshot({ path: join(root, `build/screenshots/${name}.png`), animations: 'disabled' })
}
