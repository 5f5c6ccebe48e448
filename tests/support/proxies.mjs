import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { scratch } from './home.mjs'

/** Resolves to the address of `server` on loopback, and a `close` that also ends its connections. */
async function serve(server, scheme, host = '127.0.0.1') {
  const sockets = new Set()
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})))
  await once(server.listen(0, host), 'listening')
  const close = () => {
    server.close()
    for (const socket of sockets) socket.destroy()
  }
  return { url: `${scheme}://${host.includes(':') ? `[${host}]` : host}:${server.address().port}`, close }
}

/** Every name leads to loopback, at the port that was asked for. */
function tunnel(client, port, greeting) {
  const target = connect(port, '127.0.0.1', () => {
    client.write(greeting)
    client.pipe(target).pipe(client)
  })
  for (const socket of [client, target])
    socket.on('error', () => {}).on('close', () => client.destroy() && target.destroy())
}

/**
 * An HTTP proxy, or with a `certificate` an HTTPS one. `hosts` lists what it was asked for; `login` is `user:password`;
 * `status` makes it refuse, `delayMs` slow to connect, and `hangsUp` close on any request but for a tunnel.
 */
export async function startHttpProxy({ login, certificate } = {}) {
  const proxy = { hosts: [], status: 200, delayMs: 0, hangsUp: false }
  const server = (certificate ? https : http).createServer({ ...certificate }, (req, res) =>
    proxy.hangsUp ? req.socket.destroy() : res.writeHead(405).end(),
  )
  server.on('connect', async (req, client) => {
    const known = !login || req.headers['proxy-authorization'] === `Basic ${Buffer.from(login).toString('base64')}`
    const { hostname, port } = new URL(`http://${req.url}`)
    proxy.hosts.push(hostname)
    client.on('error', () => {})
    await sleep(proxy.delayMs)
    if (!known || proxy.status !== 200) client.end(`HTTP/1.1 ${known ? proxy.status : 407} No\r\n\r\n`)
    else tunnel(client, Number(port), 'HTTP/1.1 200 OK\r\n\r\n')
  })
  return Object.assign(proxy, await serve(server, certificate ? 'https' : 'http'))
}

/** A SOCKS5 proxy that takes names, and a `login` if one is given. */
export async function startSocksProxy({ login, host } = {}) {
  const hosts = []
  async function converse(client) {
    const next = async () => (await once(client, 'data'))[0]
    if ((await next())[0] !== 5) return client.end()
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
  }
  const server = createServer((client) => converse(client).catch(() => {}))
  return { hosts, ...(await serve(server, 'socks5', host)) }
}

/** A site with `certificate`, which answers everything with `text`. */
export const startSecureSite = (certificate, text) =>
  serve(
    https.createServer(certificate, (_, res) => res.writeHead(200, { 'content-type': 'text/plain' }).end(text)),
    'https',
  )

/** Takes connections and never answers. */
export const startSilentServer = () => serve(createServer(), 'tcp')

/** A certificate for 127.0.0.1 and `*.site.test`, or nothing where there is no `openssl`. */
export function selfSigned() {
  const folder = scratch()
  const [keyFile, file] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')]
  const args = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext'.split(' ')
  const names = 'subjectAltName=IP:127.0.0.1,DNS:*.site.test'
  if (spawnSync('openssl', [...args, names, '-keyout', keyFile, '-out', file]).status !== 0) return undefined
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) }
}

/** `env` makes a Node process resolve names by `answers` alone. `asked` lists the names that it looked up. */
export function fakeResolver(answers) {
  const folder = scratch()
  const [script, log] = [join(folder, 'resolver.mjs'), join(folder, 'asked')]
  writeFileSync(log, '')
  writeFileSync(
    script,
    `import dns from 'node:dns'
    import { appendFileSync } from 'node:fs'
    import { isIP } from 'node:net'
    dns.lookup = (host, options, answer) => {
      if (!isIP(host)) appendFileSync(${JSON.stringify(log)}, host + ' ')
      const addresses = isIP(host) ? [host] : (${JSON.stringify(answers)})[host]
      const found = addresses?.map((address) => ({ address, family: isIP(address) }))
      if (!found) process.nextTick(answer, Object.assign(new Error(host), { code: 'ENOTFOUND' }))
      else process.nextTick(answer, null, options.all ? found : found[0].address, found[0].family)
    }`,
  )
  return {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(script)}` },
    asked: () => readFileSync(log, 'utf8').split(' ').filter(Boolean),
  }
}
