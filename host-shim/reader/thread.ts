/** Runs jobs on the reader's thread, one at a time. The thread exists only while there is work. */

import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { CoreError, messageOf } from '../core.ts'
import { say } from '../message.ts'
import { wasmModule } from '../wasm.ts'
import type { Done, Jobs } from './worker.ts'

/** Far more than the largest page takes. */
const JOB_MS = 15_000
/** Wasm memory never shrinks, so ending the thread is how a large page's is given back. */
const IDLE_MS = 120_000

export class Thread {
  private readonly inTurn = pLimit(1)
  private worker: Worker | undefined
  private idle: NodeJS.Timeout | undefined

  /** Bytes move to the thread with their whole buffer. Rejects with a `CoreError`. */
  run<K extends keyof Jobs>(name: K, ...args: Parameters<Jobs[K]>): Promise<ReturnType<Jobs[K]>> {
    return this.inTurn(async () => {
      let done: Done
      try {
        const worker = this.start()
        const buffers = args.flatMap((arg) => (arg instanceof Uint8Array ? [arg.buffer as ArrayBuffer] : []))
        worker.postMessage([name, args], buffers)
        // Listening also keeps the process alive.
        ;[done] = await once(worker, 'message', { signal: AbortSignal.timeout(JOB_MS) })
      } catch (error) {
        this.stop()
        throw new CoreError({ status: 500, code: 'TRAPPED', message: say('reader.failed', { why: messageOf(error) }) })
      }
      if ('refusal' in done) throw new CoreError(done.refusal)
      return done.value as ReturnType<Jobs[K]>
    })
  }

  start(): Worker {
    clearTimeout(this.idle)
    this.idle = setTimeout(() => this.stop(), IDLE_MS).unref()
    if (this.worker) return this.worker
    const worker = new Worker(new URL('reader.js', import.meta.url), { workerData: wasmModule(), execArgv: [] })
    worker.on('error', () => this.worker === worker && this.stop()).unref()
    this.worker = worker
    return worker
  }

  stop(): void {
    void this.worker?.terminate()
    this.worker = undefined
  }
}
