/** The parts of DSH that questions use. Any of them may be missing, and then costs only its own job. */

import type { Question, QuestionAnswer } from '#types'
import type { Agent, Message, Session } from '../agents.ts'
import type { Context, Dispose } from '../cordis.ts'

interface ModelRoute {
  provider?: string
  model?: string
}

export interface RootAgent extends Agent {
  status?: string
  options?: ModelRoute
  session: Session & { requestHeader?(): { config?: ModelRoute } | undefined }
  inbox?: { nextStep: readonly Message[]; nextTurn: readonly Message[]; remove(id: string): unknown }
  steer(message: Message): void
}

export interface Agents {
  roots(): RootAgent[]
}

export interface Sessions {
  flush?(session: Session): Promise<unknown>
}

export interface Tools {
  register(definition: object): Dispose
}

export interface SystemPrompt {
  section(section: { name: string; order: number; text: string }): Dispose
  context(context: { name: string; order: number; text(): string }): Dispose
}

export interface UserQuestions {
  ask(request: { agent: Agent; questions: Question[]; signal: AbortSignal }): Promise<{ answers: QuestionAnswer[] }>
}

export interface Llm {
  stream(request: object): AsyncIterable<{ type: string; text?: string; reason?: { kind: string } }>
}

export const isRunning = (agent: RootAgent): boolean => agent.status === 'running'

/** From 0.2, DSH serves our routes itself, behind its login. */
export const hasLogin = (ctx: Context): boolean => Boolean(ctx.get<{ fetch?: unknown }>('connection')?.fetch)

/** The service `name`, or an error that says what is lost without it. */
export function need<Service>(agent: Agent, name: string, loss: string): Service {
  const service = agent.ctx.get<Service>(name)
  if (!service) throw new Error(`This DSH has no ${name} service, so ${loss}.`)
  return service
}
