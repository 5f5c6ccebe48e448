// The managed patch through the CLI, read back with js-yaml as DSH reads it.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { cli, scratch } from '../support/home.mjs'
import { isOurs, ourConfigs, plugins, readPatch, saveSettings, stdio, writePackage } from '../support/packages.mjs'

const CASES = Number(process.env.PATCH_CASES ?? 16)

/** A home whose patch is managed, with one package in its store. */
function managedHome(text, servers = { local: stdio() }) {
  const home = scratch()
  const patch = join(home, 'cordis.patch.yml')
  if (text !== undefined) fs.writeFileSync(patch, text)
  saveSettings(home, { managedPatch: patch })
  writePackage('kit', { servers, parent: join(home, 'agent-plugins') })
  return { home, patch, read: (path = patch) => fs.readFileSync(path, 'utf8') }
}

const doctor = async (home, ...flags) =>
  (await cli(['doctor', '--json', ...flags], { home })).json.findings.filter(({ area }) => area === 'plugins')
const complaints = async (home) =>
  (await doctor(home)).filter(({ level }) => level !== 'ok').map(({ message }) => message)

function generator(seed) {
  const below = (count) => {
    seed = (seed * 48271) % 2147483647
    return seed % count
  }
  const pick = (items) => items[below(items.length)]
  const some = (items, most) => Array.from({ length: below(most + 1) }, () => pick(items))
  const entries = [
    '- id: web\n  config:\n    key: !!js process.env.KEY # why',
    '- insert:\n    - id: 中文\n      name: "a # b"',
    '- id: text\n  config: |+\n    kept\n',
    '- id: folded\n  config: >\n    one\n    two',
    '- &shared { id: flow, disabled: true }',
    '-\n  id: below',
    '- id: brackets\n  config:\n    args: [\n      "a",\n    ]',
    '# 注释 [',
    '',
  ]
  const flow = [
    '[]',
    '[ ]',
    '[] # none',
    '[\n]',
    '[{ id: a }]',
    '[\n  { "id": "a" },\n  { "id": "b" }\n]',
    '[ # mine\n {id: a},]',
  ]
  const pieces = [
    ...[
      '!!js process.exit(1)',
      '__jsExpr',
      '{"__jsExpr":"1"}',
      '# <<< dsh-sextant',
      '\n# <<< dsh-sextant\n',
      '\n- id: x',
    ],
    ...[
      '\n---\n',
      '...',
      '*a',
      '&a',
      ': ',
      ' #',
      '"',
      "'",
      '\\',
      '\\u0041',
      ']',
      '}',
      ',',
      '\r',
      '\t',
      ' ',
      '~',
      'null',
      '1e3',
    ],
    ...[
      '\x1b',
      '\x7f',
      '\x85',
      '\x9f',
      '\xa0',
      '\u2028',
      '\u2029',
      '\uFEFF',
      '\uFFFE',
      '\uFFFF',
      '中',
      '😀',
      '$&',
      'x'.repeat(1100),
    ],
  ]
  return {
    text: () => some(pieces, 4).join(''),
    file() {
      const block = ['- id: first', ...some(entries, 4)].join('\n')
      const list = pick([block, block, block.replace(/^(?=.)/gm, pick(['  ', '    '])), pick(flow)])
      const head = pick(['', '', '# top\n\n', '---\n', '%YAML 1.2\n--- # doc\n'])
      const text = head + list + pick(['\n', '\n', '', '\n# end\n', '\n...\n'])
      return pick(['', '', '\uFEFF']) + text.replaceAll('\n', pick(['\n', '\r\n']))
    },
  }
}

test('any patch file keeps its bytes and its meaning, and any text stays text', async () => {
  const generate = generator(20_260_818)
  const check = async () => {
    const before = generate.file()
    const args = Array.from({ length: 12 }, generate.text)
    const env = { [`K${generate.text().slice(0, 20).toWellFormed()}`]: generate.text() }
    const { home, patch, read } = managedHome(before, {
      [generate.text()]: { type: 'stdio', command: 'node', args, env },
    })
    const theirs = readPatch(patch)
    const { stdout, code } = await cli(['plugins', 'approve', 'kit'], { home })
    const context = JSON.stringify({ before, after: read(), stdout })
    assert.equal(code, 0, context)
    assert.deepEqual(
      readPatch(patch).filter((entry) => !isOurs(entry)),
      theirs,
      context,
    )
    const [config, ...others] = ourConfigs(patch)
    assert.deepEqual([config.args, others], [args, []], context)
    assert.deepEqual(config.env, { ...config.env, ...env }, context)
    assert.match(config.serverName, /^[\w-]{1,32}$/)
    assert.equal(read().split('# <<<').length, 2, context)
    if (before.includes('\r\n')) assert.doesNotMatch(read(), /(?<!\r)\n/, context)
    await plugins(home, 'disable', 'kit')
    assert.equal(read(), before, context)
  }
  for (let done = 0; done < CASES; done += 2) await Promise.all([check(), check()])
})

test('a missing file is made only when there is a row, and is left as a valid list', async () => {
  const { home, patch, read } = managedHome()
  await plugins(home, 'enable', '--all')
  assert.equal(fs.existsSync(patch), false)
  await plugins(home, 'approve', 'kit')
  assert.equal(ourConfigs(patch)[0].serverName, 'kit__local')
  await cli(['config', 'unset', 'plugins.managedPatch'], { home })
  assert.equal(read(), '[]\n')
  await cli(['config', 'set', 'plugins.managedPatch', '$DSH_HOME/cordis.patch.yml'], { home })
  assert.equal(ourConfigs(patch).length, 1)
})

test('doctor finds a section that does not match the ledger, and --fix writes it again', async () => {
  const { home, patch, read } = managedHome('[]')
  await plugins(home, 'approve', 'kit')
  const written = read()
  fs.writeFileSync(patch, written.replace('"node"', '"other"'))
  assert.match((await complaints(home)).join(), /does not match the ledger/)
  await doctor(home, '--fix')
  assert.equal(read(), written)
})

test('writes go through a symlink, keep the mode, and happen only on change', {
  skip: process.platform === 'win32',
}, async () => {
  const { home, patch } = managedHome()
  const target = join(scratch(), 'dotfiles.yml')
  fs.symlinkSync(target, patch)
  await plugins(home, 'approve', 'kit')
  fs.chmodSync(target, 0o664)
  const { ino } = fs.statSync(target)
  await plugins(home, 'enable', 'kit')
  assert.deepEqual([ourConfigs(target).length, fs.statSync(target).ino], [1, ino])
  await plugins(home, 'disable', 'kit')
  assert.deepEqual([ourConfigs(target), fs.statSync(target).mode & 0o777], [[], 0o664])
  assert.ok(fs.lstatSync(patch).isSymbolicLink())
})

test('a broken file is not touched, and its line is named', async () => {
  const broken = '- id: a\n- id: b: c\n'
  const { home, read } = managedHome(broken)
  const { code, stdout } = await cli(['plugins', 'approve', 'kit'], { home })
  assert.equal(code, 1)
  assert.match(stdout, /cordis\.patch\.yml.* line 2\b/)
  assert.match((await doctor(home, '--fix')).find(({ level }) => level === 'error').message, /line 2/)
  assert.equal(read(), broken)
})

test('broken markers stop every write until doctor --fix mends them', async () => {
  const { home, patch, read } = managedHome('- id: a\n')
  await plugins(home, 'approve', 'kit')
  const broken = read().replace('# <<< dsh-sextant\n', '- id: b\n')
  fs.writeFileSync(patch, broken)
  assert.match(
    (await cli(['plugins', 'disable', 'kit'], { home })).stdout,
    /line 2: the dsh-sextant section has no closing/,
  )
  assert.match((await complaints(home)).join(), /line 2/)
  assert.equal(read(), broken)
  await doctor(home, '--fix')
  assert.equal(read(), '- id: a\n- id: b\n')
  assert.deepEqual(await complaints(home), [])
})

test("doctor checks every profile's patch, and a server yields to the user's row of its name", async () => {
  const { home, patch } = managedHome('[]')
  const profile = join(home, 'profiles/other/cordis.patch.yml')
  fs.mkdirSync(dirname(profile), { recursive: true })
  fs.writeFileSync(profile, '# nothing here\n')
  assert.match((await complaints(home)).join(), /other.cordis\.patch\.yml, line 1: the file holds no list/)
  fs.writeFileSync(profile, '- insert: [{ id: mine, config: { serverName: kit__local } }]\n')
  assert.match((await plugins(home, 'approve', 'kit')).warnings[0], /one of your own rows/)
  assert.deepEqual(readPatch(patch), [])
})
