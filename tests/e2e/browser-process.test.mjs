// A script in the browser's place, which fails as a browser can.

import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cli, scratch } from '../support/home.mjs'
import { isRunning, until } from '../support/net.mjs'

const posix = { skip: process.platform === 'win32' && 'needs a shell script for a browser' }

async function failureWith(script, { mode = 0o755, home = scratch(), temp = scratch() } = {}) {
  const browser = join(home, 'browser')
  writeFileSync(browser, `#!/bin/sh\n${script}\n`, { mode })
  const env = { DSH_SEXTANT_CHROME: browser, TMPDIR: temp }
  const { json } = await cli(['search', 'tides', '--engine', 'browser', '--json'], { home, env })
  return json.attempts[0].reason
}

test('a browser that exits is named, and leaves no helper or profile', posix, async () => {
  const [home, temp] = [scratch(), scratch()]
  assert.match(await failureWith('sleep 600 &\necho $! > pid\nexit 3', { home, temp }), /exited with code 3/)
  assert.deepEqual(readdirSync(temp), [])
  await until(() => !isRunning(readFileSync(join(home, 'pid'), 'utf8').trim()))
})

test('a program that cannot be run, or is no browser, is an error and no crash', posix, async () => {
  assert.match(await failureWith('', { mode: 0o644 }), /did not start \(EACCES\)/)
  assert.match(await failureWith(`printf 'hello\\000' >&4\nsleep 600`), /could not load the page/)
})

test('the profile that a killed process left is removed by a later run', posix, async () => {
  const temp = scratch()
  const [old, inUse, others] = ['sextant-chrome-abc123', 'sextant-chrome-def456', 'sextant-chrome-notes']
  for (const name of [old, inUse, others]) mkdirSync(join(temp, name))
  for (const name of [old, others]) utimesSync(join(temp, name), 0, 0)
  await failureWith('exit 1', { temp })
  assert.deepEqual(readdirSync(temp).sort(), [inUse, others])
})
