/** What a person is told when the proxy or the address guard stops a request. */

import type { Way } from '#types'
import { CoreError } from '../core.ts'
import { type Message, say } from '../message.ts'
import type { Stop } from './stop.ts'

const error = (code: string, message: Message): CoreError => new CoreError({ status: 502, code, message })

export const browserCannotLogIn = (proxy: Message): CoreError =>
  error('PROXY_REFUSED', say('network.browser_login', { proxy }))

/** The error to throw in place of `thrown`, if it or one of its causes is a stop of ours. */
export function failure(thrown: unknown, way: Way): CoreError | undefined {
  const { stop, cause, code } = (thrown ?? {}) as { stop?: Stop; cause?: unknown; code?: unknown }
  if (stop?.kind === 'private') return error('PRIVATE_ADDRESS', say('network.not_public', { host: stop.detail }))
  if (way.kind === 'proxy') {
    const proxy = way.name
    const socks = /^UND_ERR_SOCKS5_?(.*)/.exec(String(code))?.[1]
    if (stop?.kind === 'down') return error('PROXY', say('network.proxy_down', { proxy, why: stop.detail }))
    if (stop?.kind === 'login' || socks?.startsWith('AUTH'))
      return error('PROXY', say('network.proxy_login', { proxy }))
    if (stop || socks !== undefined)
      return error('PROXY_REFUSED', say('network.proxy_refused', { proxy, why: stop?.detail ?? String(code) }))
  }
  return cause ? failure(cause, way) : undefined
}
