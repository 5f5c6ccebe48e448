/** Opens tunnels through a proxy, and tells a fault of the proxy from a fault of the site behind it. */

import type { Socket } from 'node:net'
import type { ProxyServer, Way } from '#types'
import { CoreError } from '../core.ts'
import { say } from '../message.ts'
import { proxyFault, proxyRefusal, reasonOf } from './failures.ts'
import { authority, openSocket, readBytes, socketError } from './sockets.ts'
import { askToConnect, greet } from './socks.ts'

export type ProxyWay = Extract<Way, { kind: 'proxy' }>
type Scheme = ProxyServer['scheme']
type Limits = { timeoutMs: number; signal: AbortSignal }

/** A tunnel that takes this long starts a check of the proxy. */
const SUSPICION_MS = 500
/** With the above, shorter than any engine's timeout, so that a silent proxy is not held against an engine. */
const CHECK_TIMEOUT_MS = 2500
/** A proxy that has opened a tunnel this lately is not suspected when another is slow. */
const TRUSTED_MS = 10_000
/** A silent proxy stays condemned this long, so that a search does not wait for it again with each engine. */
const CONDEMNED_MS = 2000
const TUNNEL_TIMEOUT_MS = 15_000
const MAX_HEAD_BYTES = 16_384

/** Reads the head of a reply, and nothing after it. */
async function readStatus(socket: Socket): Promise<number> {
  let head = String(await readBytes(socket, 1))
  while (!/\n\r?\n$/.test(head.slice(-3))) {
    if (!'HTTP/'.startsWith(head.slice(0, 5)) || head.length > MAX_HEAD_BYTES) throw socketError('EPROTO')
    head += await readBytes(socket, 1)
  }
  return Number(head.split(' ', 2)[1]?.slice(0, 3))
}

export class ProxyClient {
  private readonly way: ProxyWay
  private readonly signal: AbortSignal
  private workedAt = Number.NEGATIVE_INFINITY
  private silence: { at: number; fault: unknown } | undefined
  private checking: Promise<void> | undefined

  /** `signal` closes every connection. */
  constructor(way: ProxyWay, signal: AbortSignal) {
    this.way = way
    this.signal = signal
  }

  /** Even plain HTTP gets a tunnel, so that the proxy's refusal is never taken for the site's. */
  async tunnel(host: string, port: number, signal: AbortSignal): Promise<Socket> {
    if (this.silence && performance.now() - this.silence.at < CONDEMNED_MS) throw this.silence.fault
    const { server, name } = this.way
    const giveUp = new AbortController()
    let isPending = true
    // A proxy is silent both while a site is slow and when it is itself stuck, so it is asked something that needs no site.
    const suspicion = setTimeout(() => {
      if (this.hasJustWorked()) return
      this.check().catch((fault) => {
        // One that hangs up on the question is not stuck, and may yet open the tunnel.
        if (!isPending || this.hasJustWorked() || fault.cause?.code !== 'ETIMEDOUT') return
        this.silence = { at: performance.now(), fault }
        giveUp.abort(fault)
      })
    }, SUSPICION_MS)
    try {
      const limits = { timeoutMs: TUNNEL_TIMEOUT_MS, signal: AbortSignal.any([signal, giveUp.signal]) }
      const socket = await this.open(server.scheme, limits, (socket) => this.request(socket, host, port))
      this.workedAt = performance.now()
      return socket
    } catch (error) {
      giveUp.signal.throwIfAborted()
      if (error instanceof CoreError || signal.aborted) throw error
      await this.check()
      throw proxyRefusal(name, reasonOf(error))
    } finally {
      isPending = false
      clearTimeout(suspicion)
    }
  }

  /** Rejects unless the proxy answers in the protocol that its address names. No site is named to it. */
  check(): Promise<void> {
    this.checking ??= this.diagnose().finally(() => {
      this.checking = undefined
    })
    return this.checking
  }

  private async diagnose(): Promise<void> {
    const { server, name: proxy } = this.way
    const done = new AbortController()
    const limits = { timeoutMs: CHECK_TIMEOUT_MS, signal: AbortSignal.any([this.signal, done.signal]) }
    const hail = (scheme: Scheme): Promise<Socket> => this.open(scheme, limits, (socket) => this.hail(socket, scheme))
    const otherScheme = server.scheme === 'http' ? 'socks5' : 'http'
    // Both at once, since a server of one kind may wait for ever on the greeting of the other.
    const speaksOther = hail(otherScheme).then(Boolean, () => false)
    try {
      await hail(server.scheme)
    } catch (error) {
      if (error instanceof CoreError) throw error
      const why = reasonOf(error)
      if (why === 'ECONNRESET' && this.hasJustWorked()) return
      const mismatch = otherScheme === 'http' ? 'network.proxy_is_http' : 'network.proxy_is_socks'
      const message = (await speaksOther) ? say(mismatch, { proxy }) : say('network.proxy_down', { proxy, why })
      throw Object.assign(proxyFault(message), { cause: error })
    } finally {
      done.abort()
    }
  }

  private hasJustWorked(): boolean {
    return performance.now() - this.workedAt < TRUSTED_MS
  }

  private open(scheme: Scheme, limits: Limits, handshake: (socket: Socket) => Promise<void>): Promise<Socket> {
    const { host, port } = this.way.server
    return openSocket({ host, port, secure: scheme === 'https', ...limits }, handshake)
  }

  /** Any answer in the protocol will do. The login is sent only in the protocol that it was given for. */
  private async hail(socket: Socket, scheme: Scheme): Promise<void> {
    if (scheme !== 'socks5') {
      socket.write('OPTIONS * HTTP/1.0\r\n\r\n')
      await readStatus(socket)
    } else if (this.way.server.scheme === 'socks5') await this.logIn(socket)
    else await greet(socket, null)
  }

  private async logIn(socket: Socket): Promise<void> {
    if (!(await greet(socket, this.way.server.login))) throw this.wantsLogin()
  }

  private async request(socket: Socket, host: string, port: number): Promise<void> {
    const { server, name } = this.way
    if (server.scheme === 'socks5') {
      await this.logIn(socket)
      const refusal = await askToConnect(socket, host, port)
      if (refusal) throw proxyRefusal(name, refusal)
      return
    }
    const target = authority(host, port)
    const login =
      server.login && `Proxy-Authorization: Basic ${Buffer.from(server.login.join(':')).toString('base64')}\r\n`
    socket.write(`CONNECT ${target} HTTP/1.1\r\nHost: ${target}\r\n${login ?? ''}\r\n`)
    const status = await readStatus(socket)
    if (status === 407) throw this.wantsLogin()
    if (!(status >= 200 && status < 300)) throw proxyRefusal(name, `HTTP ${status}`)
  }

  private wantsLogin(): CoreError {
    return proxyFault(say('network.proxy_login', { proxy: this.way.name }))
  }
}
