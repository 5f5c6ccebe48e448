/** What the core needs to know of an error, to say why a server failed. */

import type { ServerFailure } from '#types'
import { CoreError, messageOf } from '../../core.ts'

export type Facts = Pick<ServerFailure, 'error' | 'code' | 'status' | 'challenge' | 'refusal'>

interface Cause {
  cause?: Cause
  code?: unknown
  data?: { cause?: Cause }
}

/** The outer errors only say that connecting failed. */
export function factsOf(error: unknown): Facts {
  const chain: Cause[] = []
  for (let link = error as Cause | undefined; link && chain.length < 8; link = link.cause ?? link.data?.cause) {
    chain.push(link)
  }
  const code = chain.map(({ code }) => code).findLast((code) => typeof code === 'string')
  const refusal = chain.find((link) => link instanceof CoreError)?.text
  // Node gives no message to the error that gathers one failure for each of a host's addresses.
  return { error: messageOf(chain.at(-1)) || String(code), code, refusal }
}

export const factsOfResponse = ({ status, statusText, headers }: Response): Facts => ({
  error: statusText,
  status,
  challenge: headers.get('www-authenticate') ?? undefined,
})
