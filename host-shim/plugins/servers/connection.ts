/** One connection to an MCP server, by the SDK's client. */

import {
  Client,
  type FetchLike,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client'
import { version } from '../../../package.json'
import { type Ending, Program } from './program.ts'
import { StdioTransport } from './stdio.ts'

/** For each request, as in DSH's own client. */
const TIMEOUT_MS = 60_000
/** Node's `fetch` gives up a stream that is silent for five minutes, and with `sse` the session ends with it. */
const KEEP_ALIVE_MS = 60_000

export type Config =
  | { transport: 'stdio'; serverName: string; command: string; args: string[]; env: object; cwd: string }
  | { transport: 'streamable-http' | 'sse'; serverName: string; url: string; headers: Record<string, string> }

export interface Surroundings {
  /** What a process inherits. */
  env: Record<string, string>
  fetch: FetchLike
  /** Told of the first list, and of each later one. */
  onTools(tools: Tool[]): void
  /** It has ended by itself, after it was opened. */
  onLost(error: unknown): void
}

export interface ResourceRequest {
  method: 'resources/list' | 'resources/templates/list' | 'resources/read'
  cursor?: string
  uri?: string
}

/** Windows ignores the case of names, and the package's own are in upper case there. */
const inherited = (env: Record<string, string>): Record<string, string> =>
  process.platform === 'win32'
    ? Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toUpperCase(), value]))
    : env

/** The server no longer knows our session, and so has not acted on the request. Many say 400 where MCP says 404. */
const isSessionGone = (error: unknown): boolean =>
  error instanceof SdkHttpError &&
  (error.status === 404 || (error.status === 400 && /session|not initialized/i.test(error.message)))

export class Connection {
  private readonly config: Config
  private readonly around: Surroundings
  private readonly transports = new Set<Transport>()
  private client: Client | undefined
  private program: Program | undefined
  private reopening: Promise<void> | undefined
  private listing: Promise<unknown> = Promise.resolve()
  private keepAlive: NodeJS.Timeout | undefined
  private isClosed = false

  constructor(config: Config, around: Surroundings) {
    this.config = config
    this.around = around
  }

  get ending(): Ending | undefined {
    return this.program?.ending
  }

  get instructions(): string {
    return this.client?.getInstructions() ?? ''
  }

  get hasResources(): boolean {
    return this.client?.getServerCapabilities()?.resources !== undefined
  }

  async open(): Promise<void> {
    const { transport } = this.config
    // Some programs exit or hang when asked for the 2026 protocol first, so only one that refuses the older is asked.
    this.client = await this.connect(transport === 'streamable-http' ? 'auto' : 'legacy').catch(async (error) => {
      if (transport !== 'stdio' || !(error instanceof ProtocolError)) throw error
      await this.program?.stop()
      return this.connect('auto')
    })
    await this.listTools()
    if (transport !== 'sse' || this.isClosed) return
    this.keepAlive ??= setInterval(() => this.ping(), KEEP_ALIVE_MS).unref()
  }

  /** Resolves when its process, if it has one, has ended. */
  async close(): Promise<void> {
    this.isClosed = true
    clearInterval(this.keepAlive)
    await Promise.allSettled(Array.from(this.transports, (transport) => transport.close()))
  }

  callTool(tool: Tool, args: Record<string, unknown>, signal: AbortSignal): Promise<unknown> {
    const options = { signal, timeout: TIMEOUT_MS, toolDefinition: tool }
    return this.ask((client) => client.callTool({ name: tool.name, arguments: args }, options))
  }

  resources({ method, cursor, uri = '' }: ResourceRequest, signal: AbortSignal): Promise<unknown> {
    const [page, options] = [cursor === undefined ? undefined : { cursor }, { signal, timeout: TIMEOUT_MS }]
    return this.ask<unknown>((client) => {
      if (method === 'resources/read') return client.readResource({ uri }, options)
      return method === 'resources/list'
        ? client.listResources(page, options)
        : client.listResourceTemplates(page, options)
    })
  }

  /** Makes the lightest request there is. How it went is for `fetch` to see. */
  ping(): void {
    this.ask<unknown>((client) => (client.getProtocolEra() === 'modern' ? client.discover() : client.ping())).catch(
      () => {},
    )
  }

  /** A server that has restarted or has let our session expire gets a new session, and the request again. */
  private async ask<T>(request: (client: Client) => Promise<T>): Promise<T> {
    const client = this.client as Client
    try {
      return await request(client)
    } catch (error) {
      if (!client.transport?.sessionId || !isSessionGone(error)) throw error
      if (this.client === client) this.reopening ??= this.reopen(client)
      await this.reopening
      return request(this.client as Client)
    }
  }

  private async reopen(former: Client): Promise<void> {
    try {
      await this.open()
      // Its other requests are refused too, and must live to hear it.
      setTimeout(() => void former.close().catch(() => {}), TIMEOUT_MS).unref()
    } catch (error) {
      this.around.onLost(error)
      throw error
    } finally {
      this.reopening = undefined
    }
  }

  private async connect(mode: 'auto' | 'legacy'): Promise<Client> {
    if (this.isClosed) throw new Error('closed')
    const transport = this.transport()
    // After a list that fails, the former one stays in use.
    const onChanged = (): void => void (this.client === client && this.listTools().catch(() => {}))
    const client: Client = new Client(
      { name: 'dsh-sextant', version },
      { versionNegotiation: { mode }, listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } } },
    )
    const lose = (error: unknown): void => void (this.client === client && !this.isClosed && this.around.onLost(error))
    client.onclose = () => {
      this.transports.delete(transport)
      lose((transport as Partial<StdioTransport>).fault ?? new Error('the connection was closed'))
    }
    // The stream would open again by itself, but as a session that was never initialised.
    client.onerror = (error) => error instanceof SseError && lose(error)
    this.transports.add(transport)
    // The SDK's own limit does not cover the wait for an `sse` stream.
    await within(TIMEOUT_MS, client.connect(transport, { timeout: TIMEOUT_MS }))
    return client
  }

  private transport(): Transport {
    const { config, around } = this
    if (config.transport === 'stdio') {
      const env = { ...inherited(around.env), ...config.env, SEXTANT_SERVER: config.serverName }
      this.program = new Program(config.command, config.args, { cwd: config.cwd, env })
      return new StdioTransport(this.program)
    }
    const Remote = config.transport === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport
    return new Remote(new URL(config.url), { fetch: around.fetch, requestInit: { headers: config.headers } })
  }

  /** One at a time, so that an older list never replaces a newer. */
  private listTools(): Promise<void> {
    const list = async (): Promise<void> => {
      const client = this.client as Client
      const options = { timeout: TIMEOUT_MS, cacheMode: 'refresh' } as const
      const tools = client.getServerCapabilities()?.tools ? (await client.listTools(undefined, options)).tools : []
      if (!this.isClosed) this.around.onTools(tools)
    }
    const listed = this.listing.then(list)
    this.listing = listed.catch(() => {})
    return listed
  }
}

function within(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Request timed out')), ms).unref()
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
