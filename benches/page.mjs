/** Times the panel in Chromium and the session modes, in a real DSH with loopback engines. */

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startEngines } from '../tests/support/engines.mjs'
import { launchBrowser, openPage } from '../tests/support/page.mjs'
import { bingPage, sampleRows } from '../tests/support/pages.mjs'
import { startOffline } from '../tests/support/ui.mjs'
import { median, timeOf } from './support/measure.mjs'

/** The median of what `measure` returns, in milliseconds. */
async function sample(rounds, measure) {
  const times = []
  for (let round = 0; round < rounds; round++) times.push(await measure(round))
  return median(times)
}

/** Prints one row for each `[name, measure(scale)]`. */
async function table(title, rows) {
  console.log(`\n| ${title} | Usual | 10× | Ratio |\n|---|--:|--:|--:|`)
  for (const [name, measure] of rows) {
    // Once unrecorded, so that the first column does not pay for compilation.
    await measure(2)
    const [usual, large] = [await measure(1), await measure(10)]
    console.log(`| ${name} | ${usual.toFixed(2)} ms | ${large.toFixed(2)} ms | ${(large / usual).toFixed(1)} |`)
  }
}

/** In the page: the mean time from an input event to the updated DOM, which React produces synchronously. */
function typeOut(box, text) {
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set
  const began = performance.now()
  for (let length = 1; length <= text.length; length++) {
    setValue.call(box, text.slice(0, length))
    box.dispatchEvent(new Event('input', { bubbles: true }))
  }
  return (performance.now() - began) / text.length
}

/** In the page: the time from dropping a file, or else submitting the query, to the layout of new cards. */
async function showCards(box, saved) {
  const old = document.querySelector('.sx-result')
  const dataTransfer = new DataTransfer()
  if (saved) dataTransfer.items.add(new File([saved], 'saved.html'))
  const shown = Promise.withResolvers()
  const observer = new MutationObserver(() => {
    const card = document.querySelector('.sx-result')
    if (card && card !== old) shown.resolve(card.offsetHeight)
  })
  observer.observe(document.querySelector('.sx-panel'), { childList: true, subtree: true })
  const began = performance.now()
  if (saved) box.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }))
  else box.form.requestSubmit()
  await shown.promise
  observer.disconnect()
  return performance.now() - began
}

const rowsAbout = (topic, count) =>
  Array.from({ length: count }, (_, at) => ({ ...sampleRows(topic)[at % 10], url: `https://site${at}.example/` }))

async function benchPanel(dsh, engines) {
  const browser = await launchBrowser()
  const page = await openPage(browser, dsh)
  const box = page.getByRole('textbox', { name: 'Query' })
  await page.getByRole('button', { name: 'Web search', exact: true }).click()
  await page.locator('.sx-readiness').waitFor()
  await dsh.set({ 'search.maxResults': 50 })
  const search = (scale) =>
    sample(15, async (round) => {
      const topic = `tides ${scale} ${round}`
      engines.set('bing', { rows: rowsAbout(topic, 5 * scale) })
      await box.fill(topic)
      return box.evaluate(showCards)
    })
  const query = 'serde flatten enum site:docs.rs -site:old.example after:2026-01 '
  await table('Panel, in Chromium', [
    ['Search to cards: 5 results', search],
    ['Keystroke to preview: 64 characters', (scale) => sample(15, () => box.evaluate(typeOut, query.repeat(scale)))],
    [
      'Saved page to cards: 10 results',
      (scale) => sample(9, () => box.evaluate(showCards, bingPage(rowsAbout('serde flatten enum', 10 * scale)))),
    ],
  ])
  await browser.close()
}

async function benchModes(dsh, engines) {
  engines.reset()
  const folder = join(dsh.home, 'sextant')
  const populated = (work) => (scale) => {
    const sessions = Array.from({ length: 50 * scale }, () => [`session-${crypto.randomUUID()}`, 'always'])
    mkdirSync(join(folder, 'modes-off'), { recursive: true })
    for (const at of sessions.keys()) writeFileSync(join(folder, `modes-off/${at}.json`), '')
    writeFileSync(join(folder, 'modes.json'), JSON.stringify({ sessions }))
    return sample(100, (round) => timeOf(1, () => work(round)))
  }
  const turn = (mode) => (scale) =>
    sample(9, async (round) => {
      const { sessionId } = await dsh.rpc('session.create', { cwd: dsh.cwd })
      await dsh.route('mode', { sessionId, mode })
      const reached = Promise.withResolvers()
      dsh.model.script = () => {
        reached.resolve()
        return 'Done.'
      }
      const text = `${scale} ${round} ${'Why does the tide table for Brest differ from the gauge? '.repeat(35 * scale)}`
      return timeOf(1, () => Promise.all([dsh.prompt(sessionId, text), reached.promise]))
    })
  const choose = (round) => dsh.route('mode', { sessionId: 'a', mode: round % 2 ? 'auto' : 'always' })
  await table('Modes, over HTTP', [
    ['`GET mode`: 50 saved and 50 Off', populated(() => dsh.route('mode?sessionId=a'))],
    ['`POST mode`: the same', populated(choose)],
    ['Message to model request, Auto: 2 KB', turn('auto')],
    ['The same, Always', turn('always')],
  ])
}

const engines = await startEngines()
const dsh = await startOffline(engines, { config: engines.configWith({ bing: { gapMs: 0 } }) })
try {
  await dsh.session()
  await benchPanel(dsh, engines)
  await benchModes(dsh, engines)
} finally {
  await dsh.stop()
  engines.close()
}
