/** What the reading view reads: an address, which the host visits, or a dropped file. */

import type { Page, ReadJob, Refusal } from '#types'
import { api, newId } from '../kit/api.ts'
import type { PageCore } from '../kit/core.ts'

export interface PageSource {
  /** For a page that names none. */
  title: string
  /** The page, with as much text as `fragment` needs. */
  read(fragment: string, signal: AbortSignal): Promise<Page>
}

export interface SavedFile {
  name: string
  bytes: Uint8Array
  job: ReadJob
}

/** Keeps what has been read, so that moving about in a page asks its site nothing. The host converts a PDF as it is asked for. */
function keeping(core: PageCore, title: string, read: PageSource['read']): PageSource {
  const copies = new Map<string, Page>()
  return {
    title,
    async read(fragment, signal) {
      const copy = core.call('page.copyFor', fragment)
      const page = copies.get(copy) ?? (await read(fragment, signal))
      if (page.pageCount === undefined) copies.set(copy, page)
      return page
    },
  }
}

/** `address` has no fragment. */
export const addressSource = (core: PageCore, address: string, title: string): PageSource =>
  keeping(core, title, (fragment, signal) =>
    api('POST read', { url: fragment ? `${address}#${fragment}` : address }, signal),
  )

/** Rejects if it is too large, or of a kind that the reader does not read. */
export async function openFile(core: PageCore, file: File): Promise<SavedFile> {
  const { openingBytes, fileBytes } = core.call('reader.limits', null)
  const bytesOf = async (count: number): Promise<Uint8Array> => new Uint8Array(await file.slice(0, count).arrayBuffer())
  const { name, size } = file
  const job = core.call('reader.fileJob', { name, size, opening: [...(await bytesOf(openingBytes))] })
  return { name, job, bytes: await bytesOf(job.isPdf ? fileBytes : TEXT_BYTES) }
}

/** More than the core reads, so that it is the core that says a page was cut. */
const TEXT_BYTES = 8 << 20

/** Only the host has the PDF module. Any other file stays in the browser. */
export function fileSource(core: PageCore, { name, bytes, job }: SavedFile): PageSource {
  const id = newId()
  const here: PageSource['read'] = async (fragment) => {
    const { all } = core.call('reader.needs', fragment)
    const { page, findings } = core.enter((_, { readReplies }) => readReplies(job.replies, [bytes], all))
    core.call('reader.check', findings.verdict)
    return page
  }
  let isSent = false
  const onHost: PageSource['read'] = async (fragment, signal) => {
    const wasSent = isSent
    if (!isSent) await core.upload(id, bytes, signal)
    isSent = true
    return api('POST read.file', { id, name, fragment }, signal).catch((refusal: Refusal) => {
      // The host forgets a file after some minutes.
      if (!wasSent || refusal.code !== 'NOT_FOUND') throw refusal
      isSent = false
      return onHost(fragment, signal)
    })
  }
  return keeping(core, name, job.isPdf ? onHost : here)
}
