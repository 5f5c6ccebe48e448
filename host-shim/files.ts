/** The real file system behind the core's `Fs` trait (`src/base/fs/mod.rs` states the contract). */

import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import { dirname } from 'node:path'
import { makeFolder, replaceFile } from './replace-file.ts'
import { codeOf, retry, whenFree } from './retry.ts'

// Loaded on first use: most runs only read, and these take longer to load than the core.
const lockfile = (): typeof import('proper-lockfile') => require('proper-lockfile')
const crypto = (): typeof import('node:crypto') => require('node:crypto')

/** Locks are held only across synchronous work, so an older one was left by a process that was killed. */
const STALE_LOCK_MS = 4000

const kindOf = (entry: fs.Dirent<Buffer> | fs.Stats): string =>
  entry.isFile() ? 'f' : entry.isDirectory() ? 'd' : entry.isSymbolicLink() ? 'l' : 'o'

export class Files {
  private readonly held = new Map<string, () => void>()
  private readonly lockWaitMs: number
  private piece: Buffer | undefined

  constructor(waitsForLocks: boolean) {
    this.lockWaitMs = waitsForLocks ? STALE_LOCK_MS * 2 : 0
  }

  read(path: string): Uint8Array {
    return fs.readFileSync(path)
  }

  write(path: string, bytes: Uint8Array): void {
    replaceFile(path, bytes)
  }

  rename(from: string, to: string): void {
    whenFree(() => fs.renameSync(from, to))
  }

  remove(path: string): void {
    fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 })
  }

  /** The kind (`x` for a file that may be run), the size, `/` and the stamp. */
  stat(path: string): string | undefined {
    const stat = fs.statSync(path, { throwIfNoEntry: false })
    if (!stat) return undefined
    const { ino, size, mode, mtimeMs, ctimeMs } = stat
    // Both times, because FAT drives keep no time of change.
    return `${stat.isFile() && mode & 0o100 ? 'x' : kindOf(stat)}${size}/${ino}:${size}:${mtimeMs}:${ctimeMs}`
  }

  /** Each entry's kind (`u` if its name is not UTF-8) and name, joined with `/`. */
  list(path: string): string {
    const entries = fs.readdirSync(path, { withFileTypes: true, encoding: 'buffer' })
    return entries.map((entry) => (isUtf8(entry.name) ? kindOf(entry) : 'u') + entry.name).join('/')
  }

  makeDir(path: string): void {
    makeFolder(path)
  }

  copy(from: string, to: string): void {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
  }

  link(target: string, path: string): void {
    fs.symlinkSync(target, path)
  }

  readLink(path: string): string {
    return fs.readlinkSync(path)
  }

  realPath(path: string): string {
    return fs.realpathSync.native(path)
  }

  digest(path: string): string {
    const [hash, file] = [crypto().createHash('sha256'), fs.openSync(path, 'r')]
    this.piece ??= Buffer.allocUnsafe(1 << 20)
    try {
      for (let size = fs.readSync(file, this.piece); size > 0; size = fs.readSync(file, this.piece)) {
        hash.update(this.piece.subarray(0, size))
      }
    } finally {
      fs.closeSync(file)
    }
    return hash.digest('hex')
  }

  /** A folder that is not there yet counts as its parent does. */
  isWritable(path: string): boolean {
    if (!fs.existsSync(path) && dirname(path) !== path) return this.isWritable(dirname(path))
    fs.accessSync(path, fs.constants.W_OK)
    return fs.statSync(path).isDirectory()
  }

  modified(path: string): number {
    return fs.statSync(path).mtimeMs
  }

  lock(path: string): void {
    this.makeDir(dirname(path))
    const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {} }
    // The library takes over an old lock, but would wait for ever on one that was made before the clock was corrected.
    const made = fs.statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (made > Date.now() + STALE_LOCK_MS) fs.utimesSync(`${path}.lock`, 0, 0)
    try {
      this.held.set(
        path,
        retry(['ELOCKED'], this.lockWaitMs, () => whenFree(() => lockfile().lockSync(path, options))),
      )
    } catch (error) {
      const code = codeOf(error)
      throw code === 'ELOCKED' ? { code, message: path } : error
    }
  }

  unlock(path: string): void {
    try {
      this.held.get(path)?.()
    } catch {
      // A lock that cannot be removed goes stale by itself.
    }
    this.held.delete(path)
  }

  /** Releases what a trapped core was holding. */
  unlockAll(): void {
    for (const path of this.held.keys()) this.unlock(path)
  }
}
