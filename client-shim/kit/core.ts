/** The wasm core in the page, loaded on first use. */

import { bindings, type Core } from '#bindings'
import type { Calls } from '#types'
import { type Api, routeUrl } from './api.ts'

export interface PageCore {
  /** The host's own code, run here. Throws a `Refusal`. */
  call<K extends keyof Calls>(name: K, input: Calls[K]['input']): Calls[K]['output']
  /** For the few exports that take bytes. */
  instance: Core
  /** The routes, through the Rust client. */
  api: Api
}

async function load(): Promise<PageCore> {
  const wasm = bindings()
  await wasm.default({ module_or_path: routeUrl('core.wasm') })
  const instance = new wasm.Core({ dshHome: '', userHome: '', cwd: '', platform: 'browser', rowConfig: {} })
  return { call: (name, input) => instance.call(name, input, Date.now()), instance, api: wasm.request }
}

let loading: Promise<PageCore> | undefined

export function loadCore(): Promise<PageCore> {
  loading ??= load().catch((error) => {
    loading = undefined
    throw error
  })
  return loading
}
