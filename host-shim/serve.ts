/** Puts the router on whichever HTTP service this DSH has. Headless profiles have none. */

import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { Caller } from '#types'
import type { Context, Dispose } from './cordis.ts'
import { authenticatedRoutes } from './dsh.ts'
import type { Host } from './host.ts'
import { PREFIX } from './router.ts'
import { wasmFile } from './wasm.ts'

interface WebServer {
  register(route: { kind: 'exact'; path: string; handler(req: IncomingMessage, res: ServerResponse): unknown }): Dispose
}

function toRequest(req: IncomingMessage, res: ServerResponse): Request {
  const gone = new AbortController()
  res.once('close', () => res.writableFinished || gone.abort())
  return new Request(`http://localhost${req.url}`, {
    method: req.method,
    headers: ['content-type', 'x-sextant-messages'].map((name): [string, string] => [
      name,
      String(req.headers[name] ?? ''),
    ]),
    signal: gone.signal,
    ...(req.method === 'POST' && { body: Readable.toWeb(req) as ReadableStream, duplex: 'half' }),
  })
}

const callerOf = ({ headers, socket }: IncomingMessage, trustedHosts: string[]): Caller => ({
  host: headers.host ?? null,
  origin: headers.origin ?? null,
  fetchSite: headers['sec-fetch-site']?.toString() ?? null,
  address: socket.remoteAddress ?? null,
  trustedHosts,
})

async function send(response: Response, req: IncomingMessage, res: ServerResponse): Promise<void> {
  // A body that was refused unread would otherwise be taken for the next request.
  if (req.method === 'POST' && !req.complete) res.setHeader('connection', 'close')
  res.writeHead(response.status, Object.fromEntries(response.headers))
  await pipeline(response.body ?? [], res)
}

export function serve(ctx: Context, host: Host): void {
  const { router } = host
  router.on(ctx, 'GET core.wasm', async () => {
    return new Response(await readFile(wasmFile), { headers: { 'content-type': 'application/wasm' } })
  })
  const routes = host.core.call('routes.list', null)
  const actions = [...new Set(routes.map((route) => route.action))]

  ctx.inject(['connection'], (ctx) => {
    const authenticated = authenticatedRoutes(ctx)
    if (authenticated) {
      for (const action of actions) {
        const methods = routes.filter((route) => route.action === action).map((route) => route.method)
        const fetch = (request: Request): Promise<Response> => router.answer(action, request, null)
        const route = { path: PREFIX + action, methods, requestBody: 'buffered' as const, fetch }
        host.attempt('routes', () => ctx.effect(() => authenticated.register(route)))
      }
      return
    }
    ctx.inject(['webServer'], (ctx) => {
      const server = ctx.get<WebServer>('webServer') as WebServer
      for (const action of actions) {
        const handler = async (req: IncomingMessage, res: ServerResponse): Promise<void> => {
          try {
            const caller = callerOf(req, [...(ctx.get<{ trustedHosts?: string[] }>('connection')?.trustedHosts ?? [])])
            await send(await router.answer(action, toRequest(req, res), caller), req, res)
          } catch {
            // The client went away, or used a method that `Request` cannot express.
            res.destroy()
          }
        }
        host.attempt('routes', () =>
          ctx.effect(() => server.register({ kind: 'exact', path: PREFIX + action, handler })),
        )
      }
    })
  })
}
