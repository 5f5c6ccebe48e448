/** Unpacks a `.zip` to where the core says. The library stops an entry that outgrows the size which the core has seen. */

import { isUtf8 } from 'node:buffer'
import { createWriteStream } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { type Entry, openPromise } from 'yauzl'
import type { FetchStep, PackageLink } from '#types'
import { type Core, CoreError } from '../core.ts'
import { say } from '../message.ts'

const MAX_LINK_BYTES = 4096

/** Chinese Windows writes names in GBK, and macOS in UTF-8 without saying so. */
const nameOf = ({ fileNameRaw: name }: Entry): string => new TextDecoder(isUtf8(name) ? 'utf-8' : 'gbk').decode(name)
const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16
const isLink = (entry: Entry): boolean =>
  (modeOf(entry) & 0o170000) === 0o120000 && entry.uncompressedSize <= MAX_LINK_BYTES

/** The library checks no CRC. */
async function* checked(entry: Entry, content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let crc = 0
  for await (const chunk of content) {
    crc = crc32(chunk, crc)
    yield chunk
  }
  if (crc === entry.crc32) return
  const message = say('plugins.damaged_entry', { name: JSON.stringify(nameOf(entry)) })
  throw new CoreError({ status: 400, code: 'REJECTED', message })
}

/** Resolves to the links, which the core makes once all else is written. */
export async function unzip(
  core: Core,
  { file, into, maxEntries }: Extract<FetchStep, { action: 'unpack' }>,
  signal: AbortSignal,
  progress: (done: number, total: number) => void,
): Promise<PackageLink[]> {
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false, validateEntrySizes: true })
  try {
    const entries: Entry[] = []
    for await (const entry of zip.eachEntry()) if (entries.push(entry) > maxEntries) break
    const listed = entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize }))
    const places = core.call('plugins.unpack', listed)
    const wanted = entries.flatMap((entry, index) => (places[index] ? [{ entry, path: places[index] }] : []))
    // Every folder is made first and every link last, so that nothing is written through a link.
    for (const folder of new Set(['.', ...wanted.map(({ path }) => dirname(path))]))
      await mkdir(join(into, folder), { recursive: true })
    const links: PackageLink[] = []
    for (const [index, { entry, path }] of wanted.entries()) {
      signal.throwIfAborted()
      progress(index, wanted.length)
      const content = checked(entry, await zip.openReadStreamPromise(entry))
      const mode = modeOf(entry) & 0o100 ? 0o755 : 0o644
      if (isLink(entry)) links.push({ path, target: await text(content) })
      else await pipeline(content, createWriteStream(join(into, path), { mode }), { signal })
    }
    return links
  } finally {
    zip.close()
  }
}
