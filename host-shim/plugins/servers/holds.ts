/**
 * Lets any process have a package's servers stopped in every DSH of this home, since Windows cannot move a folder that a
 * process works in. Each side leaves an empty file, `<package>.<process id>.<kind>`: `run` while it has processes of that
 * package, and `hold` while it wants none. The file of a process that has ended counts for nothing.
 */

import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Core } from '../../core.ts'
import { hasEnded } from '../../processes.ts'

export const MARKS = 'plugin-runs'
/** Longer than a server is given to shut down. */
const PATIENCE_MS = 10_000

type Kind = 'run' | 'hold'

const marksOf = (core: Core): string => join(core.place.dshHome, 'sextant', MARKS)
const keyOf = (folder: string): string => createHash('sha256').update(folder).digest('hex').slice(0, 16)

/** By file, how many in this process have asked for it. */
const ours = new Map<string, number>()

/** A mark that cannot be written or removed costs only the wait for the servers, so no failure is passed on. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** Returns what removes the mark. */
export function mark(core: Core, folder: string, kind: Kind): () => void {
  const file = join(marksOf(core), `${keyOf(folder)}.${process.pid}.${kind}`)
  ours.set(file, (ours.get(file) ?? 0) + 1)
  quietly(() => {
    fs.mkdirSync(marksOf(core), { recursive: true, mode: 0o700 })
    fs.writeFileSync(file, '', { mode: 0o600 })
  })
  return () => {
    const left = (ours.get(file) ?? 0) - 1
    if (left > 0) ours.set(file, left)
    else if (ours.delete(file)) quietly(() => fs.rmSync(file))
  }
}

/** Whether a live process has left such a mark. Those of ended processes are removed on the way. */
export function isMarked(core: Core, folder: string, kind: Kind): boolean {
  const wanted = keyOf(folder)
  return (quietly(() => fs.readdirSync(marksOf(core))) ?? []).some((name) => {
    const [, key, pid, found] = /^(\w{16})\.([1-9]\d*)\.(run|hold)$/.exec(name) ?? []
    const file = join(marksOf(core), name)
    const isStale = Number(pid) === process.pid ? !ours.has(file) : pid && hasEnded(Number(pid))
    if (isStale) quietly(() => fs.rmSync(file))
    return !isStale && key === wanted && found === kind
  })
}

/** Resolves, once no server of the package in `folder` runs, to what lets them start again. It never rejects. */
export async function stopServers(core: Core, folder: string): Promise<() => void> {
  const resume = mark(core, folder, 'hold')
  const deadline = performance.now() + PATIENCE_MS
  while (isMarked(core, folder, 'run') && performance.now() < deadline) await sleep(25)
  return resume
}
