/** Watches the folders that the core names. */

import { type FSWatcher, watch } from 'node:fs'
import { join } from 'node:path'
import type { FolderWatch } from '#types'
import { type Message, say } from '../message.ts'

export class Watchers {
  private readonly open = new Map<string, FSWatcher | undefined>()
  private readonly changed: (path: string | null) => void
  private readonly failed: (why: Message) => void

  /** `changed` gets `null` when the system has lost track of what changed. */
  constructor(changed: (path: string | null) => void, failed: (why: Message) => void) {
    this.changed = changed
    this.failed = failed
  }

  keep(wanted: FolderWatch[]): void {
    const byKey = new Map(wanted.map((folder) => [JSON.stringify(folder), folder]))
    for (const [key, watcher] of this.open) {
      if (byKey.has(key)) continue
      watcher?.close()
      this.open.delete(key)
    }
    for (const [key, folder] of byKey) {
      if (this.open.has(key)) continue
      this.open.set(key, this.watch(folder))
      // It may have changed between the core's look and now.
      this.changed(folder.path)
    }
  }

  private watch({ path, recursive, only }: FolderWatch): FSWatcher | undefined {
    const fail = ({ code }: NodeJS.ErrnoException): void => {
      if (code === 'ENOENT' || code === 'EPERM') this.changed(path)
      else this.failed(say('plugins.not_watched', { code: String(code) }))
    }
    try {
      return watch(path, { recursive, persistent: false }, (_, name) => {
        if (!name) this.changed(null)
        else if (!only || name.toLowerCase() === only.toLowerCase()) this.changed(join(path, name))
      }).on('error', fail)
    } catch (error) {
      fail(error as NodeJS.ErrnoException)
      return undefined
    }
  }
}
