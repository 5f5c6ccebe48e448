/** English and Chinese text, following DSH's locale. Other languages get English. */

import { useSyncExternalStore } from 'react'
import type { Message } from '#types'
import type { Context } from '../dsh.ts'

interface Locale {
  getSnapshot(): { active: string }
  subscribe(listener: () => void): () => void
}

let locale: Locale | undefined

export function followLocale(ctx: Context): void {
  locale = ctx.get<Locale>('locale')
}

const isChinese = (): boolean => (locale?.getSnapshot().active ?? navigator.language).startsWith('zh')
const subscribe = (listener: () => void): (() => void) => locale?.subscribe(listener) ?? (() => {})

export interface Text<Words> {
  /** In a component: renders again when the locale changes. */
  use(): Words
  now(): Words
}

/** The compiler checks that `zh` has every entry of `en`. An entry with arguments is a function. */
export function defineText<Words>(en: Words, zh: NoInfer<Words>): Text<Words> {
  return {
    use: () => (useSyncExternalStore(subscribe, isChinese) ? zh : en),
    now: () => (isChinese() ? zh : en),
  }
}

/** A message of the core's, in the page's language. */
export const say = (message: Message): string => (isChinese() ? message.zh : message.en)

/** `say`, for a component, which then renders again when the locale changes. */
export function useSay(): typeof say {
  useSyncExternalStore(subscribe, isChinese)
  return say
}
