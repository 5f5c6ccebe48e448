/** MCP servers with a URL, on the official SDKs: each transport, and one behind the SDK's authorization server. */

import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'
import { DemoInMemoryAuthProvider } from '@modelcontextprotocol/sdk/examples/server/demoInMemoryOAuthProvider.js'
import { InvalidGrantError, InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js'
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js'
import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js'
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { createMcpHandler } from '@modelcontextprotocol/server'
import express from 'express'
import { modernServers, serve } from './mcp-server.mjs'
import { listen } from './net.mjs'

/** `/mcp` has sessions, `/sse` is the old transport, and `/modern` speaks only the 2026 protocol. */
async function transports() {
  const sessions = new Map()
  const modern = createMcpHandler(await modernServers(), { legacy: 'reject' })
  const router = express.Router()
  router.get('/sse', (req, res) => {
    const transport = new SSEServerTransport('/messages', res)
    sessions.set(transport.sessionId, transport)
    return serve(transport, { by: 'sse', team: req.headers['x-team'] })
  })
  router.post('/messages', (req, res) => sessions.get(req.query.sessionId).handlePostMessage(req, res))
  router.all('/mcp', async (req, res) => {
    const id = req.headers['mcp-session-id']
    if (id) return sessions.has(id) ? sessions.get(id).handleRequest(req, res) : res.status(404).end()
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport),
    })
    await serve(transport, { by: 'http', team: req.headers['x-team'] })
    return transport.handleRequest(req, res)
  })
  router.post('/modern', async (req, res) => {
    const init = { method: 'POST', headers: req.headers, body: Readable.toWeb(req), duplex: 'half' }
    const response = await modern.fetch(new Request(`http://localhost${req.url}`, init))
    res.writeHead(response.status, Object.fromEntries(response.headers))
    Readable.from(response.body ?? []).pipe(res)
  })
  return { router, sessions }
}

/** While `status` is set, it is the answer to everything. `forgetSessions` is what a restart does. */
export async function startRemote() {
  const [app, { router, sessions }] = [express(), await transports()]
  const remote = await listen(app)
  app.use((_, res, next) => (remote.status ? res.status(remote.status).end() : next()), router)
  const forgetSessions = () => {
    for (const transport of sessions.values()) void transport.close()
    sessions.clear()
  }
  return Object.assign(remote, { forgetSessions })
}

/** The SDK's sample, which consents at once, with refresh tokens that work one time only. */
class Provider extends DemoInMemoryAuthProvider {
  refreshTokens = new Map()
  issued = []
  refreshes = 0
  isDown = false
  /** What clients are told, in seconds. Tokens in fact last until `tokens` is cleared. */
  lifetime = 3600

  issue(clientId, scopes) {
    const [access_token, refresh_token] = [randomUUID(), randomUUID()]
    this.tokens.set(access_token, { clientId, scopes, expiresAt: Date.now() / 1000 + 3600 })
    this.refreshTokens.set(refresh_token, scopes)
    this.issued.push(access_token, refresh_token)
    return { access_token, refresh_token, token_type: 'bearer', expires_in: this.lifetime, scope: scopes.join(' ') }
  }

  async exchangeAuthorizationCode(client, code) {
    const { scope } = await super.exchangeAuthorizationCode(client, code)
    return this.issue(client.client_id, scope.split(' '))
  }

  async exchangeRefreshToken(client, token) {
    if (this.isDown) throw new Error('down')
    const scopes = this.refreshTokens.get(token)
    if (!this.refreshTokens.delete(token)) throw new InvalidGrantError('spent')
    this.refreshes++
    return this.issue(client.client_id, scopes)
  }

  async verifyAccessToken(token) {
    if (!this.tokens.has(token)) throw new InvalidTokenError(`${token} has expired`)
    return { token, ...this.tokens.get(token) }
  }

  async revokeToken(_, { token }) {
    this.refreshTokens.delete(token)
  }
}

/** The same transports behind a sign-in. `scopes` are those that it asks for. */
export async function startProtected() {
  const [app, provider, { router }] = [express(), new Provider(), await transports()]
  const remote = Object.assign(await listen(app), { provider, scopes: ['read'] })
  const unlimited = { rateLimit: false }
  const options = { authorizationOptions: unlimited, tokenOptions: unlimited, clientRegistrationOptions: unlimited }
  app.use(mcpAuthRouter({ provider, issuerUrl: new URL(remote.url), scopesSupported: ['read'], ...options }))
  const resourceMetadataUrl = `${remote.url}/.well-known/oauth-protected-resource`
  app.use((...args) =>
    requireBearerAuth({ verifier: provider, requiredScopes: remote.scopes, resourceMetadataUrl })(...args),
  )
  app.use(router)
  return remote
}
