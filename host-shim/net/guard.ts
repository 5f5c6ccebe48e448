/** Keeps requests for addresses that others chose away from this machine and its networks. */

import dns from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import ipaddr from 'ipaddr.js'
import { stopped } from './stop.ts'

/** Proxy apps answer every name from this range, and carry connections to it themselves. */
const FAKE_ADDRESSES = ipaddr.IPv4.parseCIDR('198.18.0.0/15')

/** Names that only a private network knows. */
const PRIVATE_NAME = /^[^.]+\.?$|\.(local|localhost|localdomain|internal|intranet|lan|corp|home|home\.arpa)\.?$/i

export function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address)
  // NAT64: the last four bytes are the real destination.
  if (parsed.range() === 'rfc6052') return isPublic(parsed.toByteArray().slice(12).join('.'))
  return parsed.range() === 'unicast'
}

const isFake = (address: string): boolean =>
  ipaddr.IPv4.isValid(address) && ipaddr.IPv4.parse(address).match(FAKE_ADDRESSES)

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '')

/** For a socket: it gets only the public addresses of a name, so what is checked is what is connected to. */
export const publicLookup: LookupFunction = (host, options, answer) => {
  dns.lookup(host, { ...options, all: true }, (error, found) => {
    const usable = error ? [] : found.filter(({ address }) => isPublic(address) || isFake(address))
    if (!usable[0]) answer(error ?? stopped('private', host), [])
    else if (options.all) answer(null, usable)
    else answer(null, usable[0].address, usable[0].family)
  })
}

/** A socket looks up no literal address. */
export function requirePublicLiteral(host: string): void {
  if (isIP(host) && !isPublic(host)) throw stopped('private', host)
}

/** A proxy resolves the name itself, so it is judged by what this machine's resolver says, if that knows it. */
export async function requirePublicName(host: string): Promise<void> {
  if (isIP(host)) return
  if (PRIVATE_NAME.test(host)) throw stopped('private', host)
  const found = await new Promise<dns.LookupAddress[]>((resolve) => {
    dns.lookup(host, { all: true }, (error, found) => resolve(error ? [] : found))
  })
  const addresses = found.map(({ address }) => address)
  if (!addresses.some(isFake) && !addresses.every(isPublic)) throw stopped('private', host)
}
