/** Routes as 0.2 serves them: exact Fetch routes behind a login, here also under a sub-path. */

import assert from 'node:assert/strict'
import { subscribe } from 'node:diagnostics_channel'
import { breach, forPlugin, urlOf, wrap } from './real.mjs'

const { HostConnectionService } = await import(urlOf('dsh-client-connection'))
const { WebServer } = await import(urlOf('dsh-host-webserver'))

const BASE = '/behind/proxy'
const routes = new Map()

// The page of 0.1 asks for its own files and methods at the root, so only the plugin is held to the sub-path.
subscribe('http.server.request.start', ({ request, response }) => {
  if (request.url === `${BASE}/?token=sample`) response.setHeader('set-cookie', 'login=sample; HttpOnly; Path=/')
  if (request.url.startsWith(`${BASE}/`)) request.url = request.url.slice(BASE.length)
  else if (request.url.includes('/api/dsh-sextant/')) breach(`${request.url} was asked for outside the base URL`)
})

forPlugin(WebServer.prototype, 'register', () => () => breach('a route bypasses the login'))

function register(route) {
  assert.match(route.path, /^\/api(\/(?!\.\.?(\/|$))[\w$.-]+)+$/)
  assert.match(route.methods.toSorted().join(), /^(GET|POST|GET,POST)$/)
  assert.equal(route.requestBody, 'buffered')
  assert.ok(!routes.has(route.path), `${route.path} is already registered`)
  routes.set(route.path, route)
  return () => routes.delete(route.path)
}

Object.defineProperty(HostConnectionService.prototype, 'fetch', {
  get() {
    return { register: (route) => this.ctx.effect(() => register(route)) }
  },
})

// The Host and Origin checks, the buffering and the abort signal are DSH's own, and the same in 0.2.
wrap(HostConnectionService.prototype, 'createSharedFetchHandler', (create, ...args) => {
  const others = create(...args)
  return {
    async fetch(request) {
      const route = routes.get(new URL(request.url).pathname)
      if (!route?.methods.includes(request.method)) return others.fetch(request)
      if (!request.headers.get('cookie')?.includes('login=sample')) return new Response('unauthorized', { status: 401 })
      return route.fetch(request)
    },
  }
})
