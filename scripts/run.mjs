/** The npm scripts. Each first gets the tools that it needs. */

import { existsSync, readdirSync } from 'node:fs'
import { availableParallelism, devNull } from 'node:os'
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

const MANIFESTS = ['Cargo.toml', 'pdf/Cargo.toml', 'fuzz/Cargo.toml']
const WASM = ['--target', 'wasm32-unknown-unknown']

/** @param {string[]} args */
const clippy = (...args) => run('cargo', ['clippy', '--quiet', '--locked', ...args, '--', '-D', 'warnings'])

/** All that needs no other target or crate than the core's own. */
function lintQuickly() {
  for (const manifest of MANIFESTS) run('cargo', ['fmt', '--check', '--manifest-path', manifest])
  clippy('--all-targets')
  run('npx', ['biome', 'ci', '--error-on-warnings'])
  run('npx', ['tsc'])
}

function lint() {
  lintQuickly()
  clippy('--lib', '--tests', ...WASM)
  clippy('--manifest-path', 'pdf/Cargo.toml', ...WASM)
  clippy('--manifest-path', 'fuzz/Cargo.toml', '--target-dir', 'target')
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

/** @param {string[]} files */
function nodeTests(files) {
  // Much of a test's time is spent waiting, so more run at once than there are cores.
  const concurrency = `--test-concurrency=${availableParallelism() + 1}`
  // A test that fails while cleaning up can leave a DSH running.
  run('node', ['--test', concurrency, '--test-force-exit', '--test-reporter=spec', '--test-timeout=900000', ...files])
}

/** @param {string[]} words */
function e2e(words = []) {
  const files = filesIn('tests/e2e', '.test.mjs', words)
  if (files.length === 0) throw new Error(`No file in tests/e2e has ${words.join(' or ')} in its name.`)
  tools.needDsh('0.2', '0.1')
  tools.needChrome()
  nodeTests(files)
}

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
  e2e,
  windows() {
    if (!tools.hasWine())
      return console.log("SKIPPED the stage windows: it needs Linux and Wine 8 (Debian's wine and wine64).")
    tools.needDsh('0.2', 'windows')
    nodeTests(filesIn('tests/windows', '.test.mjs', []))
  },
}

/** @type {Record<string, (args: string[]) => void>} */
const TASKS = {
  bundle,

  format() {
    tools.needTools('rust')
    tools.needPackages()
    for (const manifest of MANIFESTS) run('cargo', ['fmt', '--manifest-path', manifest])
    run('npx', ['biome', 'check', '--write'])
  },

  test(names) {
    const unknown = names.find((name) => !(name in STAGES))
    if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${Object.keys(STAGES).join(', ')}.`)
    if (process.env.CI && !allFresh()) throw new Error('pkg/ is stale: run `npm run bundle` and commit it.')
    const chosen = Object.entries(STAGES).filter(([name]) => names.length === 0 || names.includes(name))
    const times = Object.entries({ build: () => bundle([]), ...Object.fromEntries(chosen) }).map(([name, stage]) => {
      const began = performance.now()
      stage()
      return `${name} ${Math.round((performance.now() - began) / 1000)} s`
    })
    console.log(`All passed: ${times.join(', ')}.`)
  },

  check(words) {
    bundle(['--dev'])
    lintQuickly()
    STAGES.rust?.()
    if (words.length > 0) e2e(words)
    console.log('All passed. pkg/ now holds a quick build: run `npm run bundle` before you commit.')
  },

  bench(words) {
    bundle([])
    tools.needDsh('0.2')
    tools.needChrome()
    for (const file of filesIn('benches', '.mjs', words)) run('node', ['--expose-gc', file])
  },

  start(args) {
    tools.needDsh('0.2')
    if (args.includes('--offline')) {
      tools.needPackages()
      // An outside address is still refused, but that fails no test here.
      const env = { ...process.env, SEXTANT_TEST_REFUSALS: devNull }
      return void run('node', ['tests/support/offline.mjs', ...args.filter((arg) => arg !== '--offline')], { env })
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
