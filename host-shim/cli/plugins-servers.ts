/** Servers in a terminal: their health, and signing in to them. */

import { createInterface } from 'node:readline'
import type { ServerHealth } from '#types'
import { messageOf } from '../core.ts'
import { say } from '../message.ts'
import { beginSignIn, signOut } from '../plugins/servers/sign-in.ts'
import { type Invocation, printable } from './command.ts'

/** The CLI runs no server, so what it knows of these two is from the past. */
const HEADINGS: Partial<Record<ServerHealth['state'], string>> = {
  failed: 'failed when DSH last ran it',
  unauthorized: 'refused when DSH last ran it',
}

const quotedLog = (log: string[] = []): string[] => log.map((line) => `| ${line}`)

export function healthLines(health: ServerHealth | undefined): string[] {
  if (!health) return []
  const { state, error, log, signedIn, lastCrash } = health
  const crash = lastCrash?.error.en === error?.en ? undefined : lastCrash
  return [
    ...(signedIn ? ['signed in'] : []),
    ...(error ? [`${HEADINGS[state] ?? state}: ${error.en}`, ...quotedLog(log)] : []),
    ...(crash ? [`last crash, ${new Date(crash.at).toISOString()}: ${crash.error.en}`, ...quotedLog(crash.log)] : []),
  ]
}

const serverIn = ({ args: [name = ''], flags: { server } }: Invocation) => ({
  package: name,
  server: typeof server === 'string' ? server : undefined,
})

const form = { words: [1, 1] as [number, number], flags: ['server'], changes: true }

export const serverSubcommands = {
  'sign-in': {
    ...form,
    async run(invocation: Invocation) {
      const target = invocation.core.call('plugins.signInTarget', serverIn(invocation))
      const { url, done, finish } = await beginSignIn(invocation, target, new AbortController().signal)
      // On standard error, so that `--json` output stays clean.
      console.error(printable(say('plugins.open_to_sign_in', { url }).en))
      const lines = createInterface({ input: process.stdin }).on('line', (address) => {
        try {
          if (address.trim()) finish(address)
        } catch (error) {
          console.error(messageOf(error))
        }
      })
      await done.finally(() => lines.close())
      return { json: { ...target.server, signedIn: true }, text: say('plugins.signed_in', { name: target.name }).en }
    },
  },

  'sign-out': {
    ...form,
    async run(invocation: Invocation) {
      const server = serverIn(invocation)
      const said = (await signOut(invocation, server)) ? say('plugins.signed_out') : say('plugins.not_signed_in')
      return { json: { ...server, signedIn: false }, text: said.en }
    },
  },
}

export const serverUsage: [string, string][] = [
  ['plugins sign-in|sign-out NAME [--server S]', "Sign in to a package's server through a browser, or out"],
]
