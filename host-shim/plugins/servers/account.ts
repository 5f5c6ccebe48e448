/** The user's sign-in to one server: its tokens in DSH's credential store, and requests that carry them. */

import { join } from 'node:path'
import type { Core } from '../../core.ts'
import { withKeyLock } from '../../key-lock.ts'
import type { Keys } from '../../keys.ts'
import type { Net } from '../../net/index.ts'
import type { Grant } from './oauth.ts'
import { loadSdk } from './sdk.ts'

const OAUTH_TIMEOUT_MS = 20_000

export interface World {
  core: Core
  keys: Keys
  net: Net
}

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>

/** For the requests of OAuth itself, whose addresses `server` chooses. */
export function oauthFetch({ core, net }: World, server: string, signal?: AbortSignal): Fetch {
  return async (url, init) => {
    core.call('plugins.checkOnwardUrl', { server, url: String(url) })
    const signals = [AbortSignal.timeout(OAUTH_TIMEOUT_MS), ...(signal ? [signal] : [])]
    return net.fetch(String(url), { ...init, signal: AbortSignal.any(signals) })
  }
}

export class Account {
  private readonly world: World
  private readonly credential: string
  private readonly onUnsaved: (error: unknown) => void
  private grant: Grant | undefined
  private renewal: Promise<Grant | undefined> | undefined
  /** The grant that could not be refreshed, so that it is not tried with every request. */
  private spent: Grant | undefined

  /** `onUnsaved` is told when refreshed tokens cannot be stored. They are used all the same. */
  constructor(world: World, credential: string, onUnsaved: (error: unknown) => void = () => {}) {
    this.world = world
    this.credential = credential
    this.onUnsaved = onUnsaved
  }

  /** From the file first, since DSH's service learns of another process's write only after a while. */
  async stored(): Promise<Grant | undefined> {
    const { core, keys } = this.world
    const text = core.call('profile.keys', null)[this.credential] ?? (await keys.find(this.credential))?.value
    try {
      return text ? JSON.parse(text) : undefined
    } catch {
      // The parser's message would quote a token.
      return undefined
    }
  }

  /** `null` signs out. */
  save(grant: Grant | null): Promise<void> {
    return this.locked(() => this.write(grant))
  }

  /** A request that is refused with 401 is sent once more, with a fresh token. */
  readonly fetch: Fetch = async (url, init) => {
    const send = (grant: Grant | undefined): Promise<Response> => {
      const headers = new Headers(init?.headers)
      if (grant) headers.set('authorization', `Bearer ${grant.accessToken}`)
      return this.world.net.fetch(String(url), { ...init, headers })
    }
    const grant = await this.current()
    const response = await send(grant)
    const renewed = response.status === 401 && grant && (await this.renew(grant))
    if (!renewed) return response
    await response.body?.cancel()
    return send(renewed)
  }

  private async current(): Promise<Grant | undefined> {
    if (!this.grant) {
      const stored = await this.stored()
      this.grant ??= stored
    }
    const { grant } = this
    if (!grant?.refreshAt || Date.now() < grant.refreshAt) return grant
    // The old token may still be good for a moment.
    return (await this.renew(grant).catch(() => undefined)) ?? grant
  }

  /** A refresh token may work only once, so all requests, and all DSHs of this home, share one refresh. */
  private async renew(stale: Grant): Promise<Grant | undefined> {
    if (this.grant !== stale) return this.grant
    if (this.spent === stale) return undefined
    const renew = async (): Promise<Grant | undefined> => {
      let grant = await this.stored()
      if (grant?.id !== stale.id) return undefined
      if (grant.savedAt <= stale.savedAt || Date.now() >= (grant.refreshAt ?? Number.POSITIVE_INFINITY)) {
        const newest = grant.savedAt > stale.savedAt ? grant : stale
        grant = await (await loadSdk()).refresh(newest, oauthFetch(this.world, stale.url))
        if (grant) await this.write(grant).catch(this.onUnsaved)
      }
      if (grant) this.grant = grant
      else this.spent = stale
      return grant
    }
    this.renewal ??= this.locked(renew).finally(() => {
      this.renewal = undefined
    })
    return this.renewal
  }

  private write(grant: Grant | null): Promise<void> {
    return this.world.keys.save(this.credential, grant && JSON.stringify(grant))
  }

  private locked<T>(work: () => Promise<T>): Promise<T> {
    return withKeyLock(join(this.world.core.place.dshHome, 'sextant', this.credential), work)
  }
}
