/** Ways around DSH's page, for the tests of the composer control, the settings page and the panel. */

import assert from 'node:assert/strict'
import { startDsh } from './dsh.mjs'
import { assertAccessible, launchBrowser, openPage, screenshot } from './page.mjs'

/** Boots DSH with every engine on loopback. */
export const startOffline = (engines, options) => startDsh({ config: engines.config, ...options })

let browser

export async function closeBrowser() {
  await browser?.close()
}

/**
 * Opens DSH for the length of the test `t`, which then fails on console errors other than `page.expected`.
 * `page.sent` lists the requests to our routes, such as `GET mode`.
 */
export async function visit(t, dsh, options) {
  browser ??= await launchBrowser()
  const page = Object.assign(await openPage(browser, dsh, options), { sent: [], expected: /^$/ })
  page.setDefaultTimeout(20_000)
  page.on('request', (request) => {
    const action = /\/api\/dsh-sextant\/([^?]+)/.exec(request.url())?.[1]
    if (action) page.sent.push(`${request.method()} ${action}`)
  })
  t.after(async () => {
    const errors = page.errors.filter((error) => !page.expected.test(error))
    await page.context().close()
    assert.deepEqual(errors, [])
  })
  return page
}

/** Goes to Sextant's page under Plugins, and waits until it shows the host's present state. */
export async function openSettingsPage(page) {
  await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
  const fresh = page.waitForResponse('**/probe')
  await page.getByRole('button', { name: /^(View|查看) Sextant/ }).click()
  await page.locator('.sx-chain').waitFor()
  await fresh
}

/** The looks that every screen is checked in. */
export const LOOKS = {
  'en-light': {},
  'zh-dark': { locale: 'zh-CN', colorScheme: 'dark' },
  narrow: { viewport: { width: 390, height: 650 } },
}

/** Fails if anything in `locator` is wider than the space it has. */
async function assertFits(locator) {
  const spill = await locator.evaluate((element) => {
    const { left, right } = element.getBoundingClientRect()
    return Math.max(element.scrollWidth - element.clientWidth, -left, right - innerWidth)
  })
  assert.ok(spill <= 1, `${spill}px too wide`)
}

/** A result whose text would do harm if anything took it for markup or a template. */
export const hostileRow = (topic) => ({
  title: `${topic} <img src=x onerror="window.hacked=1"> {{x}}`,
  url: 'https://hostile.example/a(b)',
  snippet: `${topic} <script>window.hacked=1</script> {{y}} ](javascript:alert(1))`,
})

export async function assertInert(page) {
  assert.deepEqual(await page.evaluate(() => [window.hacked, document.querySelector('img[src=x]')]), [undefined, null])
}

/** Checks the element and the page around it, and saves a screenshot. */
export async function inspect(page, locator, name) {
  await screenshot(page, name)
  await assertFits(locator)
  await assertAccessible(page)
}
