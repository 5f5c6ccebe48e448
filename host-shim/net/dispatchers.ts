/**
 * Lets `fetch` use connections of ours; built as `pkg/net.js`. The parts of `undici` are imported one by one, because as a whole
 * it would install itself as the global dispatcher, which is DSH's.
 */

import type { Socket } from 'node:net'
import type { Dispatcher } from 'undici'
import buildConnector from 'undici/lib/core/connect.js'
import Agent from 'undici/lib/dispatcher/agent.js'

export function dispatcherOver(open: (host: string, port: number) => Promise<Socket>): Dispatcher {
  const secure = buildConnector({})
  return new Agent({
    connect(options, done) {
      const isSecure = options.protocol === 'https:'
      open(options.hostname, Number(options.port) || (isSecure ? 443 : 80))
        .then((socket) => (isSecure ? secure({ ...options, httpSocket: socket }, done) : done(null, socket)))
        .catch((error) => done(error, null))
    },
  })
}
