import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'
import type { Search } from '../search/index.ts'

export function mountModes(_ctx: Context, _host: Host, _search: Search): void {}
