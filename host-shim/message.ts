/** Text for people that only a shim can know of, in the form of the core's (`src/base/message.rs`). */

import type { Message } from '#types'

export type { Message }

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && 'en' in value && 'zh' in value && 'code' in value

/** Defines a message. In its templates, `{name}` is an argument; one that is itself a message follows the language. */
export const message =
  <Name extends string = never>(code: string, en: string, zh: string) =>
  (args: Record<Name, string | number | Message>): Message => {
    const text = (name: string, language: 'en' | 'zh'): string => {
      const value = args[name as Name]
      return isMessage(value) ? value[language] : String(value)
    }
    return {
      code,
      args: Object.fromEntries(Object.keys(args).map((name) => [name, text(name, 'en')])),
      en: en.replace(/\{(\w+)\}/g, (_, name) => text(name, 'en')),
      zh: zh.replace(/\{(\w+)\}/g, (_, name) => text(name, 'zh')),
    }
  }

/** Words that are not ours, and so the same in both languages. */
export const verbatim = (text: string): Message => message<'text'>('verbatim', '{text}', '{text}')({ text })

/** For `JSON.stringify`: programs get each message as its English. */
export const inEnglish = (_: string, value: unknown): unknown => (isMessage(value) ? value.en : value)
