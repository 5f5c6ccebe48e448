/** The packages' MCP servers in this DSH. They hold up nothing, and go when Sextant goes. */

import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { PluginPlan, ServerContext, ServerHealth } from '#types'
import type { Agent } from '../../agents.ts'
import type { Row } from '../../cordis.ts'
import { say } from '../../message.ts'
import type { Config } from './connection.ts'
import { isMarked, MARKS } from './holds.ts'
import { managedServers, serverOf, serversInRows } from './hosted.ts'
import { isLimited, type Offer, Registrations } from './offers.ts'
import { type Launch, Server, type Surroundings } from './server.ts'
import { discard, Setups } from './setups.ts'

/** A holder that is killed leaves no event, so a hold is looked at again this often. */
const HOLD_CHECK_MS = 1000

export class Servers {
  private readonly around: Surroundings
  private readonly setups: Setups
  /** These are by the plan's keys. */
  private wanted = new Map<string, Launch>()
  private readonly running = new Map<string, Server>()
  private readonly leaving = new Map<string, Promise<unknown>>()
  private forAll: Registrations | undefined
  /** For the agents that have had a project's servers, the keys of those. */
  private readonly forAgents = new Map<Agent, { keys: string[]; registrations: Registrations }>()
  private watchesHolds = false
  private holdTimer: NodeJS.Timeout | undefined

  constructor(around: Surroundings) {
    const { ctx } = around
    const changed = (): void => {
      this.register()
      around.changed()
    }
    this.around = { ...around, changed }
    this.setups = new Setups(this.around)
    ctx.inject(['tools'], (ctx) => {
      this.forAll = new Registrations(ctx, this.refused)
      this.register()
      ctx.effect(() => () => {
        this.forAll = undefined
      })
    })
    // A row that finds its tools' names taken fails DSH's whole reload, so our server makes way before the row starts.
    // Other rows must not be delayed by even a tick: DSH 0.2 does not wait for this hook.
    ctx.on('loader/patch-context', (row: Row, next: () => unknown) => {
      const name = serverOf(row)
      if (!name) return next()
      const leaving = this.stop(name)
      around.changed()
      return leaving ? leaving.then(next) : next()
    })
    ctx.effect(() => () => {
      this.wanted.clear()
      this.arrange()
      return Promise.all(this.leaving.values())
    })
  }

  /** Runs exactly the plan's servers, bar those that DSH runs itself. */
  keep({ servers, contexts, setups, unusedCopies }: PluginPlan): void {
    const launchOf = (key: string): Launch => ({
      config: servers[key] as Config,
      context: contexts[key] as ServerContext,
    })
    this.wanted = new Map(Object.keys(servers).map((key) => [key, launchOf(key)]))
    this.arrange()
    for (const server of this.running.values()) if (server.isDue) void server.start()
    this.setups.keep(setups)
    void Promise.all(this.leaving.values()).then(() => unusedCopies.map(discard))
  }

  /** Stops the servers of that name in DSH, if there are any. The next {@link keep} starts them afresh. */
  stop(name: string): Promise<unknown> | undefined {
    const named = [...this.running.values()].filter(({ launch }) => launch.config.serverName === name)
    return named.length > 0 ? Promise.all(named.map((server) => this.remove(server))) : this.leaving.get(name)
  }

  health(): Record<string, ServerHealth> {
    const managed = managedServers(this.around.ctx)
    const idle = ({ config }: Launch): ServerHealth =>
      managed.has(config.serverName)
        ? { state: 'failed', error: say('plugins.taken_by_manager') }
        : { state: 'starting' }
    return Object.fromEntries([
      ...Array.from(this.wanted, ([key, launch]) => [key, this.running.get(key)?.health ?? idle(launch)]),
      ...Array.from(serversInRows(this.around.ctx), (name) => [name, { state: 'row' }]),
    ])
  }

  ping(): void {
    for (const server of this.running.values()) server.ping()
  }

  /**
   * Gives `agent` the servers of its project, having waited for those that are starting until each is `patienceMs` old.
   * Resolves to whether its tools are now different.
   */
  async serve(agent: Agent, keys: string[], patienceMs: number, signal?: AbortSignal): Promise<boolean> {
    let hasWaited = false
    for (const server of keys.map((key) => this.running.get(key))) {
      const left = server?.health.state === 'starting' ? server.createdAt + patienceMs - performance.now() : 0
      hasWaited ||= left > 0
      if (left > 0) await Promise.race([server?.settled, sleep(left, null, { signal, ref: false }).catch(() => {})])
    }
    let served = this.forAgents.get(agent)
    if (!served) {
      if (keys.length === 0 || isLimited(this.around.ctx, agent)) return false
      served = { keys, registrations: new Registrations(agent.ctx, this.refused) }
      agent.ctx.effect(() => () => this.forAgents.delete(agent))
      this.forAgents.set(agent, served)
    }
    served.keys = keys
    return served.registrations.keep(this.offers(keys)) || hasWaited
  }

  /** Stops what must not run, and makes ready what should. Starting is left to a plan, which has checked the packages. */
  private arrange(): void {
    const { ctx, host } = this.around
    const [managed, rows] = [managedServers(ctx), serversInRows(ctx)]
    const held = this.heldFolders()
    const mayRun = ({ config: { serverName, transport }, context }: Launch): boolean =>
      !managed.has(serverName) && !rows.has(serverName) && !(transport === 'stdio' && held.has(context.folder))
    for (const server of this.running.values()) {
      if (mayRun(server.launch) && isDeepStrictEqual(server.launch, this.wanted.get(server.key))) continue
      // The manager's server found its name taken, and does not try again by itself.
      this.remove(server)
        .then(managed.get(server.launch.config.serverName))
        .catch((error) => host.report('plugins', error))
    }
    for (const [key, launch] of this.wanted) {
      if (this.running.has(key) || !mayRun(launch)) continue
      this.running.set(key, new Server(key, launch, this.around, this.leaving.get(key)))
    }
    clearTimeout(this.holdTimer)
    if (held.size > 0) this.holdTimer = setTimeout(this.around.due, HOLD_CHECK_MS).unref()
  }

  /** The folders of the packages that some process is about to move. */
  private heldFolders(): Set<string> {
    const { ctx, host, due, changed } = this.around
    const processes = [...this.wanted.values()].filter(({ config }) => config.transport === 'stdio')
    if (processes.length > 0 && !this.watchesHolds) {
      this.watchesHolds = true
      host.watch(ctx, MARKS, (file) => {
        if (!file.endsWith('.hold')) return
        // Without waiting for a plan, which needs a lock that the holder may have.
        const held = this.heldFolders()
        const isHeld = ({ launch }: Server): boolean => held.has(launch.context.folder) && 'command' in launch.config
        for (const server of [...this.running.values()].filter(isHeld)) void this.remove(server)
        changed()
        due()
      })
    }
    const folders = new Set(processes.map(({ context }) => context.folder))
    return new Set([...folders].filter((folder) => isMarked(host.core, folder, 'hold')))
  }

  private remove(server: Server): Promise<unknown> {
    const [{ key }, gone] = [server, server.stop()]
    this.running.delete(key)
    this.leaving.set(key, gone)
    void gone.then(() => this.leaving.get(key) === gone && this.leaving.delete(key))
    this.register()
    return gone
  }

  private offers(keys: string[]): Offer[] {
    return keys.flatMap((key) => this.running.get(key)?.offer ?? [])
  }

  private register(): void {
    const forAll = [...this.running.values()].filter(({ launch }) => !launch.context.project)
    this.forAll?.keep(this.offers(forAll.map(({ key }) => key)))
    for (const { keys, registrations } of this.forAgents.values()) registrations.keep(this.offers(keys))
  }

  private readonly refused = (offer: Offer, error: unknown): void =>
    [...this.running.values()].find((server) => server.offer === offer)?.refused(error)
}
