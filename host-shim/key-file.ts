/** Writes a key into DSH's credential file, by DSH's own rules, where no DSH is running to do it. Built as `pkg/key-file.js`. */

import fs from 'node:fs'
import { dirname } from 'node:path'
import { isMap, parseDocument } from 'yaml'
import { withKeyLock } from './key-lock.ts'
import { makeFolder, replaceFile } from './replace-file.ts'

/** `null` removes the key. Comments and all other entries stay. */
export function saveKey(file: string, name: string, value: string | null): Promise<void> {
  makeFolder(dirname(file))
  return withKeyLock(file, () => {
    const exists = fs.statSync(file, { throwIfNoEntry: false }) !== undefined
    const document = parseDocument(exists ? fs.readFileSync(file, 'utf8') : '', { intAsBigInt: true })
    // By line only: the parser's own message quotes the file.
    const [error] = document.errors
    if (error) throw new Error(`${file}:${error.linePos?.[0].line ?? 1}: ${error.code}`)
    // DSH 0.1 reads only a flat mapping. 0.2 moves one under `refs`, beside a `version`, when it starts.
    const path = isMap(document.contents) && document.has('version') ? ['refs', name] : [name]
    if (value === null && !document.hasIn(path)) return
    if (value === null) document.deleteIn(path)
    else if (path.length === 1 || isMap(document.get('refs'))) document.setIn(path, value)
    else document.set('refs', document.createNode({ [name]: value }))
    // DSH refuses the file if others can read it. The old one is not touched first: DSH's watcher passes over an event that
    // comes just after another, and would then go on watching the file that was replaced.
    replaceFile(file, document.toString(), 0o600)
  })
}
