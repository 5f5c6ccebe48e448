import type { Context } from '../cordis.ts'
import type { Host } from '../host.ts'

export function mountQuestions(_ctx: Context, _host: Host): void {}
