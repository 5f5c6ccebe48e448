/** The requests of OAuth, made by the SDK: discovery, registration, the exchange of a code, and later refreshing. */

import { randomUUID } from 'node:crypto'
import {
  type AuthorizationServerMetadata,
  auth,
  computeScopeUnion,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  selectClientAuthMethod,
} from '@modelcontextprotocol/client'
import type { SignInTarget } from '#types'

/** What a sign-in leaves in the credential store. The core reads `id`, `url` and the secrets. */
export interface Grant {
  /** The same after each refresh. */
  id: string
  /** Of the server that the tokens are for. */
  url: string
  accessToken: string
  refreshToken?: string
  scope?: string
  savedAt: number
  /** A little before the access token expires. */
  refreshAt?: number
  client: OAuthClientInformationMixed
  resource?: string
  issuer: string
  metadata?: AuthorizationServerMetadata
}

export interface Authorization {
  /** Where the user signs in. */
  url: string
  /** Takes the query that the browser came back with. */
  exchange(reply: URLSearchParams): Promise<Grant>
}

/** The errors by which an authorization server says that a grant is no good any more. */
const FINAL = ['invalid_grant', 'invalid_client', 'unauthorized_client', 'invalid_token', 'access_denied']

function fromTokens({ access_token, refresh_token, expires_in }: OAuthTokens) {
  const savedAt = Date.now()
  const refreshAt = expires_in ? savedAt + expires_in * 900 : undefined
  return { accessToken: access_token, refreshToken: refresh_token, savedAt, refreshAt }
}

/** What the server says it wants of a request that has no token, or else what it last said to one that had. */
async function challenges({ url, transport, challenge }: SignInTarget, fetch: FetchLike) {
  const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
  const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' })
  const response = await fetch(url, transport === 'sse' ? { headers } : { method: 'POST', headers, body })
  await response.body?.cancel()
  const now = extractWWWAuthenticateParams(response)
  const last = extractWWWAuthenticateParams(new Response(null, { headers: { 'www-authenticate': challenge ?? '' } }))
  return {
    resourceMetadataUrl: now.resourceMetadataUrl ?? last.resourceMetadataUrl,
    scope: computeScopeUnion(now.scope, last.scope),
  }
}

async function discover(target: SignInTarget, resourceMetadataUrl: URL | undefined, fetchFn: FetchLike) {
  const { metadataUrl } = target.oauth
  if (!metadataUrl) return discoverOAuthServerInfo(target.url, { resourceMetadataUrl, fetchFn })
  const response = await fetchFn(metadataUrl)
  if (!response.ok) throw new Error(`${metadataUrl}: HTTP ${response.status}`)
  const metadata = (await response.json()) as AuthorizationServerMetadata
  return { authorizationServerUrl: metadata.issuer, authorizationServerMetadata: metadata }
}

/** Resolves to `undefined` if the server has no sign-in that is open to a client it does not know. */
export async function authorize(
  target: SignInTarget,
  { redirectUrl, state, formerScope }: { redirectUrl: string; state: string; formerScope?: string },
  fetchFn: FetchLike,
): Promise<Authorization | undefined> {
  const { clientId, clientSecret, scopes, resource } = target.oauth
  const { resourceMetadataUrl, ...asked } = await challenges(target, fetchFn)
  const discovery: OAuthDiscoveryState = await discover(target, resourceMetadataUrl, fetchFn)
  const metadata = discovery.authorizationServerMetadata
  if (!clientId && !metadata?.registration_endpoint) return undefined

  const kept: { client?: OAuthClientInformationMixed; tokens?: OAuthTokens; url?: URL } & {
    verifier?: string
    resource?: string
  } = { client: clientId ? { client_id: clientId, client_secret: clientSecret } : undefined }
  const provider: OAuthClientProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: 'Sextant for DeepSeek Harness',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    state: () => state,
    discoveryState: () => discovery,
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void Object.assign(kept, { client }),
    tokens: () => undefined,
    saveTokens: (tokens) => void Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier ?? '',
    saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
    saveResourceUrl: (resource) => void Object.assign(kept, { resource }),
    redirectToAuthorization: (url) => void Object.assign(kept, { url }),
    ...(resource && { validateResourceURL: async () => new URL(resource) }),
  }
  // A server that asks for one more scope does not repeat those that we had.
  const scope = scopes ?? (asked.scope && computeScopeUnion(formerScope, asked.scope))
  const options = { serverUrl: target.url, resourceMetadataUrl, scope, fetchFn }
  await auth(provider, options)

  const exchange = async (reply: URLSearchParams): Promise<Grant> => {
    const authorizationCode = reply.get('code')
    if (!authorizationCode) throw new Error(reply.get('error_description') ?? reply.get('error') ?? 'no code')
    await auth(provider, { ...options, authorizationCode, iss: reply.get('iss') ?? undefined })
    const { tokens, client } = kept as Required<typeof kept>
    return {
      ...fromTokens(tokens),
      id: randomUUID(),
      url: target.url,
      scope: tokens.scope ?? kept.url?.searchParams.get('scope') ?? undefined,
      client,
      resource: kept.resource,
      issuer: discovery.authorizationServerUrl,
      metadata,
    }
  }
  return { url: String(kept.url), exchange }
}

/** Resolves to `undefined` if the user must sign in again, and rejects if it may work later. */
export async function refresh(grant: Grant, fetchFn: FetchLike): Promise<Grant | undefined> {
  const { issuer, metadata, client: clientInformation, refreshToken, resource } = grant
  if (!refreshToken) return undefined
  try {
    const tokens = await refreshAuthorization(issuer, { metadata, clientInformation, refreshToken, resource, fetchFn })
    return { ...grant, ...fromTokens(tokens) }
  } catch (error) {
    if (error instanceof OAuthError && FINAL.includes(error.code)) return undefined
    throw error
  }
}

/** RFC 7009, for which the SDK has no function. */
export async function revoke({ metadata, client, accessToken, refreshToken }: Grant, fetch: FetchLike): Promise<void> {
  if (!metadata || !('revocation_endpoint' in metadata) || typeof metadata.revocation_endpoint !== 'string') return
  const { client_id, client_secret = '' } = client
  const method = selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? [])
  const body = new URLSearchParams({ token: refreshToken ?? accessToken, client_id })
  if (method === 'client_secret_post') body.set('client_secret', client_secret)
  const login = `Basic ${Buffer.from(`${client_id}:${client_secret}`).toString('base64')}`
  const headers = method === 'client_secret_basic' ? { authorization: login } : undefined
  await (await fetch(metadata.revocation_endpoint, { method: 'POST', headers, body })).body?.cancel()
}
