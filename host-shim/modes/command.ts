/** `/web`. DSH tells a command no language, so it speaks that of the page which last showed the composer's control. */

import type { Agent } from '../agents.ts'
import type { Dispose } from '../cordis.ts'
import { explain, whenUnlocked } from '../core.ts'
import type { Host } from '../host.ts'
import { CHOICES } from './composers.ts'
import type { Lineages } from './lineage.ts'

type Language = 'en' | 'zh'

export interface Commands {
  register(command: {
    name: string
    description: string
    input: { hint: string }
    handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
  }): Dispose
}

export class WebCommand {
  private readonly host: Host
  private readonly lineages: Lineages
  private registerAgain: (() => void) | undefined

  constructor(host: Host, lineages: Lineages) {
    this.host = host
    this.lineages = lineages
  }

  speak(language: Language): void {
    if (language === this.host.language) return
    this.host.language = language
    this.registerAgain?.()
  }

  offer(commands: Commands): Dispose {
    let unregister = this.register(commands)
    this.registerAgain = () => {
      unregister()
      unregister = this.register(commands)
    }
    return () => {
      this.registerAgain = undefined
      unregister()
    }
  }

  private register(commands: Commands): Dispose {
    const { host, lineages } = this
    const { language } = host
    const [description, hint] = host.core.call('modes.commandHelp', null)
    return commands.register({
      name: 'web',
      description: description[language],
      input: { hint: hint[language] },
      handler: ({ agent, rawInput: input }) =>
        whenUnlocked(() => host.core.call('modes.command', { lineage: lineages.of(agent.session), input })).then(
          (reply) => {
            host.changed(CHOICES)
            return { kind: 'success', text: reply[language] }
          },
          (error) => ({ kind: 'error', text: explain(error)[language] }),
        ),
    })
  }
}
