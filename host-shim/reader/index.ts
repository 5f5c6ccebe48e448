/** The reader in the host: the panel's routes, and the lines that teach the model the fragments. */

import type { Context } from '../cordis.ts'
import { afterWebGuidance } from '../dsh.ts'
import type { Host } from '../host.ts'
import type { SystemPrompt, Tools } from '../services.ts'
import { Uploads } from './uploads.ts'

/** Our provider is available only while it serves. */
const servesFetch = (ctx: Context): boolean =>
  ctx
    .get<{ fetchProviders?: Map<string, { available(): boolean }> }>('web')
    ?.fetchProviders?.get('sextant')
    ?.available() ?? false

export function mountReader(ctx: Context, host: Host): void {
  const { core, pages, router } = host
  const uploads = new Uploads(core, pages)
  ctx.effect(() => () => uploads.clear())
  router.on(ctx, 'POST read', ({ url }, signal) => pages.show(url, signal))
  router.on(ctx, 'POST read.upload', (piece) => uploads.add(piece))
  router.on(ctx, 'POST read.file', (file, signal) => uploads.read(file, signal))

  ctx.inject(['systemPrompt'], (ctx) => {
    const prompt = ctx.get<SystemPrompt>('systemPrompt') as SystemPrompt
    const text: Parameters<SystemPrompt['section']>[0]['text'] = ({ scope }) =>
      host.attempt('reader', () => {
        const isOffered = ctx.get<Tools>('tools')?.get('web_fetch', scope)
        return isOffered && servesFetch(ctx) ? core.call('reader.guidance', null) : ''
      }) ?? ''
    const section = { name: 'sextant:reader', order: afterWebGuidance(prompt), text }
    host.attempt('reader', () => ctx.effect(() => prompt.section(section)))
  })
}
