/** The npm scripts. Each first gets the tools that it needs. */

import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './shell.mjs'
import { allFresh } from './stamp.mjs'
import * as tools from './tools.mjs'

/** @param {string[]} args */
function bundle(args) {
  tools.needTools('node', 'rust', 'binaryen')
  tools.needWasmBindgen()
  tools.needPackages()
  run('node', ['scripts/build.mjs', ...args])
}

function lint() {
  for (const manifest of ['Cargo.toml', 'fuzz/Cargo.toml'])
    run('cargo', ['fmt', '--check', '--manifest-path', manifest])
  for (const targets of [['--all-targets'], ['--lib', '--tests', '--target', 'wasm32-unknown-unknown']]) {
    run('cargo', ['clippy', '--locked', ...targets, '--', '-D', 'warnings'])
  }
  run('cargo', [
    'clippy',
    '--locked',
    '--manifest-path',
    'fuzz/Cargo.toml',
    '--target-dir',
    'target',
    '--',
    '-D',
    'warnings',
  ])
  run('npx', ['biome', 'ci', '--error-on-warnings'])
  run('npx', ['tsc'])
}

/**
 * The files in `folder` that end in `suffix` and, if any `words` are given, hold one of them.
 * @param {string} folder
 * @param {string} suffix
 * @param {string[]} words
 */
const filesIn = (folder, suffix, words) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(suffix) && (words.length === 0 || words.some((word) => name.includes(word))))
    .map((name) => `${folder}/${name}`)

/** @type {Record<string, () => void>} */
const STAGES = {
  lint,
  rust: () => run('cargo', ['test', '--locked']),
  browsers() {
    tools.needTools('wasmPack', 'firefox')
    tools.needChromeDriver()
    for (const browser of ['--chrome', '--firefox']) {
      run('wasm-pack', ['test', '--headless', browser, '--mode', 'no-install', '--test', 'browser'])
    }
  },
  e2e() {
    tools.needDsh('0.2', '0.1')
    tools.needChrome()
    run('node', [
      '--test',
      '--test-concurrency=2',
      // A test that fails while cleaning up can leave a DSH running.
      '--test-force-exit',
      '--test-reporter=spec',
      '--test-timeout=900000',
      ...filesIn('tests/e2e', '.test.mjs', []),
    ])
  },
}

/** @type {Record<string, (args: string[]) => void>} */
const TASKS = {
  bundle,

  format() {
    tools.needTools('rust')
    tools.needPackages()
    for (const manifest of ['Cargo.toml', 'fuzz/Cargo.toml']) run('cargo', ['fmt', '--manifest-path', manifest])
    run('npx', ['biome', 'check', '--write'])
  },

  test(names) {
    const unknown = names.find((name) => !(name in STAGES))
    if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${Object.keys(STAGES).join(', ')}.`)
    if (process.env.CI && !allFresh()) throw new Error('pkg/ is stale: run `npm run bundle` and commit it.')
    bundle([])
    for (const [name, stage] of Object.entries(STAGES)) if (names.length === 0 || names.includes(name)) stage()
  },

  bench(words) {
    if (!allFresh() || !existsSync(join(root, 'build/bindings.js'))) bundle([])
    tools.needPackages()
    tools.needDsh('0.2')
    tools.needChrome()
    for (const file of filesIn('benches', '.mjs', words)) run('node', ['--expose-gc', file])
  },

  start(args) {
    tools.needDsh('0.2')
    if (args.includes('--offline')) {
      tools.needPackages()
      return void run('node', ['tests/support/offline.mjs', ...args.filter((arg) => arg !== '--offline')])
    }
    const env = { ...process.env, DSH_HOME: join(root, '.demo') }
    if (!existsSync(join(root, '.demo/profiles/web/node_modules/dsh-sextant'))) {
      run('node', [tools.dshBin, 'plugin', '--profile', 'web', 'add', root], { env })
    }
    run('node', [tools.dshBin, '--profile', 'web', ...args], { env })
  },
}

try {
  const [task = '', ...args] = process.argv.slice(2)
  if (!(task in TASKS)) throw new Error(`The tasks are ${Object.keys(TASKS).join(', ')}.`)
  TASKS[task]?.(args)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
