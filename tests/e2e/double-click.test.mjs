// A double click is one click, on every button of every screen.

import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { KEY, startEngines } from '../support/engines.mjs'
import { installedHome } from '../support/home.mjs'
import { listen, until } from '../support/net.mjs'
import { plugins, writePackage } from '../support/packages.mjs'
import { ask, button, dock, entry, inbox, listed } from '../support/questions.mjs'
import { revisit } from '../support/revisit.mjs'
import { closeBrowser, openSettingsPage, startOffline } from '../support/ui.mjs'

let dsh
let engines
let site
before(async () => {
  const home = installedHome()
  const step = (number) =>
    `<h2>Step ${number}</h2>${'<p>Haul the line, and make it fast to the cleat.</p>'.repeat(400)}`
  engines = await startEngines()
  site = await listen((_, res) =>
    res
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<title>Knots</title><main>${[1, 2, 3].map(step).join('')}`),
  )
  await plugins(home, 'install', writePackage('harbour', { skills: ['tides'] }), '--yes')
  dsh = await startOffline(engines, { home, config: { ...engines.config, reader: { allowHosts: ['127.0.0.1'] } } })
  await dsh.session()
})
after(async () => {
  await closeBrowser()
  await dsh.stop()
  engines.close()
  site.close()
})

/** With a pause, in which the page draws what the first click brought. Returns the events that the page's code could see. */
async function doubleClick(page, target) {
  await target.hover()
  await page.evaluate(() => {
    window.seen = []
    window.note ??= ({ type, isTrusted }) => isTrusted && window.seen.push(type)
    for (const type of ['mousedown', 'click', 'dblclick']) document.addEventListener(type, window.note, true)
  })
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount })
    await page.mouse.up({ clickCount })
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)))
  }
  return page.evaluate(() => window.seen)
}

/** Double-clicks each button in `scope`, those that others bring up included. `enter` shows the screen again. */
async function sweep(page, scope, enter = () => {}, skipped = []) {
  const [pressed, clicked] = [new Set(skipped), []]
  const next = () =>
    page.evaluateHandle(
      ([scope, pressed]) => {
        const buttons = [...document.querySelectorAll(`:is(${scope}) button:enabled:not(.sx-handle)`)]
        for (const it of buttons) it.dataset.name = it.ariaLabel ?? it.textContent
        return buttons.findLast((it) => it.checkVisibility() && !pressed.includes(it.dataset.name))
      },
      [scope, [...pressed]],
    )
  for (let before = -1; before < pressed.size; ) {
    before = pressed.size
    await enter()
    for (let target = (await next()).asElement(); target; target = (await next()).asElement()) {
      const name = await target.getAttribute('data-name')
      pressed.add(name)
      // The reply to the last click may take this button away first.
      const seen = await doubleClick(page, { hover: () => target.hover({ timeout: 3000 }) }).catch(() => [])
      assert.deepEqual(seen, ['mousedown', 'click'].slice(0, seen.length), name)
      if (seen.length === 2) clicked.push(name)
    }
  }
  return clicked
}

const includesAll = (names, wanted) =>
  assert.deepEqual(
    wanted.filter((name) => !names.includes(name)),
    [],
    names.join(' | '),
  )

test('Search searches, and Save keeps the key', async (t) => {
  const page = await revisit(t, dsh)
  engines.set('bing', { delay: 400 })
  await button(page, /^Web search$/).click()
  await page.getByRole('textbox', { name: 'Query' }).fill('twice asked')
  await page.locator('.sx-readiness').waitFor()
  await doubleClick(page, button(page.locator('.sx-panel'), /^Search$/))
  await page.getByText('results · from Bing').waitFor()
  assert.equal(page.sent.filter((request) => request === 'POST search').length, 1)

  await openSettingsPage(page)
  await button(page, 'Key: Brave').click()
  await page.getByLabel('Brave API key').fill(KEY)
  await doubleClick(page, button(page, /^Save$/))
  await page.getByText('Key configured').waitFor()
  assert.equal(page.sent.filter((request) => request === 'POST key').length, 1)
})

test('a control that has just come under the resting mouse takes no click', async (t) => {
  const page = await revisit(t, dsh)
  await openSettingsPage(page)
  // In one task, so that no time passes.
  const taken = await page.getByRole('switch', { name: 'Bing only' }).evaluate((control) => {
    const fire = (type) =>
      control.dispatchEvent(
        new PointerEvent(type, { bubbles: true, cancelable: true, pointerType: 'mouse', detail: 1 }),
      )
    control.addEventListener('click', (event) => event.stopPropagation(), { once: true })
    fire('pointerover')
    const unaimed = fire('click')
    fire('pointermove')
    return [unaimed, fire('click')]
  })
  assert.deepEqual(taken, [false, true])
})

test('every button of the panel and the reading view', async (t) => {
  const page = await revisit(t, dsh)
  page.on('filechooser', () => {})
  engines.reset()
  engines.set('*', { rows: [{ title: 'Knots', url: `${site.url}/knots`, snippet: 'Haul the line for knots.' }] })
  await button(page, /^Web search$/).click()
  const enter = (query, shown) => async () => {
    await page.getByRole('textbox', { name: 'Query' }).fill(query)
    await page.keyboard.press('Enter')
    await page.locator(shown).first().waitFor()
  }
  const results = await sweep(page, '.sx-panel', enter('haul knots', '.sx-result'))
  includesAll(results, ['Search', 'Re-check', 'Choose a file', 'Read here: Knots'])
  includesAll(await sweep(page, '.sx-opened', enter(`${site.url}/knots`, '.sx-article')), ['Next', 'Back to results'])
})

test('every button of the questions and the composer', async (t) => {
  const page = await revisit(t, dsh)
  const { sessionId } = await ask(dsh)
  await entry(page).click()
  await doubleClick(page, button(inbox(page), /Go to session/))
  await dock(page).waitFor()
  assert.equal(await page.locator('input:focus:not(.sx-root *)').count(), 0, 'no session is being renamed')
  const asked = async () => {
    if (!(await listed(dsh, sessionId)).some(({ state }) => state === 'open')) await ask(dsh, undefined, sessionId)
    await dock(page).waitFor()
  }
  page.expected = /status of 409/
  assert.ok((await sweep(page, '.sx-q-dock, .sx-q-row', asked)).length >= 3)
  assert.ok((await sweep(page, '.sx-mode', () => page.locator('.sx-mode').waitFor())).length >= 3)
  const listing = async () => {
    await asked()
    if (!(await inbox(page).isVisible())) await entry(page).click()
    await button(inbox(page), /Go to session/).waitFor()
  }
  assert.ok((await sweep(page, '.sx-q-inbox', listing)).length >= 3)
  await page.keyboard.press('Escape')
})

test('every button of the packages section, which Sextant’s page leads to', async (t) => {
  const page = await revisit(t, dsh)
  page.expected = /status of 4\d\d/
  await openSettingsPage(page)
  await doubleClick(page, button(page, 'Manage packages'))
  const shown = async () => {
    await dsh.set({ 'plugins.enabled': true })
    await page.locator('.sx-pl-install').waitFor()
  }
  await page.locator('.sx-pl').getByText('harbour').first().waitFor()
  includesAll(await sweep(page, '.sx-pl', shown), ['Remove'])
  await page.keyboard.press('Escape')
})

test('every button of the settings page', async (t) => {
  const page = await revisit(t, dsh)
  page.expected = /status of 4\d\d/
  await dsh.route('key', { engine: 'brave', value: KEY })
  // It would start a browser for each check.
  await dsh.set({ 'search.engines.browser.enabled': false })
  await openSettingsPage(page)
  includesAll(await sweep(page, '.sx-chain > :not([data-engine="browser"])'), [
    'Test Bing',
    'Use Bing',
    'Remove',
    'Undo',
  ])
  includesAll(await sweep(page, '.sx-settings > div:has([aria-label="Bing only"])', undefined, ['Manage packages']), [
    'Default search',
    'Default page reader',
    'Bing only',
  ])
  const rest = await sweep(page, '.sx-settings > div:has(> h3), .sx-line:has(> h3)')
  includesAll(rest, ['Restore defaults', 'Check', 'Reader'])
  await until(async () => (await dsh.route('state')).body.settings.search.bingOnly, 'the switch to have moved once')
})
