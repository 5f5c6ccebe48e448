/**
 * Gets the tools that a task needs: those on PATH when they suffice, else conda-forge's, into `.tools/`.
 * Runs on Node 20, as it may be what installs a newer one.
 */

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { unpackWheel } from './dsh-0.2.mjs'
import { outputOf, root, run } from './shell.mjs'

export const tools = join(root, '.tools')
const conda = join(tools, 'env')
export const python = process.platform === 'win32' ? 'python' : 'python3'

/** @typedef {'0.1' | '0.2' | 'windows'} DshVersion */

/** @param {DshVersion} version */
export const dshBinOf = (version) => join(tools, `dsh-${version}/node_modules/@deepseek-ai/dsh/lib/bin.js`)
export const dshBin = dshBinOf('0.2')

/** Under Wine, this machine's files are drive Z. */
export const onWindows = (/** @type {string} */ path) => `Z:${path.replaceAll('/', '\\')}`

export const wineEnv = {
  WINEPREFIX: join(tools, 'dsh-windows/prefix'),
  WINEPATH: onWindows(join(tools, 'dsh-windows/node')),
  // Without these, a new prefix offers to download .NET and a browser.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  WINEDEBUG: '-all',
  LANG: 'C.UTF-8',
  LC_ALL: 'C.UTF-8',
}

/**
 * @param {string} program
 * @param {number[]} least
 */
function hasVersion(program, ...least) {
  const found = /\d+(\.\d+)*/.exec(outputOf(program, ['--version']))?.[0]
  return found !== undefined && found.localeCompare(least.join('.'), 'en', { numeric: true }) >= 0
}

function hasRust() {
  const wasmLibraries = outputOf('rustc', ['--print', 'target-libdir', '--target', 'wasm32-unknown-unknown'])
  return (
    hasVersion('rustc', 1, 95) && existsSync(wasmLibraries) && hasVersion('cargo-clippy', 0) && hasVersion('rustfmt', 1)
  )
}

/** @type {Record<string, { name: string, present: () => boolean, packages: string[] }>} */
const TOOLS = {
  node: { name: 'Node.js 22.21 or later', present: () => hasVersion('node', 22, 21), packages: ['nodejs=22'] },
  pnpm: { name: 'pnpm 10 or later', present: () => hasVersion('pnpm', 10), packages: ['pnpm', 'nodejs=22'] },
  python: {
    name: 'Python 3.10 or later with pip',
    present: () => hasVersion(python, 3, 10) && outputOf(python, ['-m', 'pip', '--version']) !== '',
    packages: ['python=3.12', 'pip'],
  },
  rust: {
    name: 'Rust 1.95 or later with clippy, rustfmt and the wasm32-unknown-unknown target',
    present: hasRust,
    packages: ['rust=1.96.0', 'rust-std-wasm32-unknown-unknown=1.96.0'],
  },
  binaryen: { name: 'binaryen 121 or later', present: () => hasVersion('wasm-opt', 121), packages: ['binaryen'] },
  wasmPack: { name: 'wasm-pack', present: () => hasVersion('wasm-pack', 0, 13), packages: ['wasm-pack'] },
  firefox: {
    name: 'Firefox and geckodriver',
    present: () => hasVersion('firefox', 115) && hasVersion('geckodriver', 0),
    packages: ['firefox', 'geckodriver'],
  },
}

/** @type {(verb: string, folder: string, ...args: string[]) => void} */
const micromamba = (verb, folder, ...args) =>
  void run('micromamba', [verb, '-q', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', ...args])

export const hasWine = () => process.platform === 'linux' && hasVersion('wine', 8)

/** @param {string[]} wanted Keys of `TOOLS`. */
export function needTools(...wanted) {
  const own = [join(tools, 'cargo/bin'), join(conda, 'bin'), conda, join(conda, 'Library/bin')]
  process.env.PATH = [...new Set([...own, ...(process.env.PATH ?? '').split(delimiter)])].join(delimiter)
  const missing = wanted.flatMap((key) => TOOLS[key] ?? []).filter((tool) => !tool.present())
  if (missing.length === 0) return
  if (!hasVersion('micromamba', 1)) {
    throw new Error(
      `Install micromamba, which then gets the rest, or install: ${missing.map((tool) => tool.name).join('; ')}.`,
    )
  }
  const packages = new Set(missing.flatMap((tool) => tool.packages))
  micromamba(existsSync(join(conda, 'conda-meta')) ? 'install' : 'create', conda, ...packages)
}

/** The program must be the very version of the crate. */
export function needWasmBindgen() {
  const version = /^wasm-bindgen = "=(.+)"/m.exec(readFileSync(join(root, 'Cargo.toml'), 'utf8'))?.[1]
  if (outputOf('wasm-bindgen', ['--version']) === `wasm-bindgen ${version}`) return
  run('cargo', ['install', '--locked', '--debug', '--root', join(tools, 'cargo'), `wasm-bindgen-cli@${version}`])
}

export function needPackages() {
  /** @param {string} file */
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) run('npm', ['ci'])
}

/** @type {Record<DshVersion, (folder: string) => void>} */
const DSH_INSTALLERS = {
  // With pnpm and apart from our own packages, because npm takes many minutes over DSH's peer dependencies.
  0.1(cwd) {
    cpSync(join(root, 'scripts/dsh-0.1'), cwd, { recursive: true })
    const quietly = ['--reporter=append-only', '--loglevel=warn']
    run('pnpm', ['install', '--no-frozen-lockfile', '--config.strict-dep-builds=false', ...quietly], { cwd })
  },
  0.2(folder) {
    needTools('python')
    unpackWheel(folder, python)
  },
  // The Windows build of 0.2, with Node for Windows and a Wine prefix of its own.
  windows(folder) {
    needTools('python')
    unpackWheel(folder, python, 'win_amd64')
    micromamba('create', join(folder, 'node'), '--platform', 'win-64', 'nodejs=22')
    const env = { ...process.env, ...wineEnv }
    run('wine', ['wineboot', '-i'], { env, stdio: 'ignore' })
    run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' })
  },
}

/** @param {DshVersion[]} versions */
export function needDsh(...versions) {
  needTools('node', 'pnpm')
  for (const version of versions) {
    const folder = join(tools, `dsh-${version}`)
    const complete = join(folder, 'complete')
    if (existsSync(complete)) continue
    console.log(`Installing DSH ${version} into ${folder}`)
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder, { recursive: true })
    DSH_INSTALLERS[version](folder)
    writeFileSync(complete, '')
  }
}

/** Sets `CHROME_PATH` to the browser that Sextant itself would use. */
export function needChrome() {
  const env = { ...process.env, DSH_HOME: join(tools, 'no-home') }
  const { browser } = JSON.parse(run('node', ['pkg/cli.js', 'doctor', '--json'], { stdio: 'pipe', env })).state
  if (!browser) throw new Error('Install Chrome, Edge or Chromium (on Debian: chromium), or set CHROME_PATH.')
  process.env.CHROME_PATH = browser
}

export function needChromeDriver() {
  if (!hasVersion('chromedriver', 100))
    throw new Error('Install the chromedriver of your Chrome (on Debian: chromium-driver).')
}
