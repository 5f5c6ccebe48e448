/** Signing in and out from the page. A sign-in is the same in every window. */

import type { ServerHealth } from '#types'
import type { Context } from '../../cordis.ts'
import { CoreError, explain } from '../../core.ts'
import type { Host } from '../../host.ts'
import { type Message, say } from '../../message.ts'
import type { Keeper } from '../keeper.ts'
import { loadKeys } from '../keys.ts'
import { beginSignIn, type SignIn, signOut } from './sign-in.ts'

interface Progress {
  controller: AbortController
  begun: Promise<SignIn>
  /** While it waits for the user. */
  url?: string
  error?: Message
}

/** Returns the sign-ins that are under way or have failed, by the servers' keys. */
export function serveSignIns(
  ctx: Context,
  host: Host,
  keeper: Keeper,
): () => Record<string, Pick<ServerHealth, 'signInUrl' | 'signInError'>> {
  const { core, router } = host
  const signIns = new Map<string, Progress>()
  const cancel = (key: string): void => {
    signIns.get(key)?.controller.abort()
    signIns.delete(key)
    keeper.revise()
  }
  ctx.effect(() => () => [...signIns.keys()].map(cancel))

  router.on(ctx, 'POST servers.signIn', async (server) => {
    await loadKeys(host)
    const target = core.call('plugins.signInTarget', server)
    const known = signIns.get(target.key)
    if (known && !known.error) return { url: (await known.begun).url }

    const controller = new AbortController()
    const progress: Progress = { controller, begun: beginSignIn(host, target, controller.signal) }
    signIns.set(target.key, progress)
    const { url, done } = await progress.begun.catch((error) => {
      if (signIns.get(target.key) === progress) cancel(target.key)
      throw error
    })
    progress.url = url
    keeper.revise()
    void done
      .then(() => keeper.attempt())
      .then(
        () => signIns.get(target.key) === progress && cancel(target.key),
        (error) => {
          Object.assign(progress, { url: undefined, error: explain(error) })
          keeper.revise()
        },
      )
    return { url }
  })

  router.on(ctx, 'POST servers.finishSignIn', async ({ address, ...server }) => {
    const { key } = core.call('plugins.signInTarget', server)
    const progress = signIns.get(key)
    if (!address) cancel(key)
    else if (progress?.url) (await progress.begun).finish(address)
    else throw new CoreError({ status: 409, code: 'SIGN_IN', message: say('plugins.not_this_sign_in') })
    return null
  })

  router.on(ctx, 'POST servers.signOut', async (server) => {
    await signOut(host, server)
    await keeper.attempt()
    return null
  })

  return () =>
    Object.fromEntries(Array.from(signIns, ([key, { url, error }]) => [key, { signInUrl: url, signInError: error }]))
}
