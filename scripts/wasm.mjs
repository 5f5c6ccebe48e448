/** Builds the two WebAssembly modules. */

import { copyFileSync, globSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import * as esbuild from 'esbuild'
import { root, run } from './shell.mjs'

const TARGET = 'wasm32-unknown-unknown'
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue']
const OPTIMISE = [
  '-O3',
  // V8 compiles a function when it is first run, so one that has swallowed all that it calls slows the boot.
  '--one-caller-inline-max-function-size=30',
  '--strip-debug',
  '--strip-producers',
  ...FEATURES.map((feature) => `--enable-${feature}`),
]

function releaseEnv() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src')
  // Panic messages hold source paths; these keep the builder's folders out of the file.
  const remap = globSync('*', { cwd: registry }).map((name) => `--remap-path-prefix=${join(registry, name)}=crates`)
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: ['-Ctarget-feature=+simd128', ...remap].join('\x1f') }
}

/**
 * Compiles a crate, and resolves to the source of a module that exports its `bindings`. Their types go to `build/wasm/`.
 * @param {{ folder: string, name: string, out?: string, dev?: boolean }} crate Without `out`, only the bindings are made.
 */
export async function buildWasm({ folder, name, out, dev = false }) {
  // Cargo optimises across crates only for a library that is nothing but a `cdylib`.
  const args = ['rustc', '-q', '--locked', '--lib', '--crate-type', 'cdylib', '--target', TARGET]
  run('cargo', dev ? args : [...args, '--release'], { cwd: join(root, folder), env: dev ? process.env : releaseEnv() })
  const built = join(folder, 'target', TARGET, dev ? 'debug' : 'release', `${name}.wasm`)
  run('wasm-bindgen', [built, '--target', 'web', '--omit-default-module-path', '--out-dir', 'build/wasm'])
  const bound = `build/wasm/${name}_bg.wasm`
  if (out && dev) copyFileSync(bound, out)
  else if (out) run('wasm-opt', [...OPTIMISE, bound, '-o', out])

  // wasm-bindgen's glue is tied to one instance. Wrapped in a function, it serves any number.
  const glue = readFileSync(`build/wasm/${name}.js`, 'utf8')
  const { code } = await esbuild.transform(glue, { format: 'iife', globalName: 'glue' })
  return `export function bindings() {\n${code}\nreturn glue\n}\n`
}
