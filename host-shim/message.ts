/** Text for people. The core holds every wording, also of what only a shim can know (each feature's `shim.rs`). */

import { fileURLToPath } from 'node:url'
import type { Message, ShimMessages } from '#types'
import { type Exports, instantiate, wasmFile } from './wasm.ts'

export type { Message }

type Arguments<Names extends string[]> = Names extends [] ? [] : [Record<Names[number], string | number | Message>]

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && 'en' in value && 'zh' in value && 'code' in value

/** Words that are not ours, and so the same in both languages. */
export const verbatim = (text: string): Message => ({ code: 'verbatim', args: { text }, en: text, zh: text })

/** An instance of its own, made at the first message, so that it can speak of a core that has trapped. */
let speaker: Exports | undefined

/** An argument that is itself a message follows the language. */
export function say<Code extends keyof ShimMessages>(code: Code, ...[args]: Arguments<ShimMessages[Code]>): Message {
  const given = Object.entries<unknown>(args ?? {}).map(
    ([name, value]) => [name, isMessage(value) ? value : verbatim(String(value))] as const,
  )
  try {
    speaker ??= instantiate()
  } catch (error) {
    // The module itself does not load, which is then the cause of whatever was to be said.
    return verbatim(`${fileURLToPath(wasmFile)} could not be read; install Sextant again (${error})`)
  }
  return speaker.say(code, Object.fromEntries(given))
}

/** For `JSON.stringify`: programs get each message as its English. */
export const inEnglish = (_: string, value: unknown): unknown => (isMessage(value) ? value.en : value)
