/** Watches a state folder, and goes on doing so after the folder is deleted and made again. */

import { type FSWatcher, mkdirSync, readdirSync, realpathSync, statSync, watch } from 'node:fs'
import { basename } from 'node:path'

/** A deletion is left to finish before the folder is looked for again. */
const RETRY_MS = 250

/** Tells `listener` the name of each entry that changes. Returns what stops it. */
export function followFolder(
  folder: string,
  listener: (name: string) => void,
  onError: (error: unknown) => void,
): () => void {
  let watcher: FSWatcher | undefined
  let timer: NodeJS.Timeout | undefined

  const start = (): void => {
    // On Windows, watching a short name such as `RUNNER~1` aborts the process.
    const real = realpathSync.native(folder)
    // A folder's own end comes under its name on Linux and macOS, and as an error or its full path on Windows.
    watcher = watch(real, { persistent: false }, (_, name) => {
      if (name && basename(name) === basename(real)) restart()
      else if (name) listener(name)
    })
    watcher.on('error', restart)
  }

  const stop = (): void => {
    watcher?.close()
    clearTimeout(timer)
  }

  // The folder is not made again here: the user may be about to put another in its place, and the next save makes it.
  const restart = (): void => {
    stop()
    timer = setTimeout(() => {
      try {
        if (!statSync(folder, { throwIfNoEntry: false })) return restart()
        start()
        for (const name of readdirSync(folder)) listener(name)
      } catch (error) {
        onError(error)
      }
    }, RETRY_MS).unref()
  }

  mkdirSync(folder, { recursive: true, mode: 0o700 })
  start()
  return stop
}
