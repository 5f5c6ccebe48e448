/** Unpacks a `.zip` to where the core says. The library stops an entry that outgrows the size which the core has seen. */

import { isUtf8 } from 'node:buffer'
import { createWriteStream } from 'node:fs'
import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { type Entry, openPromise } from 'yauzl'
import type { PackageFetch } from '#types'
import type { Core } from '../core.ts'

const MAX_LINK_BYTES = 4096

/** Chinese Windows writes names in GBK, and macOS in UTF-8 without saying so. */
const nameOf = ({ fileNameRaw: name }: Entry): string => new TextDecoder(isUtf8(name) ? 'utf-8' : 'gbk').decode(name)
const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16
const isLink = (entry: Entry): boolean =>
  (modeOf(entry) & 0o170000) === 0o120000 && entry.uncompressedSize <= MAX_LINK_BYTES

export async function unzip(
  core: Core,
  file: string,
  { into, maxEntries }: PackageFetch,
  signal: AbortSignal,
  progress: (done: number, total: number) => void,
): Promise<void> {
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false, validateEntrySizes: true })
  try {
    const entries: Entry[] = []
    for await (const entry of zip.eachEntry()) if (entries.push(entry) > maxEntries) break
    const listed = entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize }))
    const places = core.call('plugins.unpack', listed)
    const wanted = entries.flatMap((entry, index) =>
      places[index] ? [{ entry, path: join(into, places[index]) }] : [],
    )
    // Every folder is made first and every link last, so that nothing is written through a link.
    for (const folder of new Set([into, ...wanted.map(({ path }) => dirname(path))]))
      await mkdir(folder, { recursive: true })
    wanted.sort((a, b) => Number(isLink(a.entry)) - Number(isLink(b.entry)))
    for (const [index, { entry, path }] of wanted.entries()) {
      signal.throwIfAborted()
      progress(index, wanted.length)
      const content = await zip.openReadStreamPromise(entry)
      if (isLink(entry)) await link(await text(content), path)
      else await pipeline(content, createWriteStream(path, { mode: modeOf(entry) & 0o100 ? 0o755 : 0o644 }), { signal })
    }
  } finally {
    zip.close()
  }
}

/** Where links cannot be made, as on most Windows accounts, git writes the target as a file. So do we. */
const link = (target: string, path: string): Promise<void> =>
  symlink(target, path).catch(() => writeFile(path, target, { flag: 'wx' }))
