// The Agent Plugins section of DSH's settings, in a real browser.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { until } from '../support/net.mjs'
import { marketplace, startGithub, stdio, writePackage } from '../support/packages.mjs'
import { assertAccessible, launchBrowser, openPackages, screenshot } from '../support/page.mjs'

const repositories = marketplace()
let dsh
let browser
let github
let page
before(async () => {
  github = await startGithub(repositories)
  const options = { config: { plugins: { githubMirror: github.url } }, env: { TRACKER_TOKEN: 'of-the-shell' } }
  ;[dsh, browser] = await Promise.all([startDsh(options), launchBrowser()])
  page = await openSection()
})
after(() => Promise.all([dsh.stop(), browser.close(), github.close()]))

async function openSection(options) {
  const page = await openPackages(browser, dsh, options)
  await page.locator('.sx-pl-install').waitFor()
  return page
}

const button = (name) => page.locator('.sx-pl').getByRole('button', { name, exact: true })
const shows = (text) => page.locator('.sx-pl').getByText(text).first().waitFor()
const inStore = () => fs.readdirSync(join(dsh.home, 'agent-plugins'))

async function inspect(page, name) {
  await screenshot(page, `plugins-${name}`)
  await assertAccessible(page, '.sx-pl')
  assert.ok(await page.locator('.sx-pl').evaluate((root) => root.scrollWidth <= root.clientWidth))
}

let narrowWindows

/** Other windows show the same install. In each, no part of it is too wide, and no button lies on another. */
async function inspectNarrow(name) {
  narrowWindows ??= { 390: await openSection({ locale: 'zh-CN', colorScheme: 'dark' }), 480: await openSection() }
  for (const [width, other] of Object.entries(narrowWindows)) {
    await other.setViewportSize({ width: Number(width), height: 650 })
    for (const [place, part] of [
      ['top', '.sx-pl-install .sx-card'],
      ['end', '.sx-pl-install .sx-pl-consent'],
    ]) {
      await other
        .locator(part)
        .first()
        .evaluate((part) => part.scrollIntoView())
      await screenshot(other, `plugins-${name}-${width}-${place}`)
      const boxes = await other
        .locator('.sx-pl button:visible')
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()))
      const overlap = (a, b) =>
        a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
      assert.ok(!boxes.some((a) => boxes.some((b) => overlap(a, b))))
    }
    assert.ok(await other.locator('.sx-pl').evaluate((root) => root.scrollWidth <= root.clientWidth))
  }
}

test('a plugin of a marketplace is chosen, reviewed, given a key and installed', async () => {
  await shows('dsh plugin --profile web exec dsh-sextant')
  const source = page.getByLabel('What to install')
  await source.fill('not a source')
  await source.press('Enter')
  await shows('is not a folder, a .zip')
  await source.fill('acme/market')
  await source.press('Enter')
  await button('Review poet').waitFor()
  await inspect(page, 'marketplace')
  await button('Review tracker').click()
  await button('Read triage').click()
  await shows('Sort by harm.')
  await shows('Not used, and never run: hooks (SessionEnd)')
  await shows('echo "an edit was made"')
  await shows('git log --since=yesterday')
  await shows('Its hooks will run unasked')
  await page.getByRole('switch', { name: 'Hook PostToolUse-1' }).click()
  await page.getByRole('switch', { name: 'Hook PostToolUse-1', checked: false }).waitFor()
  await inspectNarrow('review')
  await page.getByLabel('Value of TRACKER_TOKEN').fill('typed-s3cret')
  await inspect(page, 'review')
  await button('Approve and install').click()
  await shows('Installed tracker 1.0.0')
  await button('Dismiss').click()
  await page.getByRole('button', { name: /^tracker/ }).click()
  await shows(/^Connected$/)
  await until(() => inStore().join() === 'tracker')
  await page.getByRole('switch', { name: 'Hook PostToolUse-1', checked: false }).waitFor()

  const [request] = await dsh.turn(await dsh.session(), '/file-bug the login page')
  assert.match(JSON.stringify(request.messages), /File a bug about/)
  assert.ok(request.tools.some((tool) => tool.function.name === 'mcp__tracker__api__report'))

  await button('Remove TRACKER_TOKEN').click()
  await shows('It waits for a value for TRACKER_TOKEN')
  await button('Undo the removal of TRACKER_TOKEN').click()
  await shows(/^Connected$/)
  await page.getByLabel('Value of TRACKER_TOKEN').fill('second-s3cret')
  await button('Save TRACKER_TOKEN').dblclick({ delay: 100 })
  await page.getByPlaceholder('Saved; type to replace').waitFor()
  await until(() => fs.readFileSync(join(dsh.home, '.credentials.yaml'), 'utf8').includes('second-s3cret'))
  await button('Remove TRACKER_TOKEN').click()
  await shows('It waits for a value for TRACKER_TOKEN')
  await button('Use my environment’s').click()
  await shows(/^Connected$/)
  assert.doesNotMatch(await page.content(), /s3cret|of-the-shell/)
})

test('the open section follows a crash and a change of files, and a refusal stays', async () => {
  const [{ folder, dataFolder }] = (await dsh.route('plugins')).body.packages
  fs.writeFileSync(join(dataFolder, 'crash'), '')
  process.kill(Number(fs.readFileSync(join(dataFolder, 'pids'), 'utf8').trim().split('\n').at(-1)))
  await shows('The database refused (hidden).')
  await inspect(page, 'crashed')

  await button('Add an environment variable').click()
  await page.getByLabel('Name', { exact: true }).fill('PLUGIN_ROOT')
  await page.getByLabel('Value', { exact: true }).fill('x')
  await button('Save').click()
  await shows('is reserved')
  fs.writeFileSync(join(folder, 'server.log'), '')
  await shows('one of its servers or hooks probably did')
  await shows('is reserved')
  await inspect(page, 'changed')
})

test('it reads well in Chinese, dark and narrow, and the filter finds what needs attention', async () => {
  const parent = join(dsh.home, 'agent-plugins')
  writePackage('broken', { parent, files: { 'plugin.json': '{"name":"broken"}' } })
  const local = { ...stdio('<img src=x onerror=alert(1)>'), env: { API_TOKEN: 'hunter2' } }
  writePackage('cloned', { parent, skills: ['review-code'], servers: { local } })
  await page.getByRole('button', { name: /^cloned/ }).click()
  await shows('server.mjs "<img src=x onerror=alert(1)>"')
  assert.doesNotMatch(await page.locator('.sx-pl').innerText(), /hunter2/)
  await button('Approve').first().click()
  await page.getByRole('switch', { name: 'cloned' }).waitFor()
  const names = () => page.locator('.sx-pl-head b').allInnerTexts()
  await page.getByLabel('Needs attention').check()
  assert.deepEqual(await names(), ['broken', 'tracker'])
  await page.getByLabel('Filter by name or description').fill('bugs pile')
  assert.deepEqual(await names(), ['tracker'])
  await page.getByLabel('Needs attention').uncheck()

  const other = narrowWindows[390]
  await other.setViewportSize({ width: 1280, height: 860 })
  await other.getByRole('button', { name: /^tracker/ }).click()
  await other.getByText('很可能是它的服务器或钩子写入的').waitFor()
  await inspect(other, 'dark-zh')
  await other.setViewportSize({ width: 390, height: 650 })
  await other.getByText('批准之后的改动').scrollIntoViewIfNeeded()
  await inspect(other, 'narrow')
  assert.deepEqual(other.errors, [])
})

test('an update keeps the folder that was written in, and a package is removed', async () => {
  await button('Update…').click()
  await shows('The source of tracker has not changed')
  repositories['acme/market']['plugins/tracker/.claude-plugin/plugin.json'] = '{ "version": "2.0.0" }'
  await button('Update all…').click()
  await shows('The whole folder will be kept aside')
  await button('Show lines .claude-plugin/plugin.json').click()
  await shows('+{ "version": "2.0.0" }')
  await inspect(page, 'update')
  await inspectNarrow('update')
  fs.writeFileSync(join(dsh.home, 'agent-plugins/tracker/mine.txt'), '')
  await button('Approve and update').click()
  await shows('has changed since the review began')
  await button('Approve and update').click()
  await shows(/Updated tracker 1.0.0 to tracker 2.0.0. The former folder is kept as/)
  await page.getByRole('switch', { name: 'Notice changes in the folders at once' }).click()
  await page.getByRole('switch', { name: 'Notice changes in the folders at once', checked: false }).waitFor()
  await button('Remove').click()
  await shows('Remove this package and its keys?')
  fs.writeFileSync(join(dsh.home, 'agent-plugins/tracker/unseen.txt'), '')
  await button('Remove tracker').click()
  await shows('It will be kept aside, and its keys removed')
  await button('Remove tracker').click()
  await shows('Removed tracker 2.0.0')
  await until(() => inStore().join() === '.kept,broken,cloned')
})

test('a branch is installed, and a server that fails is told of beside the outcome', async () => {
  repositories['acme/faulty'] = { '.mcp.json': JSON.stringify({ db: { command: 'no-such-program-here' } }) }
  await page.getByLabel('What to install').fill('acme/faulty')
  await page.getByLabel('Branch or tag').fill('v2')
  await button('Install…').click()
  await button('Approve and install').click()
  await shows('Not all of its servers are running')
  await shows('The program no-such-program-here was not found')
  assert.equal(github.asked.at(-1), 'acme/faulty@v2')
  await inspect(page, 'failed')

  await page.getByRole('switch', { name: 'Use packages' }).click()
  await shows('Packages are switched off')
  assert.deepEqual(
    page.errors.filter((error) => !/status of 40[09]/.test(error)),
    [],
  )
})
