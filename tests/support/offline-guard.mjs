/**
 * Keeps tests on loopback. Loaded into the test process and, by `cleanEnv`, into every Node process under it, this
 * refuses a connection or a name look-up before it leaves the machine, and makes the test process fail at its end.
 */

import { randomUUID } from 'node:crypto'
import dns from 'node:dns'
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { BlockList, isIP, isIPv6, Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Makes the tests' Chrome fail every other host, IP addresses included. */
export const BROWSER_GUARD = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'

/** Names that have no address anywhere (RFC 2606): samples use them, so they fail without failing the test. */
const RESERVED = /(^|\.)(example|invalid|test)\.?$/i

const loopback = new BlockList()
loopback.addSubnet('127.0.0.0', 8)
loopback.addAddress('::1', 'ipv6')

if (!process.env.SEXTANT_TEST_REFUSALS) {
  const file = join(tmpdir(), `sextant-refusals-${randomUUID()}`)
  process.env.SEXTANT_TEST_REFUSALS = file
  process.on('exit', () => {
    if (!existsSync(file)) return
    console.error(`Tests may reach only loopback. Refused:\n${readFileSync(file, 'utf8')}`)
    rmSync(file)
    process.exitCode = 1
  })
}
const refusals = process.env.SEXTANT_TEST_REFUSALS

/** Whether `host` is beyond loopback, which is then held against `who`. */
export function refuses(host, who = process.argv[1]) {
  const bare = host.replace(/^\[|\]$/g, '')
  if (isIP(bare) ? loopback.check(bare, isIPv6(bare) ? 'ipv6' : 'ipv4') : /^(localhost)?$/i.test(bare)) return false
  if (!RESERVED.test(bare)) appendFileSync(refusals, `  ${bare}, by ${who}\n`)
  return true
}

const refusal = (code, host) => Object.assign(new Error(`${code} ${host}: tests reach only loopback`), { code })

/** Puts `around(real, ...args)` in the place of a method. */
function wrap(target, name, around) {
  target[name] = new Proxy(target[name], { apply: (real, self, args) => around.call(self, real.bind(self), ...args) })
}

// An IP address needs no look-up, and is judged when it is connected to.
const isOutsideName = (host) => !isIP(host) && refuses(host ?? '')

wrap(dns, 'lookup', (lookup, host, ...rest) =>
  isOutsideName(host) ? process.nextTick(rest.at(-1), refusal('ENOTFOUND', host)) : lookup(host, ...rest),
)
wrap(dns.promises, 'lookup', (lookup, host, ...rest) =>
  isOutsideName(host) ? Promise.reject(refusal('ENOTFOUND', host)) : lookup(host, ...rest),
)

wrap(Socket.prototype, 'connect', function (connect, ...args) {
  const [first, second] = args.flat()
  const host = typeof first === 'object' ? first.host : second
  const refuse = (address) => this.destroy(refusal('ENETUNREACH', address))
  if (typeof host === 'string' && isIP(host) && refuses(host)) {
    this.connecting = true
    process.nextTick(refuse, host)
    return this
  }
  // A caller's own resolver may answer anything.
  this.on('lookup', (_, address) => address && refuses(address) && refuse(address))
  return connect(...args)
})

syncBuiltinESMExports()
