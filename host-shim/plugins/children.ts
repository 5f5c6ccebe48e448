/** MCP servers as children of our plugin: they hold up nothing, and go when Sextant goes. */

import { isDeepStrictEqual } from 'node:util'
import type { ServerHealth } from '#types'
import type { Context, Fiber, Loader, Row } from '../cordis.ts'
import { messageOf } from '../core.ts'
import type { Host } from '../host.ts'
import { MCP_CLIENT, type McpClient, serverOf, serversInRows, toolNames } from './dsh.ts'

interface Child {
  config: object
  health: ServerHealth
  fiber?: Fiber
}

/** The innermost cause: the outer ones only say that connecting failed. */
const causeOf = (error: unknown): unknown => (error instanceof Error && error.cause ? causeOf(error.cause) : error)

export class Children {
  private readonly ctx: Context
  private readonly host: Host
  private readonly children = new Map<string, Child>()
  /** Servers that are still shutting down. Their names and tools are taken until then. */
  private readonly leaving = new Map<string, Promise<unknown>>()

  constructor(ctx: Context, host: Host) {
    this.ctx = ctx
    this.host = host
    // A row that finds its name taken fails DSH's whole reload, so our child makes way before the row starts.
    // Other rows must not be delayed by even a tick: DSH 0.2 does not wait for this hook.
    ctx.on('loader/patch-context', (row: Row, next: () => unknown) => {
      const leaving = this.stop(serverOf(row) ?? '')
      return leaving ? leaving.then(next) : next()
    })
    ctx.effect(() => () => this.children.clear())
  }

  /** Runs exactly the servers in `wanted`, bar those that a row of this DSH runs. */
  keep(wanted: Record<string, object>): void {
    const rows = serversInRows(this.ctx)
    for (const [name, { config }] of this.children) {
      if (rows.has(name) || !isDeepStrictEqual(config, wanted[name])) void this.stop(name)
    }
    for (const [name, config] of Object.entries(wanted)) {
      if (!rows.has(name) && !this.children.has(name)) void this.start(name, config)
    }
  }

  health(): Record<string, ServerHealth> {
    const health: Record<string, ServerHealth> = {}
    for (const name of serversInRows(this.ctx)) if (name) health[name] = { state: 'row' }
    // DSH goes on trying after a failure, and tells nobody when it succeeds.
    const tools = [...this.children.values()].some((child) => child.health.error) ? toolNames(this.ctx) : []
    for (const [name, child] of this.children) {
      health[name] = tools.some((tool) => tool.startsWith(`mcp__${name}__`)) ? { state: 'running' } : child.health
    }
    return health
  }

  private async start(name: string, config: object): Promise<void> {
    const child: Child = { config, health: { state: 'starting' } }
    const fail = (error: unknown): void => {
      child.health = { state: 'failed', error: messageOf(causeOf(error)).slice(0, 500) }
    }
    this.children.set(name, child)
    try {
      const client = await this.client()
      await this.leaving.get(name)
      if (this.children.get(name) !== child) return
      // Cordis disposes a plugin only after its `apply` has settled, which for a hung server takes a minute.
      // So ours returns at once. `failOnStartupError` then only tells us the cause, and DSH still reconnects.
      const apply = (ctx: Context, config: object): void => {
        client.apply(ctx, { ...config, failOnStartupError: true }).then(() => {
          child.health = { state: 'running' }
        }, fail)
      }
      child.fiber = this.ctx.plugin({ ...client, apply }, config)
      await child.fiber
    } catch (error) {
      fail(error)
    }
  }

  private async client(): Promise<McpClient> {
    try {
      const client = (await this.ctx.get<Loader>('loader')?.import(MCP_CLIENT)) as McpClient | undefined
      if (!client?.apply) throw new Error('it is not a plugin that Sextant knows')
      return client
    } catch (error) {
      const failure = new Error(`MCP servers cannot run, because ${MCP_CLIENT} did not load: ${messageOf(error)}`)
      this.host.report('plugins', failure)
      throw failure
    }
  }

  private stop(name: string): Promise<unknown> | undefined {
    const fiber = this.children.get(name)?.fiber
    this.children.delete(name)
    if (fiber) {
      const gone = Promise.allSettled([fiber.dispose()]).then(() => this.leaving.delete(name))
      this.leaving.set(name, gone)
    }
    return this.leaving.get(name)
  }
}
