import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { root } from '../../scripts/shell.mjs'
import { cleanEnv, cli, scratch } from '../support/home.mjs'

const posix = { skip: process.platform === 'win32' && 'needs ulimit' }

/** Runs the CLI where no file can grow past `blocks` of 512 bytes, as on a disk that is nearly full. */
function cramped(blocks, args, home, input = '') {
  const command = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, join(root, 'pkg/cli.js'), ...args]
  return spawnSync('sh', command, { env: cleanEnv({ DSH_HOME: home }), cwd: home, input, encoding: 'utf8' })
}

const contents = (home) =>
  fs
    .readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, fs.readFileSync(join(parentPath, name), 'utf8')])

function homeWithKeys() {
  const home = scratch()
  const keys = Array.from({ length: 100 }, (_, at) => `  OTHER_${at}_API_KEY: ${'k'.repeat(40)}\n`)
  fs.writeFileSync(join(home, '.credentials.yaml'), `version: 1\nrefs:\n${keys.join('')}`, { mode: 0o600 })
  return home
}

const lockOf = (home) => join(home, '.credentials.yaml.lock')
const setKey = (home) => cli(['keys', 'set', 'bocha'], { home, input: 'sk-new-key-1234\n' })

for (const blocks of [0, 1, 4]) {
  test(
    `with room for ${blocks} blocks, saving a key fails and leaves every file as it was, and no lock`,
    posix,
    async () => {
      const home = homeWithKeys()
      await cli(['config', 'get'], { home })
      const before = contents(home)
      const { status, stderr } = cramped(blocks, ['keys', 'set', 'bocha'], home, 'sk-new-key-1234\n')
      assert.equal(status, 1)
      assert.match(stderr, /could not be saved: EFBIG/)
      assert.deepEqual(contents(home), before)
    },
  )
}

test('settings that do not fit are refused, and the old ones stay', posix, async () => {
  const home = scratch()
  const sites = Array.from({ length: 100 }, (_, at) => `site-${at}.example.com`)
  assert.equal((await cli(['config', 'set', 'search.blockedSites', JSON.stringify(sites)], { home })).code, 0)
  const before = contents(home)
  const { status, stderr } = cramped(2, ['config', 'set', 'modes.default', 'off'], home)
  assert.equal(status, 1)
  assert.match(stderr, /no room on the disk/)
  assert.deepEqual(contents(home), before)
})

test('the lock of a process that has ended is taken over', async () => {
  const home = homeWithKeys()
  fs.writeFileSync(lockOf(home), `${spawnSync(process.execPath, ['-e', '']).pid}\n`)
  assert.equal((await setKey(home)).code, 0)
  assert.deepEqual(fs.readdirSync(home).sort(), ['.credentials.yaml', 'sextant'])
  assert.equal(fs.readFileSync(join(home, '.credentials.yaml'), 'utf8').match(/_KEY: /g).length, 101)
})

test('doctor reports an empty lock and --fix removes it, but never the lock of a live process', async (t) => {
  const home = homeWithKeys()
  fs.writeFileSync(lockOf(home), '')
  fs.utimesSync(lockOf(home), 1000, 1000)
  const report = await cli(['doctor'], { home })
  assert.match(report.stdout, /error +dsh: .*\.credentials\.yaml\.lock is a lock that nobody owns/)
  assert.match((await cli(['doctor', '--fix'], { home })).stdout, /Removed the dead lock/)
  assert.equal((await setKey(home)).code, 0)

  const owner = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
  t.after(() => owner.kill())
  fs.writeFileSync(lockOf(home), `${owner.pid}\n`)
  fs.utimesSync(lockOf(home), 1000, 1000)
  assert.doesNotMatch((await cli(['doctor', '--fix'], { home })).stdout, /lock/)
  assert.ok(fs.existsSync(lockOf(home)))
})
