import type { Context } from '../dsh.ts'

export function mountSearch(_ctx: Context): void {}
