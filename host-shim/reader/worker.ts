/** The reader's thread: runs the core's stateless exports, so that no page can hold up the host. */

import { parentPort, workerData } from 'node:worker_threads'
import { bindings } from '#bindings'
import type { Refusal } from '#types'

type Exports = ReturnType<typeof bindings>
export type Jobs = Pick<Exports, 'readPage' | 'pagePart' | 'choosePassages'>
export type Done = { value: unknown } | { refusal: Refusal }

const wasm = bindings()
wasm.initSync({ module: workerData })

// V8 compiles each function at its first call. This has that done while the first page is on its way.
const SAMPLE = `<!doctype html><title>Tides</title><meta name="date" content="2020-01-02"><style></style><script></script>
<nav class="menu"><ul><li><a href="/">Home</a></ul></nav><h1>Tides</h1><p>The tide comes in <a href="/">twice</a> a day &amp; goes.`
wasm.readPage('https://example.com/', 'text/html', Buffer.from(SAMPLE))

parentPort?.on('message', ([name, args]: [keyof Jobs, unknown[]]) => {
  try {
    parentPort?.postMessage({ value: Reflect.apply(wasm[name], undefined, args) } satisfies Done)
  } catch (thrown) {
    // A trap ends the thread, and the next job starts another.
    if (thrown instanceof Error) throw thrown
    parentPort?.postMessage({ refusal: thrown as Refusal } satisfies Done)
  }
})
