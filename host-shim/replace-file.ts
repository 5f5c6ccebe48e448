/** The one way in which Sextant writes a file. */

import fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { whenFree } from './retry.ts'

type Ownership = Pick<fs.Stats, 'mode' | 'uid' | 'gid'>

/** Where the links at `path` lead, also to a file that is not there yet. */
function destination(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path)
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path
  return destination(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)))
}

export function makeFolder(path: string): void {
  // Windows refuses to make a drive's root, even though it is there.
  if (!fs.existsSync(path)) fs.mkdirSync(path, { recursive: true, mode: 0o700 })
}

/** Makes a file that must not exist, with all of `content` on the disk. If that fails, it leaves none. */
export function createFile(path: string, content: Uint8Array | string, like?: Ownership): void {
  const file = fs.openSync(path, 'wx', 0o600)
  try {
    try {
      // Unlike one `write`, this goes on after a short count, and so meets the error of a full disk.
      fs.writeFileSync(file, content)
      if (like) adopt(file, like)
      fs.fsyncSync(file)
    } finally {
      fs.closeSync(file)
    }
  } catch (error) {
    fs.rmSync(path, { force: true })
    throw error
  }
}

function adopt(file: number, { mode, uid, gid }: Ownership): void {
  try {
    fs.fchmodSync(file, mode)
    fs.fchownSync(file, uid, gid)
  } catch {
    // Only root may give a file away, and some drives keep neither. The file then stays private to this user.
  }
}

/** Leaves the old file or the whole new one. It writes through a link, and keeps the mode unless one is given; a new file is private. */
export function replaceFile(path: string, content: Uint8Array | string, mode?: number): void {
  const target = destination(path)
  const draft = `${target}.${Math.random().toString(36).slice(2)}.tmp`
  makeFolder(dirname(target))
  const old = fs.statSync(target, { throwIfNoEntry: false })
  createFile(draft, content, old && { ...old, mode: mode ?? old.mode })
  try {
    whenFree(() => fs.renameSync(draft, target))
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
}
