import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { outputOf } from '../../scripts/shell.mjs'

/** An HTTP server on a free loopback port. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const close = () => {
    server.close()
    server.closeAllConnections()
  }
  return { server, url: `http://127.0.0.1:${server.address().port}`, close }
}

/** Waits until `probe` returns something truthy, and returns that. */
export async function until(probe, what = probe.toString(), ms = 60_000) {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await sleep(25)) {
    const value = await probe()
    if (value) return value
  }
  throw new Error(`timed out waiting for ${what}`)
}

/** A zombie that nobody has reaped yet counts as ended. */
export const isRunning = (pid) => /^[^Z]/.test(outputOf('ps', ['-o', 'stat=', '-p', String(pid)]))
