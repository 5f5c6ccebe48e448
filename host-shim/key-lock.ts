/**
 * DSH's lock on its credential file, by DSH's own rules: a file that holds its owner's process id, and that is taken over
 * only once that process has ended. DSH does not start while it cannot get the lock.
 */

import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { KeyLock } from '#types'
import { hasEnded } from './processes.ts'
import { createFile } from './replace-file.ts'
import { codeOf } from './retry.ts'

const PATIENCE_MS = 10_000
/** An owner writes its id straight after making the file. */
const UNSIGNED_MS = 4000
const OURS = `${process.pid}\n`

function recordIn(lock: string): string | undefined {
  try {
    return fs.readFileSync(lock, 'utf8')
  } catch {
    return undefined
  }
}

const isSigned = (record: string): boolean => /^[1-9]\d{0,9}\n$/.test(record)

const ownerHasEnded = (record: string): boolean => isSigned(record) && hasEnded(Number(record))

/** Whether we made it. Windows says EPERM of a file that is being deleted. */
function claim(path: string): boolean {
  try {
    createFile(path, OURS)
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST' || (codeOf(error) === 'EPERM' && process.platform === 'win32')) return false
    throw error
  }
}

/** Those who find the same dead lock take turns, so that none removes the lock that another has made since. */
function removeIf(lock: string, isDead: (record: string) => boolean): boolean {
  const record = recordIn(lock)
  if (record === undefined || !isDead(record)) return false
  const turn = `${lock}.takeover-${createHash('sha256').update(record).digest('hex').slice(0, 16)}`
  // A process can also be killed in its turn.
  if (ownerHasEnded(recordIn(turn) ?? '')) fs.rmSync(turn, { force: true })
  if (!claim(turn)) return false
  try {
    if (recordIn(lock) !== record || !isDead(record)) return false
    fs.rmSync(lock, { force: true })
    return true
  } finally {
    fs.rmSync(turn, { force: true })
  }
}

/** Runs `work` under the lock on `file`. Rejects with the code `ELOCKED` if another keeps it. */
export async function withKeyLock<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  const lock = `${file}.lock`
  for (const deadline = performance.now() + PATIENCE_MS; !claim(lock); ) {
    if (removeIf(lock, ownerHasEnded)) continue
    if (performance.now() > deadline) throw Object.assign(new Error(lock), { code: 'ELOCKED' })
    await sleep(50)
  }
  try {
    return await work()
  } finally {
    fs.rmSync(lock, { force: true })
  }
}

/** For `doctor`: a lock that nobody owns. DSH itself waits for ever on one without an id, which a full disk leaves. */
export function deadKeyLock(file: string, fix: boolean): KeyLock | null {
  const path = `${file}.lock`
  const age = (): number => Math.abs(Date.now() - (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()))
  const isDead = (record: string): boolean => (isSigned(record) ? ownerHasEnded(record) : age() > UNSIGNED_MS)
  const record = recordIn(path)
  if (record === undefined || !isDead(record)) return null
  try {
    return { path, removed: fix && removeIf(path, isDead) }
  } catch {
    // With no room even for our turn, there is none for another's lock either.
    fs.rmSync(path, { force: true })
    return { path, removed: true }
  }
}
