/** Keys, in DSH's credential service where there is one, and else in its files: the CLI and headless profiles have none. */

import { join } from 'node:path'
import type { Credential } from '#types'
import type { Context } from './cordis.ts'
import { type Core, CoreError, explain, messageOf } from './core.ts'
import { KEY_EVENTS } from './dsh.ts'
import { readEnvFile } from './env-file.ts'
import { say } from './message.ts'
import { codeOf } from './retry.ts'

interface Credentials {
  resolve(name: string): Promise<Credential | undefined>
  describe(name: string): Promise<{ writable: boolean }>
  set(name: string, value: string): Promise<void>
  unset(name: string): Promise<void>
}

const keyFile = (): Promise<typeof import('./key-file.ts')> => import(new URL('key-file.js', import.meta.url).href)

export class Keys {
  private readonly core: Core
  private readonly ctx: Context | undefined

  constructor(core: Core, ctx?: Context) {
    this.core = core
    this.ctx = ctx
  }

  /** `source` is `file` for a stored key. Anything else is some form of the environment. */
  async find(name: string): Promise<Credential | undefined> {
    return this.finder()(name)
  }

  /** A `find` for several names in a row, which reads the files once. */
  finder(): Keys['find'] {
    const { service, core } = this
    const stored = service ? {} : core.call('profile.keys', null)
    const envFiles = service ? [] : [core.place.cwd, core.place.dshHome].map(readEnvFile)
    return async (name) => {
      const found = await service?.resolve(name).catch((error) => {
        core.call('doctor.notice', { area: 'keys', message: explain(error) })
      })
      if (found) return { value: found.value, source: found.source }
      if (stored[name]) return { value: stored[name], source: 'file' }
      const value = [process.env, ...envFiles].map((variables) => variables[name]).find(Boolean)
      return value ? { value, source: 'env' } : undefined
    }
  }

  /** DSH 0.1 lets an exported variable win, and refuses to store a key of that name. */
  async isReadOnly(name: string): Promise<boolean> {
    return (await this.service?.describe(name).catch(() => undefined))?.writable === false
  }

  /** `null` removes the key. A failure never quotes it. */
  async save(name: string, value: string | null): Promise<void> {
    const { service } = this
    try {
      if (service) await (value === null ? service.unset(name) : service.set(name, value))
      else await (await keyFile()).saveKey(this.file, name, value)
    } catch (error) {
      const cause = value ? messageOf(error).replaceAll(value, '***') : messageOf(error)
      const why = codeOf(error) === 'ELOCKED' ? say('keys.locked', { path: cause }) : cause
      throw new CoreError({ status: 409, code: 'UNAVAILABLE', message: say('keys.not_saved', { name, why }) })
    }
  }

  /** Tells `listener` when any process changes a stored key, for as long as `ctx` lives. */
  onChange(ctx: Context, listener: (name: string) => void): void {
    for (const event of KEY_EVENTS) ctx.on(event, listener)
  }

  /** DSH's credential file. */
  get file(): string {
    return join(this.core.place.dshHome, '.credentials.yaml')
  }

  private get service(): Credentials | undefined {
    return this.ctx?.get<Credentials>('credentials')
  }
}
