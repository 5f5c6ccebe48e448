/** One short call to a session's model, without tools and outside its conversation. */

import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type Agent, notice } from './agents.ts'
import { CoreError } from './core.ts'
import { type Message, say } from './message.ts'

export interface ModelChoice {
  provider?: string
  model?: string
}

export interface ModelRequest {
  system: string
  prompt: string
  maxTokens: number
  timeoutMs: number
}

interface ModelAgent extends Agent {
  options?: ModelChoice
  session: Agent['session'] & { requestHeader?(): { config?: ModelChoice } | undefined }
}

interface Llm {
  resolveModelInfo(
    provider: string,
    model: string,
    signal: AbortSignal,
  ): Promise<{ reasoning?: { efforts: { id: string }[] } }>
  stream(request: object): AsyncIterable<{ type: string; text?: string; reason?: { kind: string; failure?: Error } }>
}

const failure = (message: Message): CoreError => new CoreError({ status: 502, code: 'MODEL_FAILED', message })

const lastUsed = (agent: ModelAgent): ModelChoice => agent.session.requestHeader?.()?.config ?? agent.options ?? {}

/** Resolves to the reply's text. Without a `choice`, it asks the model of the session's last step. */
export async function askModel(
  agent: Agent,
  { system, prompt, maxTokens, timeoutMs }: ModelRequest,
  stop: AbortSignal,
  choice?: ModelChoice,
): Promise<string> {
  const { provider, model } = choice ?? lastUsed(agent)
  const llm = agent.ctx.get<Llm>('llm')
  if (!llm || !provider || !model) throw failure(say('model.unknown'))
  stop.throwIfAborted()
  const deadline = new AbortController()
  const timer = setTimeout(() => deadline.abort(failure(say('model.late', { seconds: timeoutMs / 1000 }))), timeoutMs)
  const signal = AbortSignal.any([stop, deadline.signal])

  const read = async (): Promise<string> => {
    // The least effort comes first. Thinking would use up both the tokens and the time.
    const reasoningEffort = (await llm.resolveModelInfo(provider, model, signal)).reasoning?.efforts[0]?.id
    const messages = [notice(randomUUID(), 'Sextant', prompt)]
    const request = {
      provider,
      model,
      system,
      messages,
      maxTokens,
      signal,
      ...(reasoningEffort && { reasoningEffort }),
    }
    let reply = ''
    for await (const { type, text, reason } of llm.stream(request)) {
      if (type === 'text-delta') reply += text
      if (reason?.failure) throw new Error(reason.failure.message)
      if (reason?.kind === 'max-tokens') throw failure(say('model.cut_off'))
    }
    return reply
  }
  // A provider may be slow to notice the signal.
  const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason))
  return Promise.race([aborted, read()]).finally(() => clearTimeout(timer))
}
