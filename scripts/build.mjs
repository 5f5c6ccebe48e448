/** Builds `pkg/`. `--dev` leaves the wasm unoptimised, which takes seconds; `--shims` keeps the wasm that is there. */

import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import * as esbuild from 'esbuild'
import { root, run } from './shell.mjs'
import { sourceStamp, stampFile } from './stamp.mjs'

const dev = process.argv.includes('--dev')
process.chdir(root)

function buildWasm() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src')
  // Panic messages hold source paths; these keep the builder's folders out of the file.
  const remap = dev
    ? []
    : globSync('*', { cwd: registry }).map((name) => `--remap-path-prefix=${join(registry, name)}=crates`)
  const env = dev
    ? process.env
    : { ...process.env, CARGO_ENCODED_RUSTFLAGS: ['-Ctarget-feature=+simd128', ...remap].join('\x1f') }
  const target = 'wasm32-unknown-unknown'
  // The HTML parser is generic, so it is compiled with our crate, for size. This lets its small functions be inlined.
  const profile = dev ? [] : ['--release', '--', '-Cllvm-args=-inline-threshold=60']
  // Cargo optimises across crates only for a library that is nothing but a `cdylib`.
  const library = ['--lib', '--crate-type', 'cdylib', '--target', target]
  run('cargo', ['rustc', '-q', '--locked', ...library, ...profile], { env })
  const built = `target/${target}/${dev ? 'debug' : 'release'}/sextant.wasm`
  run('wasm-bindgen', [built, '--target', 'web', '--omit-default-module-path', '--out-dir', 'build/wasm'])
  if (dev) return copyFileSync('build/wasm/sextant_bg.wasm', 'pkg/core.wasm')
  const features = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue']
  const flags = [
    '-O3',
    '--gufa',
    '-O3',
    '--zero-filled-memory',
    '--strip-debug',
    '--strip-producers',
    ...features.map((name) => `--enable-${name}`),
  ]
  run('wasm-opt', [...flags, 'build/wasm/sextant_bg.wasm', '-o', 'pkg/core.wasm'])
}

/** wasm-bindgen's glue is tied to one instance. Wrapped in a function, it serves a new one after a trap. */
async function wrapBindings() {
  const glue = readFileSync('build/wasm/sextant.js', 'utf8')
  const { code } = await esbuild.transform(glue, { format: 'iife', globalName: 'glue' })
  writeFileSync('build/bindings.js', `export function bindings() {\n${code}\nreturn glue\n}\n`)
  const types = `'./wasm/sextant.js'`
  writeFileSync(
    'build/bindings.d.ts',
    `export type * from ${types}\nexport function bindings(): typeof import(${types})\n`,
  )
}

/** @type {esbuild.Plugin} */
const cssAsText = {
  name: 'css-as-text',
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path), { loader: 'css', minify: true })
      return { contents: code, loader: 'text' }
    }),
}

/**
 * The lock library patches `process` and `fs` to tidy up on exit. We use it only
 * synchronously, so there is nothing to tidy, and DSH's process is not ours to patch.
 * @type {esbuild.Plugin}
 */
const leaveProcessAlone = {
  name: 'leave-process-alone',
  setup(build) {
    build.onResolve({ filter: /^graceful-fs$/ }, () => ({ path: 'node:fs', external: true }))
    build.onResolve({ filter: /^signal-exit$/ }, ({ path }) => ({ path, namespace: 'inert' }))
    build.onLoad({ filter: /./, namespace: 'inert' }, () => ({
      contents: 'const onExit = () => () => {}; module.exports = Object.assign(onExit, { onExit })',
    }))
  },
}

/**
 * Importing one of Node's modules evaluates all its lazy exports, which for `fs` and `util` loads dozens more.
 * @type {esbuild.Plugin}
 */
const builtinsOnDemand = {
  name: 'builtins-on-demand',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    )
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}')`,
    }))
  },
}

const ON_DEMAND = {
  net: 'host-shim/net/dispatchers.ts',
  'key-file': 'host-shim/key-file.ts',
  mcp: 'host-shim/plugins/servers/client.ts',
}

async function bundle() {
  /** @type {esbuild.BuildOptions} */
  const common = {
    bundle: true,
    target: 'es2023',
    charset: 'utf8',
    logLevel: 'warning',
    preserveSymlinks: true,
    alias: { '#bindings': './build/bindings.js' },
  }
  const requireShim = `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); const __filename = import.meta.url;`
  /** @type {esbuild.BuildOptions} */
  const node = { ...common, platform: 'node', format: 'esm', plugins: [leaveProcessAlone, builtinsOnDemand] }
  await Promise.all([
    esbuild.build({
      ...node,
      entryPoints: {
        host: 'host-shim/index.ts',
        reader: 'host-shim/reader/worker.ts',
      },
      outdir: 'pkg',
      banner: { js: requireShim },
    }),
    // These are nearly all library code, and are loaded while DSH is at work, so they are kept quick to parse.
    esbuild.build({
      ...node,
      entryPoints: Object.fromEntries(Object.entries(ON_DEMAND).filter(([, file]) => existsSync(file))),
      outdir: 'pkg',
      minifyWhitespace: true,
      minifySyntax: true,
      banner: { js: requireShim },
    }),
    esbuild.build({
      ...node,
      entryPoints: ['host-shim/cli/main.ts'],
      outfile: 'pkg/cli.js',
      banner: { js: `#!/usr/bin/env node\n${requireShim}` },
    }),
    esbuild.build({
      ...common,
      entryPoints: ['client-shim/index.ts'],
      outfile: 'pkg/client.js',
      format: 'cjs',
      minify: !dev,
      external: ['react', 'react/jsx-runtime'],
      plugins: [cssAsText],
      banner: {
        js: `window.__ModuleLoader__.load({ id: 'dsh-sextant', factory(require) { var module = { exports: {} };`,
      },
      footer: { js: 'return module.exports } })' },
    }),
  ])
}

for (const folder of ['pkg', 'build']) mkdirSync(folder, { recursive: true })
if (!process.argv.includes('--shims')) {
  writeFileSync(
    'build/types.ts',
    run('cargo', ['run', '-q', '--locked', '--bin', 'types'], { stdio: ['ignore', 'pipe', 'inherit'] }),
  )
  buildWasm()
  await wrapBindings()
}
await bundle()
writeFileSync(stampFile, dev ? 'development build\n' : sourceStamp())
