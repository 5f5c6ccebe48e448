/** Writes a key into DSH's credential file, by DSH's own rules, where no DSH is running to do it. Built as `pkg/key-file.js`. */

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import writeAtomically from 'write-file-atomic'
import { isMap, parseDocument } from 'yaml'

const PRIVATE = { mode: 0o600 }
const LOCK_PATIENCE_MS = 10_000

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

/** DSH's lock is a file that holds its owner's process id. DSH takes over one whose owner has ended. */
async function lock(path: string): Promise<void> {
  for (const deadline = performance.now() + LOCK_PATIENCE_MS; ; await sleep(50)) {
    try {
      return await writeFile(path, `${process.pid}\n`, { ...PRIVATE, flag: 'wx' })
    } catch (error) {
      if (codeOf(error) !== 'EEXIST' || performance.now() > deadline) throw error
    }
  }
}

/** `null` removes the key. Comments and all other entries stay. */
export async function saveKey(dshHome: string, name: string, value: string | null): Promise<void> {
  const file = join(dshHome, '.credentials.yaml')
  await mkdir(dshHome, { recursive: true, mode: 0o700 })
  await lock(`${file}.lock`)
  try {
    const text = await readFile(file, 'utf8').catch((error) =>
      codeOf(error) === 'ENOENT' ? '' : Promise.reject(error),
    )
    const document = parseDocument(text, { intAsBigInt: true })
    // By line only: the parser's own message quotes the file.
    const [error] = document.errors
    if (error) throw new Error(`${file}:${error.linePos?.[0].line ?? 1}: ${error.code}`)
    // DSH 0.1 reads only a flat mapping. 0.2 moves one under `refs`, beside a `version`, when it starts.
    const path = isMap(document.contents) && document.has('version') ? ['refs', name] : [name]
    if (value === null && !document.hasIn(path)) return
    if (value === null) document.deleteIn(path)
    else if (path.length === 1 || isMap(document.get('refs'))) document.setIn(path, value)
    else document.set('refs', document.createNode({ [name]: value }))
    await writeAtomically(file, document.toString(), PRIVATE)
  } finally {
    await rm(`${file}.lock`, { force: true })
  }
}
