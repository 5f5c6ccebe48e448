/** What a person is told when the proxy or the address guard stops a request. */

import type { Way } from '#types'
import { CoreError } from '../core.ts'
import { type Message, message } from '../message.ts'
import type { Stop } from './stop.ts'

const down = message<'proxy' | 'why'>(
  'network.proxy_down',
  'the proxy {proxy} does not answer ({why}), and Sextant does not go around it',
  '代理 {proxy} 没有响应（{why}），Sextant 不会绕过它',
)
const login = message<'proxy'>(
  'network.proxy_login',
  'the proxy {proxy} wants a valid login',
  '代理 {proxy} 需要有效的登录信息',
)
const refused = message<'proxy' | 'why'>(
  'network.proxy_refused',
  'the proxy {proxy} did not connect to this site ({why})',
  '代理 {proxy} 未能连接此站点（{why}）',
)
const noBrowserLogin = message<'proxy'>(
  'network.browser_login',
  'the browser cannot log in to the proxy {proxy}',
  '浏览器无法登录代理 {proxy}',
)
const notPublic = message<'host'>(
  'network.not_public',
  '{host} is not a public address; `reader.allowHosts` makes exceptions',
  '{host} 不是公网地址；可用 `reader.allowHosts` 添加例外',
)

const error = (code: string, message: Message): CoreError => new CoreError({ status: 502, code, message })

export const browserCannotLogIn = (proxy: Message): CoreError => error('PROXY_REFUSED', noBrowserLogin({ proxy }))

/** The error to throw in place of `thrown`, if it or one of its causes is a stop of ours. */
export function failure(thrown: unknown, way: Way): CoreError | undefined {
  const { stop, cause, code } = (thrown ?? {}) as { stop?: Stop; cause?: unknown; code?: unknown }
  if (stop?.kind === 'private') return error('PRIVATE_ADDRESS', notPublic({ host: stop.detail }))
  if (way.kind === 'proxy') {
    const proxy = way.name
    const socks = /^UND_ERR_SOCKS5_?(.*)/.exec(String(code))?.[1]
    if (stop?.kind === 'down') return error('PROXY', down({ proxy, why: stop.detail }))
    if (stop?.kind === 'login' || socks?.startsWith('AUTH')) return error('PROXY', login({ proxy }))
    if (stop || socks !== undefined)
      return error('PROXY_REFUSED', refused({ proxy, why: stop?.detail ?? String(code) }))
  }
  return cause ? failure(cause, way) : undefined
}
