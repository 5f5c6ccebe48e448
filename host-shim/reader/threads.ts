/** Runs jobs on the reader's threads. One is enough until a job is slow, and none is left when there is no work. */

import { addAbortListener } from 'node:events'
import { Worker } from 'node:worker_threads'
import { CoreError, messageOf } from '../core.ts'
import { type Message, say } from '../message.ts'
import { wasmModule } from '../wasm.ts'
import type { Done, Jobs } from './worker.ts'

const MAX_THREADS = 4
/** The other threads are kept for urgent jobs. */
const MAX_UNHURRIED = 2
/** About what a thread takes to start. A job waits this long for a busy one, and an abandoned job gets this long to end. */
const START_MS = 100
/** Far more than the largest page, or the longest run of a PDF's pages, takes. */
const JOB_S = 60
/** Wasm memory never shrinks, so ending a thread is how a large page's is given back. */
const IDLE_MS = 120_000

export interface JobOptions {
  signal?: AbortSignal
  /** It goes before the others. */
  isUrgent?: boolean
}

interface Job extends PromiseWithResolvers<unknown> {
  message: [keyof Jobs, unknown[]]
  isUrgent: boolean
}

interface Thread {
  worker: Worker
  /** Until then it is starting, which is no job's slowness. */
  ready: PromiseWithResolvers<void>
  job?: Job
  /** Whether it has been at its job for longer than another thread takes to start. */
  isSlow?: boolean
  timers: NodeJS.Timeout[]
}

const failure = (message: Message): CoreError => new CoreError({ status: 500, code: 'TRAPPED', message })

export class Threads {
  private threads: Thread[] = []
  private waiting: Job[] = []

  /** Rejects with a `CoreError`, or with the reason of `signal`. */
  async run<K extends keyof Jobs>(
    name: K,
    args: Parameters<Jobs[K]>,
    { signal, isUrgent = false }: JobOptions = {},
  ): Promise<Awaited<ReturnType<Jobs[K]>>> {
    signal?.throwIfAborted()
    const job: Job = { ...Promise.withResolvers(), message: [name, args], isUrgent }
    const listener = signal && addAbortListener(signal, () => this.abandon(job, signal.reason))
    this.waiting.push(job)
    this.assign()
    try {
      return (await job.promise) as Awaited<ReturnType<Jobs[K]>>
    } finally {
      listener?.[Symbol.dispose]()
    }
  }

  warm(): void {
    if (this.threads.length === 0) this.rest(this.start())
  }

  stop(): void {
    const error = failure(say('reader.closed'))
    for (const job of this.waiting.splice(0)) job.reject(error)
    for (const thread of this.threads) this.end(thread, error)
  }

  private assign(): void {
    for (;;) {
      const unhurried = this.threads.filter(({ job }) => job && !job.isUrgent).length
      const job = this.waiting.find((job) => job.isUrgent) ?? (unhurried < MAX_UNHURRIED ? this.waiting[0] : undefined)
      const free = this.threads.find((thread) => !thread.job)
      const mayStart = this.threads.length < MAX_THREADS && this.threads.every((thread) => thread.isSlow)
      if (!job || !(free || mayStart)) return
      this.waiting = this.waiting.filter((other) => other !== job)
      try {
        this.give(free ?? this.start(), job)
      } catch (error) {
        job.reject(failure(say('reader.failed', { why: messageOf(error) })))
      }
    }
  }

  private start(): Thread {
    const worker = new Worker(new URL('reader.js', import.meta.url), { workerData: wasmModule(), execArgv: [] })
    const thread: Thread = { worker, ready: Promise.withResolvers(), timers: [] }
    worker.on('error', (error) => this.end(thread, failure(say('reader.failed', { why: messageOf(error) }))))
    worker.on('message', (done: Done) => {
      if (done === 'ready') return thread.ready.resolve()
      if ('refusal' in done) thread.job?.reject(new CoreError(done.refusal))
      else thread.job?.resolve(done.value)
      this.rest(thread)
      this.assign()
    })
    worker.unref()
    this.threads.push(thread)
    return thread
  }

  private give(thread: Thread, job: Job): void {
    thread.worker.postMessage(job.message)
    thread.timers.forEach(clearTimeout)
    thread.job = job
    // This timer also keeps the process alive.
    thread.timers = [setTimeout(() => this.end(thread, failure(say('reader.slow', { seconds: JOB_S }))), JOB_S * 1000)]
    this.ifStillBusy(thread, () => {
      thread.isSlow = true
      this.assign()
    })
  }

  private ifStillBusy(thread: Thread, then: () => void): void {
    const { job } = thread
    void thread.ready.promise.then(() => thread.job === job && thread.timers.push(setTimeout(then, START_MS)))
  }

  private rest(thread: Thread): void {
    thread.timers.forEach(clearTimeout)
    Object.assign(thread, {
      job: undefined,
      isSlow: false,
      timers: [setTimeout(() => this.end(thread), IDLE_MS).unref()],
    })
  }

  private abandon(job: Job, reason: unknown): void {
    job.reject(reason)
    this.waiting = this.waiting.filter((other) => other !== job)
    const thread = this.threads.find((thread) => thread.job === job)
    if (thread) this.ifStillBusy(thread, () => this.end(thread))
  }

  private end(thread: Thread, error?: CoreError): void {
    thread.timers.forEach(clearTimeout)
    thread.job?.reject(error)
    thread.job = undefined
    thread.worker.removeAllListeners('message')
    void thread.worker.terminate()
    this.threads = this.threads.filter((other) => other !== thread)
    this.assign()
  }
}
