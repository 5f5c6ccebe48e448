import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'

/** The variables in a folder's `.env`, if it has one. */
export function readEnvFile(folder: string): Record<string, string | undefined> {
  const path = join(folder, '.env')
  return statSync(path, { throwIfNoEntry: false })?.isFile()
    ? parseEnv(new TextDecoder().decode(readFileSync(path)))
    : {}
}
