/** Signing in to a server through the user's browser, and out again, for the page and the CLI alike. */

import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import type { SignInTarget } from '#types'
import { CoreError, explain, whenUnlocked } from '../../core.ts'
import { type Message, say } from '../../message.ts'
import { Account, oauthFetch, type World } from './account.ts'
import { factsOf } from './failure.ts'
import { loadSdk } from './sdk.ts'

const PATIENCE_MS = 10 * 60_000
const PATH = '/callback'

export interface SignIn {
  /** Where the user signs in. */
  url: string
  /** Resolves once the tokens are stored. */
  done: Promise<void>
  /** For a browser that cannot reach this machine: takes the address that it ended on. */
  finish(address: string): void
}

const refusal = (message: Message): CoreError => new CoreError({ status: 409, code: 'SIGN_IN', message })

function failed(error: unknown): CoreError {
  if (error instanceof CoreError) return error
  return refusal(say('plugins.sign_in_failed', { why: factsOf(error).error.slice(0, 300) }))
}

/** Listens on loopback until `signal` aborts. `answer` gives the text of the page that the browser ends on. */
async function listen(port: number, signal: AbortSignal, answer: (address: string) => Promise<Message>) {
  const { createServer } = await import('node:http')
  const server = createServer(async (request, response) => {
    const { en, zh } = await answer(`http://localhost${request.url}`).catch(explain)
    const headers = { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' }
    response.writeHead(200, { ...headers, connection: 'close' }).end(`${en}\n\n${zh}\n`)
  })
  // A browser opens spare connections, which must not keep the CLI from exiting.
  server.on('connection', (socket) => socket.unref())
  await once(server.listen({ host: '127.0.0.1', port, signal }), 'listening').catch((error) => {
    throw refusal(say('plugins.no_callback', { port, code: String(error.code) }))
  })
  return (server.on('error', () => {}).address() as AddressInfo).port
}

/** Resolves when the user can be sent to sign in. Aborting `cancelled` ends it at any point. */
export async function beginSignIn(world: World, target: SignInTarget, cancelled: AbortSignal): Promise<SignIn> {
  const over = new AbortController()
  const signal = AbortSignal.any([cancelled, over.signal])
  const [state, account] = [randomUUID(), new Account(world, target.credential)]
  let replied: (reply: URLSearchParams) => void = () => {}
  let done: Promise<void> | undefined

  const finish = (address: string): void => {
    const reply = URL.parse(address.trim())?.searchParams
    if (reply?.get('state') !== state) throw refusal(say('plugins.not_this_sign_in'))
    replied(reply)
  }
  try {
    const { callbackPort, clientId } = target.oauth
    const port = await listen(callbackPort ?? 0, signal, async (address) => {
      finish(address)
      await done
      return say('plugins.signed_in_close')
    })
    // A client that a package names was registered with Claude Code's spelling. RFC 8252 prefers the number.
    const redirectUrl = `http://${callbackPort || clientId ? 'localhost' : '127.0.0.1'}:${port}${PATH}`
    const ours = { redirectUrl, state, formerScope: (await account.stored())?.scope }
    const authorization = await (await loadSdk()).authorize(target, ours, oauthFetch(world, target.url, signal))
    if (!authorization) throw refusal(say('plugins.no_sign_in'))
    world.core.call('plugins.checkOnwardUrl', { server: target.url, url: authorization.url })
    signal.throwIfAborted()

    const timer = setTimeout(() => over.abort(refusal(say('plugins.sign_in_expired'))), PATIENCE_MS).unref()
    const complete = async (): Promise<void> => {
      const reply = await new Promise<URLSearchParams>((resolve, reject) => {
        replied = resolve
        signal.addEventListener('abort', () => reject(signal.reason))
      })
      const grant = await authorization.exchange(reply)
      // The ledger first, so that no token is ever stored that an uninstall would not know of.
      await whenUnlocked(() => world.core.call('plugins.noteSignIn', [target.server, true]))
      await account.save(grant)
    }
    done = complete()
      .catch((error) => Promise.reject(failed(error)))
      .finally(() => {
        clearTimeout(timer)
        over.abort()
      })
    return { url: authorization.url, done, finish }
  } catch (error) {
    over.abort()
    throw failed(error)
  }
}

/** Forgets the tokens, then asks their issuer to revoke them. Resolves to whether there were any. */
export async function signOut(world: World, server: { package: string; server?: string }): Promise<boolean> {
  const account = new Account(world, world.core.call('plugins.signInCredential', server))
  const grant = await account.stored()
  await account.save(null)
  await whenUnlocked(() => world.core.call('plugins.noteSignIn', [server, false]))
  // They are gone from this machine whether or not the issuer can be reached.
  if (grant) await (await loadSdk()).revoke(grant, oauthFetch(world, grant.url)).catch(() => {})
  return grant !== undefined
}
