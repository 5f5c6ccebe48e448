/** The services of DSH that more than one feature uses. Any of them may be missing. */

import type { Agent, Session } from './agents.ts'
import type { Dispose } from './cordis.ts'

export interface Agents<A extends Agent = Agent> {
  list(): A[]
}

export interface Sessions {
  get(id: string): Session | undefined
  flush?(session: Session): Promise<unknown>
}

export interface Tools {
  register(definition: object): Dispose
  get(name: string, scope: unknown): unknown
  guard(guard: (call: { name: string; agent?: Agent; arguments?: unknown }) => string | undefined): Dispose
}

interface PromptPart {
  name: string
  order: number
  text: string | ((context: { agent?: Agent; scope?: unknown }) => string)
}

export interface SystemPrompt {
  section(section: PromptPart): Dispose
  context(context: PromptPart): Dispose
  getSectionOrder?(name: string): number | undefined
}
