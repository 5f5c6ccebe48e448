import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root, run } from '../../scripts/shell.mjs'
import { dshBinOf, tools } from '../../scripts/tools.mjs'
import './offline-guard.mjs'

const folders = []
process.on('exit', () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
})

/** A folder that is removed when the process ends. */
export function scratch() {
  folders.push(fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'sextant-test-'))))
  return folders.at(-1)
}

const preload = (file) => `--import=${new URL(file, import.meta.url)}`

/** The environment without the developer's keys, proxies or DSH settings, in which Node reaches only loopback. */
export function cleanEnv({ NODE_OPTIONS = '', ...extra } = {}) {
  const kept = Object.entries(process.env).filter(([name]) => !/API_?KEY|_PROXY$|^DSH_|^SEARXNG_/i.test(name))
  return {
    ...Object.fromEntries(kept),
    DSH_TELEMETRY_DISABLED: '1',
    NODE_COMPILE_CACHE: join(tmpdir(), 'sextant-compile-cache'),
    NODE_OPTIONS: `${preload('offline-guard.mjs')} ${NODE_OPTIONS}`,
    npm_config_update_notifier: 'false',
    ...extra,
  }
}

/** The hosts under test. `later` is 0.2 with the changes that DSH has announced since. */
export const HOSTS = {
  0.1: [dshBinOf('0.1')],
  0.2: [dshBinOf('0.2')],
  later: [preload('overlay.mjs'), dshBinOf('0.2')],
}

let tarball
export function pack() {
  if (!tarball) {
    const folder = scratch()
    run('npm', ['pack', '--silent', '--pack-destination', folder], { stdio: 'pipe', env: cleanEnv() })
    tarball = join(folder, fs.readdirSync(folder)[0])
  }
  return tarball
}

/** Runs `dsh` to its end in `home`, and returns what it printed. */
export const dshCommand = (home, args, host = '0.2') =>
  execFileSync(process.execPath, [...HOSTS[host], ...args], {
    env: cleanEnv({ DSH_HOME: home }),
    encoding: 'utf8',
    stdio: 'pipe',
  })

/** A home in which DSH has installed the tarball. Only the manifest shapes an install, so one is kept for each. */
function template(host, manifest) {
  const key = createHash('sha256').update(`${host}${manifest}`).digest('hex').slice(0, 16)
  // It names the folder once that is complete, so that test files may race to make one.
  const pointer = join(fs.realpathSync(tools), 'homes', key)
  if (!fs.existsSync(pointer)) {
    fs.mkdirSync(join(tools, 'homes'), { recursive: true })
    const folder = fs.mkdtempSync(`${pointer}-`)
    fs.copyFileSync(pack(), join(folder, 'plugin.tgz'))
    dshCommand(join(folder, 'home'), ['plugin', '--profile', 'web', 'add', join(folder, 'plugin.tgz')], host)
    fs.writeFileSync(join(folder, 'pointer'), join(folder, 'home'))
    fs.renameSync(join(folder, 'pointer'), pointer)
  }
  return fs.readFileSync(pointer, 'utf8')
}

/** A fresh `DSH_HOME` whose `web` profile has the plugin installed, with the files that it ships as they are now. */
export function installedHome(host = '0.2') {
  const manifest = fs.readFileSync(join(root, 'package.json'), 'utf8')
  const { name, files } = JSON.parse(manifest)
  const [home, from] = [scratch(), template(host, manifest)]
  const plugin = join('profiles/web/node_modules', name)
  const stale = files.map((file) => join(from, plugin, file))
  fs.cpSync(from, home, { recursive: true, verbatimSymlinks: true, filter: (path) => !stale.includes(path) })
  for (const file of files) fs.cpSync(join(root, file), join(home, plugin, file), { recursive: true })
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
