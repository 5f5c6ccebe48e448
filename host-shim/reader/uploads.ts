/** Files that the panel sends to be read. They come in pieces, so that no one request holds up the host, and stay in memory. */

import type { Page, ReadFileInput, UploadInput } from '#types'
import { type Core, CoreError } from '../core.ts'
import { say } from '../message.ts'
import type { Copy } from './copy.ts'
import type { Pages } from './pages.ts'
import { joined } from './transfer.ts'

const MAX_FILES = 3
const KEEP_MS = 10 * 60_000

interface Upload {
  pieces: Uint8Array[]
  size: number
  /** Once it has been read. */
  copy?: Copy
  expiry: NodeJS.Timeout
}

const gone = (): CoreError => new CoreError({ status: 404, code: 'NOT_FOUND', message: say('reader.no_upload') })

export class Uploads {
  private readonly core: Core
  private readonly pages: Pages
  private readonly files = new Map<string, Upload>()

  constructor(core: Core, pages: Pages) {
    this.core = core
    this.pages = pages
  }

  add({ id, offset, base64 }: UploadInput): null {
    const file = offset === 0 ? this.begin(id) : this.files.get(id)
    if (!file || file.copy || file.size !== offset) throw gone()
    const piece = Buffer.from(base64, 'base64')
    const { fileBytes } = this.core.call('reader.limits', null)
    if (offset + piece.length > fileBytes) {
      this.remove(id)
      const message = say('reader.large_upload', { limit: fileBytes / 2 ** 20 })
      throw new CoreError({ status: 413, code: 'TOO_LARGE', message })
    }
    file.pieces.push(piece)
    file.size += piece.length
    return null
  }

  async read({ id, name, fragment = '' }: ReadFileInput, signal: AbortSignal): Promise<Page> {
    const file = this.files.get(id)
    if (!file) throw gone()
    file.expiry.refresh()
    file.copy ??= await this.pages.openFile(name, joined(file.pieces), signal)
    file.pieces = []
    return this.pages.showFile(file.copy, fragment, signal)
  }

  clear(): void {
    for (const id of this.files.keys()) this.remove(id)
  }

  private begin(id: string): Upload {
    this.remove(id)
    const [oldest] = this.files.keys()
    if (oldest !== undefined && this.files.size >= MAX_FILES) this.remove(oldest)
    const file = { pieces: [], size: 0, expiry: setTimeout(() => this.remove(id), KEEP_MS).unref() }
    this.files.set(id, file)
    return file
  }

  private remove(id: string): void {
    clearTimeout(this.files.get(id)?.expiry)
    this.files.delete(id)
  }
}
