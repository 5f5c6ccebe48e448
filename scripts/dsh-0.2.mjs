/** Turns DeepSeek's Python wheel of DSH 0.2, its one complete release, into a folder that plain Node runs. */

import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { run } from './shell.mjs'

const WHEEL = 'deepseek-harness-runtime-bin==0.2.1rc2'
const BLANK_ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'

/**
 * The wheel's program is a single executable of Node's. Each asset is its name and then its bytes, each after a 64-bit length.
 * @param {Buffer} program
 * @param {string} name
 */
function asset(program, name) {
  const key = Buffer.alloc(8 + name.length)
  key.writeBigUInt64LE(BigInt(name.length))
  key.write(name, 8)
  const at = program.indexOf(key) + key.length
  return program.subarray(at + 8, at + 8 + Number(program.readBigUInt64LE(at)))
}

/**
 * Mends what packing the wheel broke, none of which touches Sextant.
 * @param {string} folder
 */
function repair(folder) {
  const scope = join(folder, 'node_modules/@deepseek-ai/dsh/node_modules/@deepseek-ai')
  // This package is nested where the workspace controller cannot import it.
  const picker = 'dsh-host-directory-picker'
  fs.cpSync(join(scope, `${picker}-browse/node_modules/@deepseek-ai/${picker}`), join(scope, picker), {
    recursive: true,
  })
  // The converter that this row loads is a separate download.
  fs.appendFileSync(join(scope, 'dsh-web-app/cordis.patch.yml'), '\n- id: office-to-pdf\n  disabled: true\n')
  // The Plugins page reports each missing icon as an error.
  for (const name of fs.readdirSync(scope)) {
    const { icon } = JSON.parse(fs.readFileSync(join(scope, name, 'package.json'), 'utf8'))
    if (icon && !fs.existsSync(join(scope, name, icon))) fs.writeFileSync(join(scope, name, icon), BLANK_ICON)
  }
}

/**
 * @param {string} folder
 * @param {string} python
 * @param {string} [platform] A wheel's tag, if not this system's.
 */
export function unpackWheel(folder, python, platform) {
  const work = fs.mkdtempSync(join(dirname(folder), 'wheel-'))
  try {
    const which = ['--no-deps', '--only-binary=:all:', ...(platform ? ['--platform', platform] : []), WHEEL]
    run(python, ['-m', 'pip', 'install', '--quiet', '--target', work, ...which])
    const runtime = join(work, 'deepseek_harness_runtime/runtime')
    const program = fs.readdirSync(runtime).find((name) => /-runtime-\w+-(x64|arm64)(\.exe)?$/.test(name))
    if (!program) throw new Error(`${WHEEL} holds no executable for this system.`)
    const bytes = fs.readFileSync(join(runtime, program))
    const archive = asset(bytes, '__pkg_archive__')
    /** @type {{ offsets: Record<string, [number, number]> }} */
    const { offsets } = JSON.parse(String(asset(bytes, '__pkg_manifest__')))
    for (const [path, [start, size]] of Object.entries(offsets)) {
      const file = join(folder, path.replace(/^\/node\//, ''))
      fs.mkdirSync(dirname(file), { recursive: true })
      fs.writeFileSync(file, archive.subarray(start, start + size), { mode: 0o755 })
    }
    repair(folder)
  } finally {
    fs.rmSync(work, { recursive: true, force: true })
  }
}
