/** The PDF module, loaded at the first PDF. Its work is synchronous and slow, so it belongs on the reader's thread. */

import { readFile } from 'node:fs/promises'

/** `pdf/src/lib.rs` states the contract. */
interface Document {
  readonly pages: number
  readonly title: string
  readonly published: string | undefined
  markdown(first: number, last: number): string[]
}

interface Glue {
  bindings(): { initSync(from: { module: WebAssembly.Module }): unknown; Pdf: new (bytes: Uint8Array) => Document }
}

export interface Pdf extends Document {
  close(): void
}

export class PdfFault extends Error {
  readonly kind: 'password' | 'damaged' | 'scan'

  constructor(kind: PdfFault['kind'], cause: string) {
    super(cause)
    this.kind = kind
  }
}

function guarded<T>(work: () => T): T {
  try {
    return work()
  } catch (thrown) {
    // Anything but the module's own `[kind, cause]` is a trap.
    throw Array.isArray(thrown) ? new PdfFault(thrown[0], thrown[1]) : new PdfFault('damaged', String(thrown))
  }
}

let loading: Promise<[Glue, WebAssembly.Module]> | undefined

/** Each document has an instance of its own, so a trap harms no other, and `close` gives its memory back. */
export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  loading ??= Promise.all([
    import(new URL('pdf.js', import.meta.url).href),
    readFile(new URL('pdf.wasm', import.meta.url)).then(WebAssembly.compile),
  ])
  const [glue, module] = await loading
  const open = (): Document => {
    const wasm = glue.bindings()
    wasm.initSync({ module })
    return new wasm.Pdf(bytes)
  }
  let document: Document | undefined = guarded(open)
  const { pages, title, published } = document
  return {
    pages,
    title,
    published,
    markdown: (first, last) => guarded(() => document?.markdown(first, last) ?? []),
    close() {
      document = undefined
    },
  }
}
