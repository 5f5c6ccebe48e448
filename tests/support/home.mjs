import { execFile, execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root, run } from '../../scripts/shell.mjs'
import { dshBin } from '../../scripts/tools.mjs'

const folders = []
process.on('exit', () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
})

/** A folder that is removed when the process ends. */
export function scratch() {
  folders.push(fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'sextant-test-'))))
  return folders.at(-1)
}

/** The environment without the developer's keys, proxies or DSH settings. */
export function cleanEnv(extra) {
  const kept = Object.entries(process.env).filter(([name]) => !/API_?KEY|_PROXY$|^DSH_|^SEARXNG_/i.test(name))
  return { ...Object.fromEntries(kept), DSH_TELEMETRY_DISABLED: '1', ...extra }
}

let tarball
export function pack() {
  if (!tarball) {
    const folder = scratch()
    run('npm', ['pack', '--silent', '--pack-destination', folder], { stdio: 'pipe' })
    tarball = join(folder, fs.readdirSync(folder)[0])
  }
  return tarball
}

/** Runs `dsh` to its end in `home`, and returns what it printed. */
export const dshCommand = (home, args) =>
  execFileSync(process.execPath, [dshBin, ...args], {
    env: cleanEnv({ DSH_HOME: home }),
    encoding: 'utf8',
    stdio: 'pipe',
  })

let template
/** A fresh `DSH_HOME` whose `web` profile has the packed plugin installed. */
export function installedHome() {
  if (!template) {
    template = scratch()
    dshCommand(template, ['plugin', '--profile', 'web', 'add', pack()])
  }
  const home = scratch()
  fs.cpSync(template, home, { recursive: true, verbatimSymlinks: true })
  return home
}

/** Runs the CLI. Resolves to `{ code, stdout, stderr, json }`; `json` is set when `--json` was passed. */
export function cli(args, { home = scratch(), env, cwd = home, input = '' } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: cleanEnv({ DSH_HOME: home, ...env }), maxBuffer: 1 << 26 }
    const child = execFile(process.execPath, [join(root, 'pkg/cli.js'), ...args], options, (error, stdout, stderr) => {
      resolve({ code: error?.code ?? 0, stdout, stderr, json: args.includes('--json') && stdout && JSON.parse(stdout) })
    })
    child.stdin.end(input)
  })
}

/** The path of a folder of real-world samples kept beside the checkout, or undefined when it is absent. */
export function outside(name) {
  const path = join(root, '../shared', name)
  return fs.existsSync(path) ? path : undefined
}
