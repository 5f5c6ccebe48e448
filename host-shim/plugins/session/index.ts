/** What a session gets of the packages, other than their servers. */

import { afterBoot } from '../../boot.ts'
import type { Context } from '../../cordis.ts'
import type { Host } from '../../host.ts'
import { say } from '../../message.ts'
import type { Keeper } from '../keeper.ts'
import type { Skills } from '../services.ts'
import { skillProvider } from './skills.ts'

export function mountSession(ctx: Context, host: Host, keeper: Keeper): void {
  ctx.inject(['skills'], (ctx) => {
    host.attempt('plugins', () =>
      ctx.get<Skills>('skills')?.registerProvider((control) => {
        keeper.onPlan = () => control.invalidate()
        return skillProvider(host.core, keeper.soon)
      }),
    )
  })
  afterBoot(ctx, () => ctx.get('skills') || host.report('plugins', say('plugins.no_skill_registry')))
}
