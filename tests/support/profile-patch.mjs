import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { until } from './net.mjs'

export const profilePatch = (home) => join(home, 'profiles/web/cordis.patch.yml')

/** Waits until a change to the profile's patch shows. DSH's watcher drops one that closely follows another. */
export const applied = (home, shows) =>
  until(async () => (await shows()) || utimesSync(profilePatch(home), new Date(), new Date()), shows.toString())
