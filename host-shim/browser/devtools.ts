/** The DevTools protocol over the browser's two pipes. Unlike a port, no other program can connect to them. */

import { EventEmitter } from 'node:events'
import type { Readable, Writable } from 'node:stream'

interface Incoming {
  id?: number
  result?: unknown
  error?: { message: string }
  method?: string
  params?: unknown
}

/** Emits each of the browser's events under its name. */
export class DevTools extends EventEmitter {
  private readonly output: Writable
  private readonly signal: AbortSignal
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>()
  private lastId = 0

  /** `signal` rejects every command, those under way and those to come. */
  constructor(output: Writable, input: Readable, signal: AbortSignal) {
    super()
    this.output = output
    this.signal = signal
    signal.addEventListener('abort', () => {
      for (const { reject } of this.waiting.values()) reject(signal.reason)
    })
    // A broken pipe means that the browser has ended, which its exit reports.
    for (const pipe of [input, output]) pipe.on('error', () => {})
    let partial = ''
    input.setEncoding('utf8').on('data', (chunk: string) => {
      const [first, ...rest] = chunk.split('\0')
      const messages = [partial + first, ...rest]
      partial = messages.pop() ?? ''
      for (const message of messages) this.receive(message)
    })
  }

  /** `sessionId` addresses a tab. */
  async send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    this.signal.throwIfAborted()
    const [id, reply] = [++this.lastId, Promise.withResolvers<unknown>()]
    this.waiting.set(id, reply)
    this.output.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    return reply.promise.finally(() => this.waiting.delete(id)) as Promise<Result>
  }

  private receive(text: string): void {
    try {
      const { id = 0, result, error, method, params }: Incoming = JSON.parse(text)
      if (method) this.emit(method, params)
      else if (error) this.waiting.get(id)?.reject(new Error(error.message))
      else this.waiting.get(id)?.resolve(result)
    } catch (error) {
      // The program is no browser. Thrown from here, this would end DSH.
      for (const { reject } of this.waiting.values()) reject(error)
    }
  }
}
