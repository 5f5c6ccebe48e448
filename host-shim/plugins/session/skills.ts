/** Offers the packages' skills to DSH. */

import type { Core } from '../../core.ts'
import type { SkillProvider } from '../services.ts'

const PROVIDER = 'sextant'
/** After the user's and the project's own skills (100 to 500), and before those bundled with DSH (600). */
const RANK = 550

/** `opened` is told when a session turns up in a folder that is new to us. */
export const skillProvider = (core: Core, opened: () => void): SkillProvider => ({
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

  async get(skill, { cwd } = {}) {
    const content = core.call('plugins.skillBody', { name: skill.name, cwd: cwd ?? null })
    return content === null ? undefined : { ...skill, content }
  },
})
