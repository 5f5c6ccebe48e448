/** Under Wine 8, a connection that asks for TCP keep-alive fails. */

import { Socket } from 'node:net'

Socket.prototype.setKeepAlive = function () {
  return this
}
