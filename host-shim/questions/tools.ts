/** The agent's tools, and what its prompt says of them. */

import { randomUUID } from 'node:crypto'
import type { QuestionTool, QuestionToolResult } from '#types'
import type { Agent } from '../agents.ts'
import type { Dispose } from '../cordis.ts'
import { whenUnlocked } from '../core.ts'
import type { Host } from '../host.ts'
import type { SystemPrompt, Tools } from '../services.ts'
import { FOLDER } from './feed.ts'
import { need } from './services.ts'

/** Among the sections of DSH's own tools. */
const PROMPT_ORDER = 120

/** Adds them through the agent's own context, which keeps them from subagents. `onUse` hears of each batch they name. */
export function addTools(host: Host, agent: Agent, onUse: (batchId: string) => void): (Dispose | undefined)[] {
  const { core } = host
  const sessionId = agent.id
  const { ask, close, outputSchema, section } = core.call('questions.tools', null)
  const output = {
    schema: outputSchema,
    render: (_: unknown, result: QuestionToolResult): unknown => [{ type: 'text', text: JSON.stringify(result) }],
    // For the chat's row. DSH logs this beside the result, and keeps it from the model.
    presentationMeta: (_: unknown, { batchId }: QuestionToolResult): unknown => ({
      sextantBatch: core.call('questions.logged', { sessionId, batchId }),
    }),
  }
  const register = (tool: QuestionTool, call: 'questions.ask' | 'questions.close'): Dispose => {
    const execute = async (args: unknown): Promise<QuestionToolResult> => {
      const result = await whenUnlocked(() => core.call(call, { sessionId, id: randomUUID(), args: args ?? null }))
      onUse(result.batchId)
      host.changed(FOLDER)
      return result
    }
    return need<Tools>(agent, 'tools').register({ ...tool, execute, output })
  }
  const prompt = (): SystemPrompt => need(agent, 'systemPrompt')
  const openBatches = (): string => host.attempt('questions', () => core.call('questions.context', sessionId)) ?? ''
  return [
    () => register(ask, 'questions.ask'),
    () => register(close, 'questions.close'),
    () => prompt().section({ name: `tool:${ask.name}`, order: PROMPT_ORDER, text: section }),
    // DSH appends its runtime context to the history when it changes, which leaves the cached prefix whole.
    () => prompt().context({ name: 'sextant:questions', order: PROMPT_ORDER, text: openBatches }),
  ].map((add) => host.attempt('questions', add))
}
