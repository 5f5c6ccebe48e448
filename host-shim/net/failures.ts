/** What a person is told when a proxy stops a request. */

import { CoreError } from '../core.ts'
import { type Message, say } from '../message.ts'

/** The proxy serves no request. */
export const proxyFault = (message: Message): CoreError => new CoreError({ status: 502, code: 'PROXY', message })

/** The proxy works, but not for this one site. */
export const proxyRefusal = (proxy: Message, why: string): CoreError =>
  new CoreError({ status: 502, code: 'PROXY_REFUSED', message: say('network.proxy_refused', { proxy, why }) })

export const reasonOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? (error as Error).message
