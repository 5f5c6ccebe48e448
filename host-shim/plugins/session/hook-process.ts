/** Runs one hook's process, within its time and its output. */

import type { Readable } from 'node:stream'
import type { HookProcess, ProcessEnd } from '#types'
import { messageOf } from '../../core.ts'
import { endTree, startTree } from '../../processes.ts'

/** How long output is still read after the exit. A process that has left the tree may hold the pipes open for good. */
const DRAIN_MS = 1000

/** Never rejects. When `signal` aborts, the process is ended and the result means nothing. */
export function runProcess(spec: HookProcess, signal: AbortSignal): Promise<ProcessEnd> {
  const { hook, program, args, env, cwd, stdin, maxBytes } = spec
  return new Promise<ProcessEnd>((resolve, reject) => {
    signal.throwIfAborted()
    const child = startTree(program, args, { cwd, env })
    let [cutShort, size]: [ProcessEnd | undefined, number] = [undefined, 0]
    const cut = (kind: 'timedOut' | 'overflowed'): void => {
      cutShort ??= { kind }
      void endTree(child)
    }
    const collect = (stream: Readable | null): (() => string) => {
      const chunks: Buffer[] = []
      stream?.on('data', (chunk: Buffer) => {
        size += chunk.length
        if (size <= maxBytes) chunks.push(chunk)
        else if (!cutShort) cut('overflowed')
      })
      return () => Buffer.concat(chunks).toString()
    }
    const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)]
    const abort = (): void => void endTree(child)
    signal.addEventListener('abort', abort)
    let timer = setTimeout(cut, hook.timeoutMs, 'timedOut')
    const release = (): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', abort)
      for (const stream of child.stdio) stream?.destroy()
    }
    child.on('error', (error) => {
      release()
      reject(error)
    })
    child.once('exit', () => {
      clearTimeout(timer)
      timer = setTimeout(release, DRAIN_MS)
    })
    child.once('close', (code) => {
      release()
      resolve(cutShort ?? { kind: 'exited', code, stdout: stdout(), stderr: stderr() })
    })
    // A hook need not read its input.
    child.stdin?.on('error', () => {}).end(stdin)
  }).catch((error) => ({ kind: 'unstarted', why: messageOf(error) }))
}
