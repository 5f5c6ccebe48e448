/** The real file system behind the core's `Fs` trait (`src/fs/mod.rs` states the contract). */

import fs from 'node:fs'
import { dirname, resolve } from 'node:path'

// Loaded on first use: most runs only read, and these take longer to load than the core.
const lockfile = (): typeof import('proper-lockfile') => require('proper-lockfile')
const atomic = (): typeof import('write-file-atomic') => require('write-file-atomic')
const crypto = (): typeof import('node:crypto') => require('node:crypto')

/** Locks are held only across synchronous work, so an older one was left by a process that was killed. */
const STALE_LOCK_MS = 4000

/** Repeats `work` while it fails with one of `codes`, for at most `ms`. */
function retry<T>(codes: string[], ms: number, work: () => T): T {
  for (const deadline = performance.now() + ms; ; ) {
    try {
      return work()
    } catch (error) {
      if (!codes.includes((error as NodeJS.ErrnoException).code ?? '') || performance.now() >= deadline) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10)
    }
  }
}

/** Windows refuses to replace what a virus scanner or another reader has open, or to make what is being deleted. */
const IN_USE = process.platform === 'win32' ? ['EPERM', 'EBUSY', 'EACCES'] : []
const whenFree = <T>(work: () => T): T => retry(IN_USE, 500, work)

const kindOf = (entry: fs.Dirent | fs.Stats): string =>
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
    this.makeDir(dirname(path))
    const exists = fs.statSync(path, { throwIfNoEntry: false }) !== undefined
    if (!exists && fs.lstatSync(path, { throwIfNoEntry: false })) {
      // A link to a file that is not there yet, which the library would replace.
      this.write(resolve(this.realPath(dirname(path)), this.readLink(path)), bytes)
    } else {
      whenFree(() => atomic().sync(path, Buffer.from(bytes), { mode: exists ? undefined : 0o600 }))
    }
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

  /** Each entry's kind and name, joined with `/`. */
  list(path: string): string {
    const entries = fs.readdirSync(path, { withFileTypes: true })
    return entries.map((entry) => kindOf(entry) + entry.name).join('/')
  }

  makeDir(path: string): void {
    // Windows refuses to make a drive's root, even though it is there.
    if (!fs.existsSync(path)) fs.mkdirSync(path, { recursive: true, mode: 0o700 })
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
      const { code } = error as NodeJS.ErrnoException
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
