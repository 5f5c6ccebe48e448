import type { Context } from '../dsh.ts'

export function mountPlugins(_ctx: Context): void {}
