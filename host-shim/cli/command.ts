/** What a CLI command is. */

import type { ParseArgsConfig } from 'node:util'
import type { Core } from '../core.ts'
import type { Keys } from '../keys.ts'
import type { Net } from '../net/index.ts'

export interface Invocation {
  core: Core
  keys: Keys
  net: Net
  /** The words after the command's name. */
  args: string[]
  flags: Record<string, string | boolean | undefined>
}

export interface Report {
  /** Printed with `--json`, each message as its English. */
  json: unknown
  /** Printed otherwise, with control characters removed. */
  text: string
  failed?: boolean
}

export interface Command {
  /** Lines of `--help`: the synopsis, and what it does. */
  usage: [string, string][]
  options?: ParseArgsConfig['options']
  run(invocation: Invocation): Report | Promise<Report>
}

/** A mistake in how the command was typed; exits with 2. */
export class UsageError extends Error {}

/** Text from pages and packages must not be able to drive the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '')
