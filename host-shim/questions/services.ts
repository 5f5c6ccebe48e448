/** The parts of DSH that only questions use. Any of them may be missing, and then costs only its own job. */

import type { KnownSessions, Question, QuestionAnswer } from '#types'
import type { Agent, Message } from '../agents.ts'
import type { Context } from '../cordis.ts'
import { CoreError } from '../core.ts'
import { rootAgents } from '../dsh.ts'
import { message } from '../message.ts'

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
  tools: message(
    'questions.no_tools',
    'This DSH has no tools service, so the agent can ask only in prose.',
    '此 DSH 没有 tools 服务，智能体只能在回复中提问。',
  ),
  systemPrompt: message(
    'questions.no_system_prompt',
    'This DSH has no systemPrompt service, so only the tool says that pending is not permission.',
    '此 DSH 没有 systemPrompt 服务，只有工具说明会告诉智能体“未回答不等于同意”。',
  ),
  userQuestions: message(
    'questions.no_card',
    'This DSH has no userQuestions service, so questions show only in the dock and the inbox.',
    '此 DSH 没有 userQuestions 服务，提问只会显示在输入框上方和侧边栏中。',
  ),
}

/** The service `name`, or an error that says what is lost without it. */
export function need<Service>(agent: Agent, name: keyof typeof MISSING): Service {
  const service = agent.ctx.get<Service>(name)
  if (!service) throw new CoreError({ status: 501, code: 'UNSUPPORTED', message: MISSING[name]({}) })
  return service
}
