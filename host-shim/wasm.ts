/** The core's module, compiled once for the process. */

import { readFileSync } from 'node:fs'
import { bindings } from '#bindings'

export type Exports = ReturnType<typeof bindings>

export const wasmFile = new URL('core.wasm', import.meta.url)

let compiled: WebAssembly.Module | undefined

export const wasmModule = (): WebAssembly.Module => (compiled ??= new WebAssembly.Module(readFileSync(wasmFile)))

/** Compiles the module off the main thread. If that fails, the first call reports why. */
export async function precompile(): Promise<void> {
  try {
    compiled = await WebAssembly.compile(readFileSync(wasmFile))
  } catch {
    // `instantiate` tries again.
  }
}

/** The exports of a new instance, which shares no memory with another. */
export function instantiate(): Exports {
  const wasm = bindings()
  wasm.initSync({ module: wasmModule() })
  return wasm
}
