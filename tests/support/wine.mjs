/** Runs the Windows builds of Node and DSH under Wine. */

import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from '../../scripts/shell.mjs'
import { dshBinOf, onWindows, wineEnv } from '../../scripts/tools.mjs'
import { cleanEnv, installedHome, scratch } from './home.mjs'

export const windowsUrl = (path) => pathToFileURL(path).href.replace('file://', 'file:///Z:')

/** Node cannot write to a Unix pipe there, so its output goes to a file. */
function startNode(args, { home, cwd = home, env, input = '' }) {
  const [inputFile, logFile] = ['input', 'log'].map((name) => join(scratch(), name))
  fs.writeFileSync(inputFile, input)
  const stdio = [fs.openSync(inputFile, 'r'), fs.openSync(logFile, 'a'), fs.openSync(logFile, 'a')]
  const preloads = ['offline-guard.mjs', 'wine-preload.mjs'].map((name) => windowsUrl(join(import.meta.dirname, name)))
  const { NODE_COMPILE_CACHE, SEXTANT_TEST_REFUSALS, CHROME_PATH, ...inherited } = cleanEnv(env)
  const child = spawn('wine', ['node', ...args], {
    cwd,
    stdio,
    env: {
      ...inherited,
      ...wineEnv,
      DSH_HOME: onWindows(home),
      NODE_OPTIONS: preloads.map((url) => `--import=${url}`).join(' '),
      NODE_COMPILE_CACHE: onWindows(`${NODE_COMPILE_CACHE}-windows`),
      SEXTANT_TEST_REFUSALS: onWindows(SEXTANT_TEST_REFUSALS),
    },
  })
  for (const file of stdio) fs.closeSync(file)
  return { child, log: () => fs.readFileSync(logFile, 'utf8') }
}

/** For `startDsh({ system })`. */
export const WINDOWS = {
  pathOf: onWindows,
  start: (_, args, options) => startNode([onWindows(dshBinOf('windows')), ...args], options),
}

/** A home with the plugin installed, and with a space and Chinese in its name, as many users' have. */
export function windowsHome() {
  const home = join(scratch(), '张 三')
  fs.cpSync(installedHome(), home, { recursive: true, dereference: true })
  return home
}

/** Runs the CLI. Resolves to `{ code, output }`. */
export async function windowsCli(args, options) {
  const { child, log } = startNode([onWindows(join(root, 'pkg/cli.js')), ...args], options)
  const [code] = await once(child, 'exit')
  return { code, output: log() }
}

/** Runs one of Windows' own programs, and returns what it printed. */
export const windowsCommand = (...args) =>
  execFileSync('wine', args, {
    env: { ...process.env, ...wineEnv },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  })
