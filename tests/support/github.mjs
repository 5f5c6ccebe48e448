/** A made-up GitHub on loopback, behind a proxy that leads every name to it. Issue N has N replies, and `N.py` has N lines. */

import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { scratch } from './home.mjs'
import { listen } from './net.mjs'
import { fakeResolver } from './proxies.mjs'

const CREATED = '2026-02-03T10:00:00Z'
const PROSE = 'The worker waits on an address lookup before it takes its first job. '
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1)

/** A real page has about this much markup around its data. */
const page = (payload) =>
  `<title>GitHub</title><nav>${'<a class="item" href="/features">Features</a>'.repeat(4000)}</nav>` +
  `<script type="application/json" data-target="react-app.embeddedData">${JSON.stringify({ payload })}</script>`

function embeddedIssue(number) {
  const edges = upTo(Math.min(number, 15)).map((at) => ({
    node: { __typename: 'IssueComment', id: `IC_${at}`, databaseId: at, ...post(at, 'author', 'createdAt') },
  }))
  const issue = { number, title: 'Worker hangs', state: 'OPEN', ...post(0, 'author', 'createdAt') }
  return { repository: { issue: { ...issue, frontTimelineItems: { totalCount: number, edges } } } }
}

const post = (at, author = 'user', time = 'created_at') => ({
  [author]: { login: `dev-${at}` },
  [time]: CREATED,
  body: `Reply ${at}. ${PROSE.repeat(4)}`,
})

function answer({ host, pathname, searchParams }) {
  const number = Number(/\d+/.exec(pathname)?.[0])
  if (host === 'github.com') {
    return page(
      pathname.includes('/blob/')
        ? { blob: { rawLines: upTo(number).map((at) => `print(${at})`) } }
        : embeddedIssue(number),
    )
  }
  if (!pathname.endsWith('/comments'))
    return { number, title: 'Worker hangs', state: 'open', comments: number, ...post(0) }
  const from = (searchParams.get('page') - 1) * 100
  return upTo(number)
    .slice(from, from + 100)
    .map((id) => ({ id, ...post(id) }))
}

/** `env` makes a process trust it, and look up no name. Resolves to nothing where there is no `openssl`. */
export async function startGitHub() {
  const folder = scratch()
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')]
  const args = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext'.split(' ')
  const names = 'subjectAltName=DNS:github.com,DNS:api.github.com'
  if (spawnSync('openssl', [...args, names, '-keyout', key, '-out', cert]).status !== 0) return undefined

  const requests = []
  const site = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    requests.push(request)
    const body = answer(new URL(request.url, `https://${request.headers.host}`))
    const isPage = typeof body === 'string'
    response.writeHead(200, {
      'content-type': isPage ? 'text/html' : 'application/json',
      'cache-control': isPage ? 'max-age=0, private, must-revalidate' : 'public, max-age=60',
    })
    response.end(isPage ? body : JSON.stringify(body))
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  const proxy = await listen((_, response) => response.writeHead(405).end())
  const sockets = []
  proxy.server.on('connect', (_, client) => {
    const target = connect({ port: site.address().port, host: '127.0.0.1', noDelay: true })
    sockets.push(...[client, target].map((socket) => socket.on('error', () => {})))
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(target).pipe(client)
  })
  return {
    proxy: proxy.url,
    requests,
    env: { ...fakeResolver({ localhost: ['127.0.0.1'] }).env, NODE_EXTRA_CA_CERTS: cert },
    close() {
      for (const socket of sockets) socket.destroy()
      proxy.close()
      site.close()
    },
  }
}
