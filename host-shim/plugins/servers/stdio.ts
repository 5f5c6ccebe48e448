/** MCP over a program's standard input and output. The SDK's own transport would end only the first process of a tree. */

import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client'
import type { Program } from './program.ts'

export class StdioTransport implements Transport {
  onclose?: () => void
  onerror?: (error: Error) => void
  onmessage?: (message: JSONRPCMessage) => void
  /** Why we ended it, if what it sent could not be read. */
  fault: unknown
  private readonly program: Program
  private readonly buffer = new ReadBuffer()

  constructor(program: Program) {
    this.program = program
  }

  async start(): Promise<void> {
    this.program.child.stdout?.on('data', (chunk: Buffer) => this.receive(chunk))
    await this.program.started
    void this.program.ended.then(() => this.onclose?.())
  }

  /** A write to a program that has ended is not an error here: its exit, which says more, is about to be. */
  async send(message: JSONRPCMessage): Promise<void> {
    this.program.child.stdin?.write(serializeMessage(message))
  }

  close(): Promise<void> {
    return this.program.stop()
  }

  private receive(chunk: Buffer): void {
    try {
      this.buffer.append(chunk)
    } catch (error) {
      this.fault = error
      void this.close()
    }
    for (;;) {
      try {
        const message = this.buffer.readMessage()
        if (!message) return
        this.onmessage?.(message)
      } catch (error) {
        // Many servers print a banner or a log line here.
        this.onerror?.(error as Error)
      }
    }
  }
}
