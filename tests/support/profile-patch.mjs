import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { until } from './net.mjs'

export const profilePatch = (home) => join(home, 'profiles/web/cordis.patch.yml')

/** Longer than DSH 0.2 waits for a file to stay unchanged. */
const TOUCH_EVERY_MS = 6000

/** Waits until a change to the profile's patch shows. DSH's watcher drops one that closely follows another. */
export async function applied(home, shows) {
  const touching = setInterval(() => utimesSync(profilePatch(home), new Date(), new Date()), TOUCH_EVERY_MS)
  return until(shows).finally(() => clearInterval(touching))
}
