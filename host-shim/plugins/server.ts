/** One MCP server, run by DSH's client as a child of our plugin. We do its reconnecting, so its state is always known. */

import type { ServerFailure, ServerHealth } from '#types'
import type { Context, Fiber, Loader } from '../cordis.ts'
import { CoreError, explain, messageOf } from '../core.ts'
import type { Host } from '../host.ts'
import { say } from '../message.ts'
import { MARK, type ServerProcess } from './processes.ts'
import { MCP_CLIENT, type McpClient } from './services.ts'

const PING_EVERY_MS = 5000
const PING_TIMEOUT_MS = 1500

export type Config = Record<string, unknown>

export interface Surroundings {
  ctx: Context
  host: Host
  /** Its state is different. */
  changed(): void
  /** It is due to start again, which waits until its package has been checked. */
  due(): void
}

interface Attempt {
  fiber?: Fiber
  process?: ServerProcess
  connectedAt?: number
}

interface Cause {
  cause?: Cause
  code?: unknown
  status?: unknown
  data?: { cause?: Cause; status?: unknown }
}

/** The outer errors only say that connecting failed. Each SDK has its own place for an HTTP status. */
function factsOf(error: unknown): Pick<ServerFailure, 'error' | 'code' | 'status'> {
  const chain: Cause[] = []
  for (let link = error as Cause | undefined; link && chain.length < 8; link = link.cause ?? link.data?.cause) {
    chain.push(link)
  }
  const values = chain.flatMap(({ code, status, data }) => [code, status, data?.status])
  return {
    error: messageOf(chain.at(-1)),
    code: values.findLast((value) => typeof value === 'string'),
    status: values.find((value): value is number => typeof value === 'number' && value >= 300 && value < 600),
  }
}

export class Server {
  readonly name: string
  readonly config: Config
  readonly createdAt = performance.now()
  health: ServerHealth = { state: 'starting' }
  isDue = true
  /** Settles when its first attempt has connected or failed. */
  readonly settled: Promise<void>
  private settle = (): void => {}
  private readonly around: Surroundings
  private attempt: Attempt | undefined
  /** Its name and tools are taken until the last attempt has shut down. */
  private leaving: Promise<unknown>
  private retries = 0
  private timer: NodeJS.Timeout | undefined
  private pingedAt = 0

  constructor(name: string, config: Config, around: Surroundings, predecessor: Promise<unknown> | undefined) {
    this.name = name
    this.config = config
    this.around = around
    this.leaving = predecessor ?? Promise.resolve()
    this.settled = new Promise((resolve) => {
      this.settle = resolve
    })
  }

  async start(): Promise<void> {
    const attempt: Attempt = {}
    this.attempt = attempt
    this.isDue = false
    try {
      const client = await this.client()
      await this.leaving
      if (this.attempt !== attempt) return
      // Cordis disposes a plugin only after its `apply` has settled, which for a hung server takes a minute.
      // So ours returns at once, and `failOnStartupError` only tells us the cause.
      const apply = (ctx: Context, config: object): void => {
        client.apply(ctx, { ...config, failOnStartupError: true }).then(
          () => this.connected(attempt),
          (error) => this.failed(attempt, error),
        )
      }
      const env = this.config.env ? { env: { ...this.config.env, [MARK]: this.name } } : {}
      const config = { ...this.config, ...env, reconnect: { enabled: false } }
      attempt.fiber = this.around.ctx.plugin({ ...client, apply }, config)
      await attempt.fiber
    } catch (error) {
      this.failed(attempt, error)
    }
  }

  /** Resolves when it has shut down. */
  stop(): Promise<unknown> {
    clearTimeout(this.timer)
    this.leaving = Promise.allSettled([this.leaving, this.attempt?.fiber?.dispose()])
    this.attempt = undefined
    this.settle()
    return this.leaving
  }

  /** DSH may first start a process only to learn its protocol. The last one is the server. */
  adopt(process: ServerProcess): void {
    if (this.attempt) this.attempt.process = process
  }

  /** No connection to a URL is held open, so only a request shows that its server has gone. Any answer will do. */
  async ping(): Promise<void> {
    const { attempt, config } = this
    if (typeof config.url !== 'string' || !attempt?.connectedAt || performance.now() - this.pingedAt < PING_EVERY_MS)
      return
    this.pingedAt = performance.now()
    const signal = AbortSignal.timeout(PING_TIMEOUT_MS)
    try {
      await (await this.around.host.net.fetch(config.url, { method: 'OPTIONS', signal })).body?.cancel()
    } catch (error) {
      // A slow answer is no death, and our proxy is not the way that DSH takes.
      if (!signal.aborted && !(error instanceof CoreError)) this.failed(attempt, error)
    }
  }

  private async client(): Promise<McpClient> {
    try {
      return (await (this.around.ctx.get<Loader>('loader') as Loader).import(MCP_CLIENT)) as McpClient
    } catch (error) {
      throw new CoreError({
        status: 500,
        code: 'UNAVAILABLE',
        message: say('plugins.no_client', { why: explain(error) }),
      })
    }
  }

  private connected(attempt: Attempt): void {
    if (this.attempt !== attempt) return
    const { host } = this.around
    attempt.connectedAt = performance.now()
    void attempt.process?.ended.then(() => this.failed(attempt, 'the connection was closed'))
    void host.save('plugins', () => host.core.call('plugins.connected', this.name))
    this.become({ state: 'running' })
  }

  private failed(attempt: Attempt, error: unknown): void {
    if (this.attempt !== attempt) return
    const { ctx, host, due } = this.around
    void this.stop()
    const ranMs = attempt.connectedAt ? Math.ceil(performance.now() - attempt.connectedAt) : 0
    const seen = {
      server: this.name,
      stderr: '',
      ...attempt.process?.now,
      ...factsOf(error),
      ranMs,
      retries: this.retries,
    }
    const verdict =
      error instanceof CoreError ? undefined : host.attempt('plugins', () => host.core.call('plugins.failed', seen))
    const health = verdict?.health ?? { state: 'failed', error: error instanceof CoreError ? error.text : undefined }
    if (health.error?.en !== this.health.error?.en) {
      ctx.logger('sextant').warn('%s', [`${this.name}: ${health.error?.en}`, ...(health.log ?? [])].join('\n'))
    }
    if (verdict?.retryInMs) {
      this.retries = verdict.retries
      this.timer = setTimeout(() => {
        this.isDue = true
        due()
      }, verdict.retryInMs).unref()
    }
    this.become(health)
  }

  private become(health: ServerHealth): void {
    this.health = health
    this.settle()
    this.around.changed()
  }
}
