/**
 * Builds what is stale in `pkg/`. `--dev` leaves the core unoptimised, which takes seconds; `--shims` keeps the modules
 * that are there.
 */

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import * as esbuild from 'esbuild'
import { root, run } from './shell.mjs'
import { isFresh, stamped } from './stamp.mjs'
import { buildWasm } from './wasm.mjs'

const dev = process.argv.includes('--dev')
process.chdir(root)

/**
 * The core's types and bindings, which `tsc` and the bundles need.
 * @param {{ out?: string, dev: boolean }} how
 */
async function buildCore(how) {
  const stdio = /** @type {['ignore', 'pipe', 'inherit']} */ (['ignore', 'pipe', 'inherit'])
  writeFileSync('build/types.ts', run('cargo', ['run', '-q', '--locked', '--bin', 'types'], { stdio }))
  writeFileSync('build/bindings.js', await buildWasm({ folder: '.', name: 'sextant', ...how }))
  const types = `'./wasm/sextant.js'`
  writeFileSync(
    'build/bindings.d.ts',
    `export type * from ${types}\nexport function bindings(): typeof import(${types})\n`,
  )
}

async function buildPdf() {
  writeFileSync('pkg/pdf.js', await buildWasm({ folder: 'pdf', name: 'sextant_pdf', out: 'pkg/pdf.wasm' }))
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
      entryPoints: ON_DEMAND,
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
  if (!dev && !isFresh('pdf')) await stamped('pdf', buildPdf)
  // `build/` is not committed, so it has to be of the same sources too.
  const isBound =
    isFresh('core') &&
    existsSync('build/core.sha256') &&
    readFileSync('build/core.sha256').equals(readFileSync('pkg/core.sha256'))
  if (dev || !isBound) {
    await stamped('core', () => buildCore({ out: 'pkg/core.wasm', dev }), dev)
    copyFileSync('pkg/core.sha256', 'build/core.sha256')
  }
}
await stamped('shims', bundle, dev)
