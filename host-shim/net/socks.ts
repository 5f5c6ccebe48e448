/** SOCKS5 (RFC 1928 and 1929): as a client of the user's proxy, and as the server that the browser connects through. */

import { isIPv4, type Socket } from 'node:net'
import { readBytes, socketError } from './sockets.ts'

const VERSION = 5
const CONNECT = 1
const METHOD = { none: 0, login: 2 }
const ADDRESS = { ipv4: 1, name: 3, ipv6: 4 }
const REPLIES = [
  'succeeded',
  'general failure',
  'not allowed',
  'network unreachable',
  'host unreachable',
  'connection refused',
  'TTL expired',
]

const readByte = async (socket: Socket): Promise<number> => (await readBytes(socket, 1)).readUInt8()
const readCounted = async (socket: Socket): Promise<Buffer> => readBytes(socket, await readByte(socket))
const counted = (text: string): number[] => [Buffer.byteLength(text), ...Buffer.from(text)]

async function readVersion(socket: Socket): Promise<void> {
  if ((await readByte(socket)) !== VERSION) throw socketError('EPROTO')
}

/** A request and a reply have one form: a code, and an address. */
async function readMessage(socket: Socket): Promise<{ code: number; host: string; port: number }> {
  await readVersion(socket)
  const [code = 0, , type] = await readBytes(socket, 3)
  let host: string
  if (type === ADDRESS.name) host = String(await readCounted(socket))
  else if (type === ADDRESS.ipv6) host = (await readBytes(socket, 16)).toString('hex').replace(/.{4}(?!$)/g, '$&:')
  else host = (await readBytes(socket, 4)).join('.')
  return { code, host, port: (await readBytes(socket, 2)).readUInt16BE() }
}

function writeMessage(socket: Socket, code: number, host: string, port: number): void {
  if (Buffer.byteLength(host) > 255) throw socketError('ENAMETOOLONG')
  // Servers take an IPv6 address as a name.
  const address = isIPv4(host) ? [ADDRESS.ipv4, ...host.split('.').map(Number)] : [ADDRESS.name, ...counted(host)]
  socket.write(Buffer.from([VERSION, code, 0, ...address, port >> 8, port & 0xff]))
}

/** Resolves to whether the server lets us in. */
export async function greet(socket: Socket, login: [string, string] | null): Promise<boolean> {
  const methods = login ? [METHOD.none, METHOD.login] : [METHOD.none]
  socket.write(Buffer.from([VERSION, methods.length, ...methods]))
  await readVersion(socket)
  const method = await readByte(socket)
  if (method !== METHOD.login || !login) return method === METHOD.none
  socket.write(Buffer.from([1, ...login.flatMap(counted)]))
  return (await readBytes(socket, 2))[1] === 0
}

/** After `greet`. Resolves to why the server refuses, if it does. */
export async function askToConnect(socket: Socket, host: string, port: number): Promise<string | undefined> {
  writeMessage(socket, CONNECT, host, port)
  const { code } = await readMessage(socket)
  return code === 0 ? undefined : `SOCKS5: ${REPLIES[code] ?? code}`
}

/** The server's side: resolves to where the client wants to connect. `answer` follows it. */
export async function accept(client: Socket): Promise<{ host: string; port: number }> {
  await readVersion(client)
  await readCounted(client)
  client.write(Buffer.from([VERSION, METHOD.none]))
  const { code, host, port } = await readMessage(client)
  if (code !== CONNECT) throw socketError('EPROTO')
  return { host, port }
}

export function answer(client: Socket, isConnected: boolean): void {
  writeMessage(client, isConnected ? 0 : 1, '0.0.0.0', 0)
}
