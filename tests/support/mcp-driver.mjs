/** Drives packages' servers in a running DSH. */

import fs from 'node:fs'
import { join } from 'node:path'
import { textOf } from './model.mjs'
import { isRunning, until } from './net.mjs'
import { plugins, writePackage } from './packages.mjs'

/** The processes that a package's servers have started. */
export function started(dataFolder) {
  const file = join(dataFolder, 'pids')
  return (fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim().split('\n') : []).map(Number)
}

export const alive = (dataFolder) => started(dataFolder).filter(isRunning)

/** `current` gives the DSH, which a test file may replace. */
export function driver(current) {
  /** Makes several calls in one step of a new session, and returns their results. */
  async function callAll(calls, cwd) {
    const dsh = current()
    dsh.model.play({ calls })
    const { messages } = (await dsh.turn(await dsh.session(cwd), 'Go')).at(-1)
    return messages.filter(({ role }) => role === 'tool').map(textOf)
  }

  /** It reads no package again, so changes must be noticed unaided. */
  const health = async (server) => (await current().route('plugins.news?seen=')).body.health?.[server]

  return {
    callAll,
    health,
    call: async (tool, args = {}, cwd = undefined) => (await callAll([[tool, args]], cwd))[0],
    install: async (name, contents) =>
      (await plugins(current().home, 'install', writePackage(name, contents), '--yes')).package,

    /** Waits for a server's state, and returns its health. */
    async reaches(server, state) {
      let last
      const probe = async () => {
        last = await health(server)
        return last?.state === state && last
      }
      return until(probe, `${server} to be ${state}`).catch((error) => {
        throw new Error(`${error.message}: ${JSON.stringify(last)}`)
      })
    },
  }
}
