/** The parts of DSH that only questions use. Any of them may be missing, and then costs only its own job. */

import type { KnownSessions, Question, QuestionAnswer } from '#types'
import type { Agent, Message } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { CoreError } from '../core.ts'
import { rootAgents } from '../dsh.ts'
import { say } from '../message.ts'

export interface RootAgent extends Agent {
  status?: string
  inbox?: { nextStep: readonly Message[]; nextTurn: readonly Message[]; remove(id: string): unknown }
  steer(message: Message): void
}

export interface UserQuestions {
  ask(request: { agent: Agent; questions: Question[]; signal: AbortSignal }): Promise<{ answers: QuestionAnswer[] }>
}

export const isRunning = (agent: RootAgent): boolean => agent.status === 'running'

export const archivedSessions = (ctx: Context): string[] => [
  ...(ctx.get<{ archivedSessionIds?: readonly string[] }>('workspaceRegistry')?.archivedSessionIds ?? []),
]

export const knownSessions = (ctx: Context): KnownSessions => ({
  live: rootAgents(ctx).map(({ id }) => id),
  archived: archivedSessions(ctx),
})

const MISSING = {
  tools: 'questions.no_tools',
  systemPrompt: 'questions.no_system_prompt',
  userQuestions: 'questions.no_card',
} as const

/** The service `name`, or an error that says what is lost without it. */
export function need<Service>(agent: Agent, name: keyof typeof MISSING): Service {
  const service = agent.ctx.get<Service>(name)
  if (!service) throw new CoreError({ status: 501, code: 'UNSUPPORTED', message: say(MISSING[name]) })
  return service
}
