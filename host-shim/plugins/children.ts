/** MCP servers as children of our plugin: they hold up nothing, and go when Sextant goes. */

import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { ServerHealth } from '#types'
import type { Row } from '../cordis.ts'
import { say } from '../message.ts'
import { watchProcesses } from './processes.ts'
import { type Config, Server, type Surroundings } from './server.ts'
import { managerOf, serverOf, serversInRows } from './services.ts'

export class Children {
  private readonly around: Surroundings
  private readonly servers = new Map<string, Server>()
  /** Servers that are still shutting down. */
  private readonly leaving = new Map<string, Promise<unknown>>()
  /** The wanted servers whose names DSH's manager has. */
  private yielded: string[] = []

  constructor(around: Surroundings) {
    this.around = around
    const { ctx } = around
    // A row that finds its name taken fails DSH's whole reload, so our child makes way before the row starts.
    // Other rows must not be delayed by even a tick: DSH 0.2 does not wait for this hook.
    ctx.on('loader/patch-context', (row: Row, next: () => unknown) => {
      const name = serverOf(row)
      if (name) around.changed()
      const leaving = this.stop(name ?? '')
      return leaving ? leaving.then(next) : next()
    })
    ctx.effect(() =>
      watchProcesses(
        (name) => this.servers.has(name),
        (name, process) => this.servers.get(name)?.adopt(process),
      ),
    )
    ctx.effect(() => () => this.keep({}))
  }

  /** Runs exactly the servers in `wanted`, bar those that DSH runs itself. */
  keep(wanted: Record<string, Config>): void {
    const manager = managerOf(this.around.ctx)
    const managed = new Set(manager?.list().map(({ name }) => name))
    const theirs = new Set([...serversInRows(this.around.ctx), ...managed])
    this.yielded = Object.keys(wanted).filter((name) => managed.has(name))
    for (const [name, { config }] of this.servers) {
      if (!theirs.has(name) && isDeepStrictEqual(config, wanted[name])) continue
      // The manager's server found its name taken, and does not try again by itself.
      this.stop(name)
        ?.then(() => (managed.has(name) ? manager?.restart?.(name) : undefined))
        .catch((error) => this.around.host.report('plugins', error))
    }
    for (const [name, config] of Object.entries(wanted)) {
      if (theirs.has(name)) continue
      const server = this.servers.get(name) ?? new Server(name, config, this.around, this.leaving.get(name))
      this.servers.set(name, server)
      if (server.isDue) void server.start()
    }
  }

  /** Resolves when it has shut down. The next {@link keep} that wants it starts it afresh. */
  stop(name: string): Promise<unknown> | undefined {
    const gone = this.servers.get(name)?.stop()
    this.servers.delete(name)
    if (gone) {
      this.leaving.set(name, gone)
      void gone.then(() => this.leaving.get(name) === gone && this.leaving.delete(name))
    }
    return this.leaving.get(name)
  }

  health(): Record<string, ServerHealth> {
    return Object.fromEntries([
      ...Array.from(serversInRows(this.around.ctx), (name) => [name, { state: 'row' }]),
      ...this.yielded.map((name) => [name, { state: 'failed', error: say('plugins.taken_by_manager') }]),
      ...Array.from(this.servers, ([name, { health }]) => [name, health]),
    ])
  }

  async ping(): Promise<void> {
    await Promise.all(Array.from(this.servers.values(), (server) => server.ping()))
  }

  /** Waits for those of `names` that are starting, each until it is `patienceMs` old. */
  async started(names: string[], patienceMs: number, signal?: AbortSignal): Promise<void> {
    for (const server of names.map((name) => this.servers.get(name))) {
      const left = server?.health.state === 'starting' ? server.createdAt + patienceMs - performance.now() : 0
      if (left > 0) await Promise.race([server?.settled, sleep(left, null, { signal, ref: false }).catch(() => {})])
    }
  }
}
