// A script in the browser's place, which behaves as browsers on other systems can.

import assert from 'node:assert/strict'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cli, scratch } from '../support/home.mjs'
import { isRunning, until } from '../support/net.mjs'
import { bingPage, sampleRows } from '../support/pages.mjs'

const posix = { skip: process.platform === 'win32' && 'needs a shell script for a browser' }

test('a browser that lingers after printing the page is not waited for', posix, async () => {
  const [home, temp] = [scratch(), scratch()]
  const [browser, page, pid] = ['browser', 'page.html', 'pid'].map((name) => join(home, name))
  writeFileSync(page, `${bingPage(sampleRows('tides')).trim()}\n`)
  writeFileSync(browser, `#!/bin/sh\necho $$ > "${pid}"\ncat "${page}"\nexec sleep 600\n`, { mode: 0o755 })
  await cli(['config', 'set', 'reader.passages', 'off'], { home })
  const env = { DSH_SEXTANT_CHROME: browser, TMPDIR: temp }
  const { json } = await cli(['search', 'tides', '--engine', 'browser', '--json'], { home, env })
  assert.equal(json.engine, 'browser')
  assert.deepEqual(readdirSync(temp), [])
  await until(() => !isRunning(readFileSync(pid, 'utf8').trim()))
})
