/** Offers the packages' skills to DSH, and lets the model load one as `package:skill`. */

import type { LoadedSkill, PluginSession } from '#types'
import type { Context } from '../../cordis.ts'
import type { Core } from '../../core.ts'
import type { Host } from '../../host.ts'
import type { LiveSession, LiveSessions } from './live.ts'
import type { Execution, SkillProvider, SteppingAgent } from './services.ts'

export const PROVIDER = 'sextant'
/** After the user's and the project's own skills (100 to 500), and before those bundled with DSH (600). */
const RANK = 550

/** A skill as DSH's `skill` tool returns it. */
export const asLoaded = (name: string, path: string, content: string): object => ({
  name,
  provider: PROVIDER,
  resourceBase: { kind: 'directory', path },
  content,
})

function load(core: Core, name: string, live: LiveSession | undefined, cwd = core.place.cwd): LoadedSkill | null {
  const outside: PluginSession = { id: '', subagent: null, project: cwd, cwd, scratch: '', skillsUsed: [] }
  return core.call('plugins.skillBody', { name, session: live?.facts ?? outside })
}

/** `opened` is told when a session turns up in a folder that is new to us. */
export const skillProvider = (core: Core, sessions: LiveSessions, opened: () => void): SkillProvider => ({
  name: PROVIDER,

  async list({ cwd } = {}) {
    if (cwd && core.call('plugins.openProject', cwd)) opened()
    return core.call('plugins.skills', cwd ?? null).map(({ name, description, folder, file, ...invocation }) => ({
      name,
      description,
      invocation,
      source: 'agent-plugin',
      provider: PROVIDER,
      rank: RANK,
      locator: file,
      path: file,
      resourceBase: { kind: 'directory', path: folder },
    }))
  },

  async get(skill, { cwd, scope } = {}) {
    const live = scope?.session && sessions.of(scope as SteppingAgent)
    const loaded = load(core, skill.name, live, cwd)
    if (loaded) live?.use(loaded.key)
    return loaded ? { ...skill, content: loaded.content } : undefined
  },
})

/** DSH's tool refuses a name with a colon, so such a call is answered before it gets there. */
export function answerQualifiedNames(ctx: Context, host: Host, sessions: LiveSessions): void {
  ctx.on('tools/execute', (exec: Execution, next: () => unknown) => {
    const name = exec.name === 'skill' && (exec.arguments as { name?: unknown } | null)?.name
    if (typeof name !== 'string' || !name.includes(':') || !exec.agent) return next()
    const live = sessions.of(exec.agent)
    const loaded = host.attempt('plugins', () => load(host.core, name, live))
    if (!loaded?.modelInvocable) {
      const message = `skill "${name}" is ${loaded ? 'for the user to invoke' : 'unknown or no longer available'}`
      return { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
    }
    live.use(loaded.key)
    return { isError: false, value: asLoaded(name, loaded.folder, loaded.content), content: [] }
  })
}
