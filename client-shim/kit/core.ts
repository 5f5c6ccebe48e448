/** The wasm core in the page: loaded on first use, and replaced after a trap. */

import { bindings, type Core } from '#bindings'
import type { Calls } from '#types'
import { HEADERS, OFFLINE, replyOf, routeUrl } from './api.ts'

type Exports = ReturnType<typeof bindings>

export interface PageCore {
  /** The host's own code, run here. Throws a `Refusal`. */
  call<K extends keyof Calls>(name: K, input: Calls[K]['input']): Calls[K]['output']
  /** For the few exports that take bytes. */
  enter<T>(work: (instance: Core, exports: Exports) => T): T
  /** Sends a file for `POST read.file`. Rejects with a `Refusal`. */
  upload(id: string, bytes: Uint8Array, signal: AbortSignal): Promise<null>
}

const PLACE = { platform: 'browser', utcOffsetMinutes: -new Date().getTimezoneOffset() }

async function load(): Promise<PageCore> {
  const module = await WebAssembly.compileStreaming(fetch(routeUrl('core.wasm'))).catch(() => {
    throw OFFLINE
  })
  const instantiate = async (): Promise<[Core, Exports]> => {
    const exports = bindings()
    await exports.default({ module_or_path: module })
    return [new exports.Core(PLACE), exports]
  }
  let live: [Core, Exports] | Error = await instantiate()
  const enter: PageCore['enter'] = (work) => {
    if (live instanceof Error) throw live
    try {
      return work(...live)
    } catch (thrown) {
      // A refusal is a plain object. Anything else is a trap, after which the instance's memory cannot be trusted.
      if (thrown instanceof Error) {
        live = thrown
        void instantiate().then((fresh) => (live = fresh))
      }
      throw thrown
    }
  }
  return {
    enter,
    call: (name, input) => enter((instance) => instance.call(name, input, Date.now())),
    upload: (id, bytes, signal) =>
      replyOf(enter((_, { upload }) => upload(routeUrl('read.upload'), new Headers(HEADERS), id, bytes, signal))),
  }
}

let loading: Promise<PageCore> | undefined

export function loadCore(): Promise<PageCore> {
  loading ??= load().catch((error) => {
    loading = undefined
    throw error
  })
  return loading
}
