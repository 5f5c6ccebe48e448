/** Opens a socket, and reads the few bytes of a handshake from it. */

import { once } from 'node:events'
import { connect, isIP, type Socket, type TcpNetConnectOpts } from 'node:net'

export const socketError = (code: string): Error => Object.assign(new Error(code), { code })

/** An IPv6 address gets its brackets. */
export const authority = (host: string, port: number): string => `${isIP(host) === 6 ? `[${host}]` : host}:${port}`

/**
 * Connects and runs `handshake`, both within `timeoutMs`. A failure closes the socket, and so does `signal`, at any later time.
 * `secure` adds TLS.
 */
export async function openSocket(
  { secure, timeoutMs, ...options }: TcpNetConnectOpts & { secure?: boolean; timeoutMs: number },
  handshake?: (socket: Socket) => Promise<void>,
): Promise<Socket> {
  const tls = secure ? await import('node:tls') : undefined
  options.signal?.throwIfAborted()
  // TLS forbids an IP address as the server's name.
  const servername = isIP(options.host ?? '') ? undefined : options.host
  const socket = tls ? tls.connect({ ...options, servername }) : connect(options)
  // Whoever reads next finds the error in `errored`.
  socket.setNoDelay().on('error', () => {})
  const timer = setTimeout(() => socket.destroy(socketError('ETIMEDOUT')), timeoutMs)
  try {
    await once(socket, tls ? 'secureConnect' : 'connect')
    await handshake?.(socket)
    return socket
  } catch (error) {
    socket.destroy()
    throw error
  } finally {
    clearTimeout(timer)
  }
}

/** Exactly `size` bytes. What follows them stays in the socket. */
export async function readBytes(socket: Socket, size: number): Promise<Buffer> {
  if (size === 0) return Buffer.alloc(0)
  let wake = (): void => {}
  const onEvent = (): void => wake()
  socket.on('readable', onEvent).on('close', onEvent)
  try {
    for (;;) {
      const bytes: Buffer | null = socket.read(size)
      if (bytes?.length === size) return bytes
      if (bytes || socket.destroyed) throw socket.errored ?? socketError('ECONNRESET')
      await new Promise<void>((resolve) => {
        wake = resolve
      })
    }
  } finally {
    socket.off('readable', onEvent).off('close', onEvent)
  }
}
