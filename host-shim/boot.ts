/** Keeps work out of DSH's start-up. */

import type { Context, Loader } from './cordis.ts'

/** How long we wait for a DSH that is slow to boot. */
const BOOT_PATIENCE_MS = 5000

/** Runs `work` once DSH has booted, so that it adds nothing to the wait. */
export function afterBoot(ctx: Context, work: () => void): void {
  ctx.effect(() => {
    let timer: NodeJS.Timeout | undefined
    const runIn = (ms: number): void => {
      clearTimeout(timer)
      timer = setTimeout(() => {
        timer = undefined
        work()
      }, ms).unref()
    }
    runIn(BOOT_PATIENCE_MS)
    void Promise.allSettled([ctx.get<Loader>('loader')?.await?.()]).then(() => timer && runIn(0))
    return () => {
      clearTimeout(timer)
      timer = undefined
    }
  })
}
