/** What a command reads from a file or from standard input. */

import { createReadStream } from 'node:fs'

/** The first `limit` bytes of `file`, which may be `-`. The rest is never read. */
export async function readInput(file: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk)
    size += chunk.length
    if (size >= limit) break
  }
  return Buffer.concat(chunks, Math.min(size, limit))
}
