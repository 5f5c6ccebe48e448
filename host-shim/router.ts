/** Answers requests under `/api/dsh-sextant/`. The core admits and validates them; features supply the handlers. */

import type { Caller, Routes } from '#types'
import type { Context } from './cordis.ts'
import { type Core, CoreError, explain, whenUnlocked } from './core.ts'
import { inEnglish, say } from './message.ts'

export const PREFIX = '/api/dsh-sextant/'

type Reply<K extends keyof Routes> = Routes[K]['output'] | Response
/** `signal` aborts when the client goes away. A handler that meets another process's lock is run again. */
type Handler<K extends keyof Routes> = (input: Routes[K]['input'], signal: AbortSignal) => Reply<K> | Promise<Reply<K>>

const HEADERS = { 'content-type': 'application/json', 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

/** Our page asks for messages whole. Any other program gets each as its English. */
function json(request: Request, body: unknown, status = 200): Response {
  const whole = request.headers.get('x-sextant-messages') === 'whole'
  return new Response(JSON.stringify(body ?? null, whole ? undefined : inEnglish), { status, headers: HEADERS })
}

async function readBody(request: Request, limit: number): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length
    if (size > limit)
      throw new CoreError({ status: 413, code: 'TOO_LARGE', message: say('routes.too_large', { limit }) })
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

export class Router {
  private readonly core: Core
  private readonly handlers = new Map<string, Handler<never>>()

  constructor(core: Core) {
    this.core = core
  }

  /** Serves `route` for as long as `ctx` lives. */
  on<K extends keyof Routes>(ctx: Context, route: K, handler: Handler<K>): void {
    const added = handler as unknown as Handler<never>
    ctx.effect(() => {
      this.handlers.set(route, added)
      return () => this.handlers.get(route) === added && this.handlers.delete(route)
    })
  }

  /** Never rejects. `caller` is `null` when the host has authenticated the request. */
  async answer(action: string, request: Request, caller: Caller | null): Promise<Response> {
    const { method, headers, url, signal } = request
    try {
      const limit = this.core.call('routes.admit', { method, action, contentType: headers.get('content-type'), caller })
      const body = await readBody(request, limit)
      const input = this.core.call('routes.decode', { method, action, query: new URL(url).search, body })
      const handler = this.handlers.get(`${method} ${action}`)
      if (!handler) throw new CoreError({ status: 404, code: 'DISABLED', message: say('routes.disabled') })
      const reply: unknown = await whenUnlocked(() => handler(input as never, signal))
      return reply instanceof Response ? reply : json(request, reply)
    } catch (error) {
      const { status, code } = error instanceof CoreError ? error : { status: 500, code: 'INTERNAL' }
      return json(request, { error: { status, code, message: explain(error) } }, status)
    }
  }
}
