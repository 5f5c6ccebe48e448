import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'

export type Search = object

export function mountSearch(_ctx: Context, _host: Host): Search {
  return {}
}
