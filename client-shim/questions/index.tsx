import type { Context } from '../dsh.ts'

export function mountQuestions(_ctx: Context): void {}
