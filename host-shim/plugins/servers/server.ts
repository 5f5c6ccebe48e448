/** One MCP server over its life: each attempt to connect, what it offers meanwhile, and how it is doing. */

import type { Tool } from '@modelcontextprotocol/client'
import type { ServerContext, ServerHealth } from '#types'
import type { Context } from '../../cordis.ts'
import type { Host } from '../../host.ts'
import { Account, type Fetch } from './account.ts'
import type { Config, Connection } from './connection.ts'
import { type Facts, factsOf, factsOfResponse } from './failure.ts'
import { mark } from './holds.ts'
import type { Offer } from './offers.ts'
import { followingRedirects } from './redirects.ts'
import { inheritedEnvironment, loadSdk } from './sdk.ts'
import { type DefineTool, toolDefiner } from './tool.ts'

const PING_EVERY_MS = 10_000
/** These answer one request, or ask for a new session, and say nothing of the connection. */
const HARMLESS = [400, 404, 405]

export interface Surroundings {
  ctx: Context
  host: Host
  /** Its health or its offer is different. */
  changed(): void
  /** It is due to start again, which waits until its package has been checked. */
  due(): void
}

export interface Launch {
  config: Config
  context: ServerContext
}

interface Attempt {
  connection?: Connection
  connectedAt?: number
  /** What was wrong with the last request, of which the SDK's errors keep only a part. */
  trouble?: Facts
  unmark?(): void
}

export class Server {
  readonly key: string
  readonly launch: Launch
  readonly createdAt = performance.now()
  health: ServerHealth = { state: 'starting' }
  offer: Offer | undefined
  isDue = true
  /** Settles when its first attempt has connected or failed. */
  readonly settled: Promise<void>
  private settle = (): void => {}
  private readonly around: Surroundings
  private readonly send: Fetch
  private attempt: Attempt | undefined
  /** The last attempt's process may hold files or ports until it has shut down. */
  private leaving: Promise<unknown>
  private retries = 0
  private timer: NodeJS.Timeout | undefined
  private pingedAt = Number.NEGATIVE_INFINITY

  constructor(key: string, launch: Launch, around: Surroundings, predecessor: Promise<unknown> | undefined) {
    this.key = key
    this.launch = launch
    this.around = around
    const [{ host }, { config, context }] = [around, launch]
    const account = context.signIn && new Account(host, context.signIn.credential, (why) => host.report('plugins', why))
    const send: Fetch = account?.fetch ?? ((url, init) => host.net.fetch(String(url), init))
    this.send = followingRedirects(host, send, 'headers' in config ? Object.keys(config.headers) : [])
    this.leaving = predecessor ?? Promise.resolve()
    this.settled = new Promise((resolve) => {
      this.settle = resolve
    })
  }

  async start(): Promise<void> {
    const [{ ctx, host }, { config, context }] = [this.around, this.launch]
    const isProcess = config.transport === 'stdio'
    const attempt: Attempt = { unmark: isProcess ? mark(host.core, context.folder, 'run') : undefined }
    this.attempt = attempt
    this.isDue = false
    try {
      const [sdk, define, env] = await Promise.all([loadSdk(), toolDefiner(ctx), inheritedEnvironment(ctx)])
      await this.leaving
      if (this.attempt !== attempt) return
      const connection: Connection = new sdk.Connection(config, {
        env,
        fetch: (url, init) => this.fetch(attempt, url, init),
        onTools: (tools) => {
          this.offer = this.offerOf(attempt, connection, tools, define)
          if (attempt.connectedAt) this.around.changed()
        },
        onLost: (error) => this.fail(attempt, factsOf(error)),
      })
      attempt.connection = connection
      await connection.open()
      attempt.connectedAt = performance.now()
      this.recover(attempt)
    } catch (error) {
      this.fail(attempt, attempt.trouble ?? factsOf(error))
    }
  }

  /** Resolves when it has shut down. */
  stop(): Promise<unknown> {
    const { attempt } = this
    clearTimeout(this.timer)
    this.attempt = undefined
    this.offer = undefined
    this.leaving = Promise.allSettled([this.leaving, attempt?.connection?.close()]).then(attempt?.unmark)
    this.settle()
    return this.leaving
  }

  /** DSH would not take its offer. */
  refused(error: unknown): void {
    if (this.attempt) this.fail(this.attempt, factsOf(error))
  }

  /** Only a request shows that a server with a URL has gone, or no longer takes our key. */
  ping(): void {
    if (this.launch.config.transport === 'stdio' || performance.now() - this.pingedAt < PING_EVERY_MS) return
    if (!this.attempt?.connectedAt) return
    this.pingedAt = performance.now()
    this.attempt.connection?.ping()
  }

  private offerOf(attempt: Attempt, connection: Connection, tools: Tool[], define: DefineTool): Offer {
    const [{ ctx, host }, server] = [this.around, this.launch.config.serverName]
    const listed = { server, tools: tools.map(({ name }) => name), instructions: connection.instructions }
    const { names, instructions } = host.core.call('plugins.offer', listed)
    const definitions = tools.flatMap((tool, index) => {
      const name = names[index]
      if (!name) return []
      return define(ctx, {
        name,
        rawName: tool.name,
        description: tool.description ?? '',
        inputSchema: tool.inputSchema,
        outputSchema: tool.outputSchema,
        taskRequired: tool.execution?.taskSupport === 'required',
        call: (args, { signal }) => this.outcome(attempt, connection.callTool(tool, args, signal)),
      })
    })
    const resources: Offer['resources'] = {
      request: (request, { signal }) => this.outcome(attempt, connection.resources(request, signal)),
    }
    return { server, tools: definitions, instructions, resources: connection.hasResources ? resources : undefined }
  }

  /** A call that fails because its server does tells the model why, in place of "Connection closed". */
  private async outcome(attempt: Attempt, call: Promise<unknown>): Promise<unknown> {
    const before = this.health
    try {
      const result = await call
      this.recover(attempt)
      return result
    } catch (error) {
      const why = this.health === before ? undefined : this.health.error
      throw why ? new Error(`The MCP server ${this.launch.config.serverName} failed. ${why.en}`) : error
    }
  }

  private async fetch(attempt: Attempt, ...[url, init]: Parameters<Fetch>): Promise<Response> {
    // Streamable HTTP's stream of notifications is optional, and servers refuse it in every way.
    const matters = this.launch.config.transport === 'sse' || init?.method === 'POST'
    if (matters) attempt.trouble = undefined
    try {
      const response = await this.send(url, init)
      if (matters) this.heard(attempt, response.ok ? undefined : factsOfResponse(response))
      return response
    } catch (error) {
      if (matters && !init?.signal?.aborted) this.heard(attempt, factsOf(error))
      throw error
    }
  }

  /** Once connected, a URL keeps its tools through trouble, since the next request may well get through. */
  private heard(attempt: Attempt, trouble: Facts | undefined): void {
    attempt.trouble = trouble
    if (this.attempt !== attempt || !attempt.connectedAt) return
    const status = trouble?.status ?? 0
    // A server may answer pings, and want a sign-in only for its tools.
    if (!trouble && this.health.state !== 'unauthorized') this.recover(attempt)
    else if (trouble && !HARMLESS.includes(status) && (status < 300 || status >= 400)) this.judge(attempt, trouble)
  }

  private recover(attempt: Attempt): void {
    if (this.attempt !== attempt || this.health.state === 'running') return
    const { host } = this.around
    void host.save('plugins', () => host.core.call('plugins.connected', this.key))
    this.become({ state: 'running' })
  }

  private fail(attempt: Attempt, facts: Facts): void {
    if (this.attempt !== attempt) return
    void this.stop()
    const verdict = this.judge(attempt, facts)
    if (!verdict?.retryInMs) return
    this.retries = verdict.retries
    this.timer = setTimeout(() => {
      this.isDue = true
      this.around.due()
    }, verdict.retryInMs).unref()
  }

  private judge({ connection, connectedAt }: Attempt, facts: Facts) {
    const { ctx, host } = this.around
    const ranMs = connectedAt ? Math.ceil(performance.now() - connectedAt) : 0
    const seen = { server: this.key, stderr: '', ...connection?.ending, ...facts, ranMs, retries: this.retries }
    const verdict = host.attempt('plugins', () => host.core.call('plugins.failed', seen))
    const health = verdict?.health ?? { state: 'failed' }
    if (health.error?.en !== this.health.error?.en) {
      const lines = [`${this.launch.config.serverName}: ${health.error?.en}`, ...(health.log ?? [])]
      ctx.logger('sextant').warn('%s', lines.join('\n'))
    }
    this.become(health)
    return verdict
  }

  private become(health: ServerHealth): void {
    this.health = health
    this.settle()
    this.around.changed()
  }
}
