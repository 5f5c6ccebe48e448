declare module 'cross-spawn/lib/parse.js' {
  import type { SpawnOptions } from 'node:child_process'

  /** `file` is the program that was found, on Windows only. */
  export default function parse(
    command: string,
    args: string[],
    options: SpawnOptions,
  ): { command: string; args: string[]; options: SpawnOptions; file?: string }
}
