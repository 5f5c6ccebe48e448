/** Waiting out a file that is briefly in use. */

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

/** Repeats `work` while it fails with one of `codes`, for at most `ms`. */
export function retry<T>(codes: string[], ms: number, work: () => T): T {
  for (const deadline = performance.now() + ms; ; ) {
    try {
      return work()
    } catch (error) {
      if (!codes.includes(codeOf(error)) || performance.now() >= deadline) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10)
    }
  }
}

/** Windows refuses to replace what a virus scanner or another reader has open, or to make what is being deleted. */
const IN_USE = process.platform === 'win32' ? ['EPERM', 'EBUSY', 'EACCES'] : []
export const whenFree = <T>(work: () => T): T => retry(IN_USE, 500, work)
