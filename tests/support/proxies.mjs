import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { listen } from './net.mjs'

/** Every name leads to loopback, at the port that was asked for. */
function tunnel(client, port, greeting) {
  const target = connect(port, '127.0.0.1', () => {
    client.write(greeting)
    client.pipe(target).pipe(client)
  })
  for (const socket of [client, target])
    socket.on('error', () => {}).on('close', () => client.destroy() && target.destroy())
}

/** An HTTP proxy. `hosts` lists what it was asked for; `login` is `user:password`; `status` makes it refuse. */
export async function startHttpProxy({ login } = {}) {
  const proxy = { hosts: [], status: 200 }
  const sockets = new Set()
  const { server, url, close } = await listen((_, res) => res.writeHead(405).end())
  server.on('connect', (req, client) => {
    sockets.add(client)
    const known = !login || req.headers['proxy-authorization'] === `Basic ${Buffer.from(login).toString('base64')}`
    const { hostname, port } = new URL(`http://${req.url}`)
    proxy.hosts.push(hostname)
    if (!known || proxy.status !== 200) client.end(`HTTP/1.1 ${known ? proxy.status : 407} No\r\n\r\n`)
    else tunnel(client, port, 'HTTP/1.1 200 OK\r\n\r\n')
  })
  return Object.assign(proxy, {
    url,
    close() {
      close()
      for (const socket of sockets) socket.destroy()
    },
  })
}

/** A SOCKS5 proxy that takes names, and a `login` if one is given. */
export async function startSocksProxy({ login } = {}) {
  const hosts = []
  const server = createServer(async (client) => {
    const next = async () => (await once(client, 'data'))[0]
    client.unref().on('error', () => {})
    await next()
    client.write(Buffer.from([5, login ? 2 : 0]))
    if (login) {
      const sent = await next()
      const known = `${sent.subarray(2, 2 + sent[1])}:${sent.subarray(3 + sent[1])}` === login
      client.write(Buffer.from([1, known ? 0 : 1]))
      if (!known) return client.end()
    }
    const request = await next()
    hosts.push(String(request.subarray(5, 5 + request[4])))
    tunnel(client, request.readUInt16BE(request.length - 2), Buffer.from([5, 0, 0, 1, 127, 0, 0, 1, 0, 0]))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { hosts, url: `socks5://127.0.0.1:${server.address().port}`, close: () => server.close() }
}
