/** A reader's thread: runs the core's stateless exports and the PDF module, so that no page can hold up the host. */

import { parentPort, workerData } from 'node:worker_threads'
import { crc32 } from 'node:zlib'
import { bindings } from '#bindings'
import type { Page, ReadFindings, ReadVerdict, Refusal } from '#types'
import { openPdf, type Pdf, PdfFault } from './pdf.ts'

/** A PDF's bytes, and a name for them that is the same in every job. */
export interface PdfFile {
  key: string
  bytes: Uint8Array
}

const wasm = bindings()
wasm.initSync({ module: workerData })

/** The next job is most often for the next pages of the same file. */
let last: { key: string; pdf: Pdf } | undefined

async function opened({ key, bytes }: PdfFile): Promise<Pdf> {
  if (last?.key === key) return last.pdf
  last?.pdf.close()
  last = undefined
  last = { key, pdf: await openPdf(bytes) }
  return last.pdf
}

function verdictOn(error: unknown): ReadVerdict {
  if (!(error instanceof PdfFault)) throw error
  last = undefined
  const { kind, message: cause } = error
  return { kind: 'unreadable', why: kind === 'damaged' ? { kind, cause } : { kind } }
}

const own = {
  /** Converts none of it: the page has no text yet. */
  async readPdf(file: PdfFile, url: string): Promise<{ page: Page; findings: ReadFindings }> {
    const page = wasm.readPage(url, 'text/markdown', new Uint8Array())
    const facts = { wants: [], keepsBody: true, isBlank: false, size: file.bytes.length, digest: crc32(file.bytes) }
    try {
      const { title, published, pages } = await opened(file)
      const about = { ...page, title, pageCount: pages, ...(published && { published }) }
      return { page: about, findings: { ...facts, verdict: { kind: 'text' } } }
    } catch (error) {
      return { page, findings: { ...facts, verdict: verdictOn(error) } }
    }
  },

  /** The text of each page, or why there is none. */
  async convertPdf(file: PdfFile, first: number, last: number): Promise<string[] | ReadVerdict> {
    try {
      return (await opened(file)).markdown(first, last)
    } catch (error) {
      return verdictOn(error)
    }
  },
}

const jobs = { ...wasm, ...own }

export type Jobs = Omit<typeof jobs, 'Core' | 'default' | 'initSync' | 'request'>
export type Done = 'ready' | { value: unknown } | { refusal: Refusal }

// V8 compiles each function at its first call. This has that done while the first page is on its way.
const SAMPLE = `<!doctype html><title>Tides</title><meta name="date" content="2020-01-02"><style></style><script></script>
<nav class="menu"><ul><li><a href="/">Home</a></ul></nav><h1>Tides</h1><p>The tide comes in <a href="/">twice</a> a day &amp; goes.`
wasm.rankPassages('tide', wasm.readPage('https://example.com/', 'text/html', Buffer.from(SAMPLE)))
parentPort?.postMessage('ready' satisfies Done)

parentPort?.on('message', async ([name, args]: [keyof Jobs, unknown[]]) => {
  try {
    parentPort?.postMessage({ value: await Reflect.apply(jobs[name], undefined, args) } satisfies Done)
  } catch (thrown) {
    if (!(thrown instanceof Error)) return parentPort?.postMessage({ refusal: thrown as Refusal } satisfies Done)
    // A trap ends the thread, whatever the process does with rejections, and the next job starts another.
    setImmediate(() => {
      throw thrown
    })
  }
})
