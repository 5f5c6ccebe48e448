/** DSH's steps, tool calls, shell and subagents, as far as a package's session needs them. */

import type { Agent, Message, Session } from '../../agents.ts'
import type { Dispose } from '../../cordis.ts'

export interface SteppingAgent extends Agent {
  session: Session & { append(type: string, data: object): unknown }
  status: 'idle' | 'running'
  /** Adds to the next step. `steer` also sees to it that there is one. */
  inject(message: Message): void
  steer(message: Message): void
}

export interface Execution {
  callId: string
  name: string
  arguments: unknown
  agent?: SteppingAgent
  signal: AbortSignal
}

export type CallDecision =
  { kind: 'allow' | 'cancel' } | { kind: 'deny'; reason: string } | { kind: 'ask'; reason?: string }

export interface ToolResult {
  isError: boolean
  value?: unknown
  content: Message['content']
}

export interface ResultDecision {
  kind: 'accept' | 'block'
  value?: unknown
  content?: Message['content']
}

/** What DSH has gathered for a step. */
export interface Assembly {
  tools: { name: string }[]
}

export interface Skill {
  name: string
  description: string
  invocation: { modelInvocable: boolean; userInvocable: boolean }
  source: string
  provider: string
  rank: number
  locator: string
  path: string
  resourceBase: { kind: 'directory'; path: string }
}

export interface SkillLookup {
  cwd?: string
  /** The agent that asks, if one does. */
  scope?: Partial<SteppingAgent>
}

export interface SkillProvider {
  name: string
  list(lookup?: SkillLookup): Promise<Skill[]>
  get(skill: Skill, lookup?: SkillLookup): Promise<(Skill & { content: string }) | undefined>
}

export interface Skills {
  registerProvider(create: (control: { invalidate(): void }) => SkillProvider): Dispose
  list(lookup: SkillLookup): Promise<Skill[]>
}

export interface ShellResult {
  exitCode: number | null
  timedOut: boolean
  stdout: { text: string; truncated?: boolean }
  stderr: { text: string; truncated?: boolean }
}

export interface Shell {
  /** Set if it confines what it runs. */
  sandboxMode?: string
  resolve(request: object): object
  /** On 0.2. */
  execute?(spec: object): Promise<{ result(): Promise<ShellResult> }>
  /** On 0.1. */
  run?(spec: object): Promise<ShellResult>
}

export interface Subagents {
  resolveMaxDepth(): number | undefined
  startActivation(spec: object): Promise<{
    result: Promise<{ output: Message['content']; stopReason: string }>
    dispose(): Promise<void>
  }>
}
