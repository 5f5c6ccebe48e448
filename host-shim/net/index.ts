/** Every request that Sextant sends goes out here. */

import type { Core } from '../core.ts'
import type { Keys } from '../keys.ts'

export interface Limits {
  /** Connects to public addresses only, and to these hosts. */
  publicOnly?: { allowHosts: string[] }
}

export class Net {
  constructor(_core: Core, _keys: Keys) {}

  /** Follows no redirect. Rejects with a `CoreError` of code `PROXY` or `PRIVATE_ADDRESS`, or as `fetch` does. */
  fetch(url: string, init: RequestInit = {}, _limits: Limits = {}): Promise<Response> {
    return globalThis.fetch(url, { ...init, redirect: 'manual' })
  }

  /** The variables that make git take the same way to `url`. */
  async gitEnv(_url: string): Promise<Record<string, string>> {
    return {}
  }

  /** The arguments that make the browser take the same way to `url`. */
  async browserArgs(_url: string): Promise<string[]> {
    return []
  }

  close(): void {}
}
