// The Agent Plugins section of DSH's settings, in a real browser.

import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { until } from '../support/net.mjs'
import { listed, plugins, stdio, writePackage } from '../support/packages.mjs'
import { assertAccessible, launchBrowser, openPage, screenshot } from '../support/page.mjs'

let dsh
let browser
before(async () => {
  ;[dsh, browser] = await Promise.all([startDsh(), launchBrowser()])
  const servers = {
    local: stdio(),
    absent: { type: 'stdio', command: 'no-such-sextant-program' },
    old: { type: 'sse' },
  }
  await plugins(dsh.home, 'install', writePackage('kit', { skills: ['greet-people', 'say-goodbye'], servers }), '--yes')
  writePackage('broken', { parent: join(dsh.home, 'agent-plugins'), files: { 'plugin.json': '{"name":"broken"}' } })
  const local = { ...stdio('<img src=x onerror=alert(1)>'), env: { API_TOKEN: 'hunter2' } }
  writePackage('cloned', { parent: join(dsh.cwd, 'agent-plugins'), skills: ['review-code'], servers: { local } })
})
after(() => Promise.all([dsh.stop(), browser.close()]))

async function openSection({ width = 1280, ...options } = {}) {
  const page = await openPage(browser, dsh, options)
  await page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
  await page.getByRole('button', { name: /^Agent (Plugins|插件包)$/ }).click()
  await page.getByRole('button', { name: /^kit/ }).click()
  await page.setViewportSize({ width, height: 860 })
  // DSH folds its sidebar, which holds the dialog, in an animation.
  await page.waitForTimeout(1000)
  return page
}

test('it reads well in both themes and languages, and when narrow', async () => {
  for (const [name, options] of Object.entries({
    light: {},
    'dark-zh': { colorScheme: 'dark', locale: 'zh-CN' },
    narrow: { width: 560 },
  })) {
    const page = await openSection(options)
    await page.getByText(/^(Connected|已连接)$/).waitFor()
    await screenshot(page, `plugins-${name}`)
    await page.getByRole('button', { name: /^(Review|查看)$/ }).click()
    await page.locator('.sx-pl > pre').last().scrollIntoViewIfNeeded()
    await screenshot(page, `plugins-${name}-review`)
    await assertAccessible(page, '.sx-pl')
    assert.ok(await page.locator('.sx-pl').evaluate((root) => root.scrollWidth <= root.clientWidth))
    assert.deepEqual(page.errors, [])
    await page.close()
  }
})

test('switches work at both levels, and problems are spelled out', async () => {
  const page = await openSection()
  const switchOf = (name) => page.getByRole('switch', { name, exact: true })
  await page.getByText('DSH does not support the `sse` transport').waitFor()
  await page.getByText('The program was not found').waitFor()
  await switchOf('Skill greet-people').click()
  await until(async () => !(await listed(dsh.home, 'kit')).skills[0].enabled)
  await switchOf('kit').click()
  await until(() => switchOf('Server local').isDisabled())
  assert.equal(await switchOf('Skill say-goodbye').isDisabled(), true)
  assert.deepEqual((await dsh.route('plugins')).body.health, {})

  await switchOf('Use packages').click()
  await switchOf('kit').waitFor({ state: 'detached' })
  await switchOf('Use packages').click()
  await switchOf('kit').waitFor()
  assert.deepEqual(page.errors, [])
})

test('approval shows what would run, and holds only for the files that were shown', async () => {
  const page = await openSection()
  await page.getByRole('button', { name: 'Review' }).click()
  await page.getByText('server.mjs "<img src=x onerror=alert(1)>"').waitFor()
  assert.doesNotMatch(await page.locator('.sx-pl').innerText(), /hunter2/)
  writePackage('cloned', { parent: join(dsh.cwd, 'agent-plugins'), servers: { local: stdio('--swapped') } })
  await page.getByRole('button', { name: 'Approve', exact: true }).click()
  await page.getByText('This changed in the meantime').waitFor()
  await page.getByText('--swapped').waitFor()
  await page.getByRole('button', { name: 'Approve', exact: true }).click()
  await page.getByRole('switch', { name: 'cloned' }).waitFor()
  await until(async () => (await dsh.route('plugins')).body.health.cloned__local.state === 'running')
})
