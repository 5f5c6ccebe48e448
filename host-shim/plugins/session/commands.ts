/** Writes out the skills that the user invokes, running their `!` lines in DSH's shell. */

import { randomUUID } from 'node:crypto'
import type { ProcessEnd, ShellJob, SkillInvocation } from '#types'
import { type Message, type Session, textOf } from '../../agents.ts'
import type { Loader } from '../../cordis.ts'
import { messageOf } from '../../core.ts'
import type { Host } from '../../host.ts'
import { say } from '../../message.ts'
import type { LiveSession } from './live.ts'
import type { Shell, ShellResult, Skills } from './services.ts'
import { asLoaded, PROVIDER } from './skills.ts'

const INVOCATION = 'skill-invocation'

const invokedName = ({ source }: Message): string | undefined =>
  source.kind === INVOCATION ? (source as { name?: string }).name : undefined

/** Ours take the place of those that DSH made of the same names, which have no arguments and no output. */
export function withInvoked(messages: Message[], invoked: Message[]): Message[] {
  const names = new Set(invoked.map(invokedName))
  return [...messages.filter((message) => !names.has(invokedName(message))), ...invoked]
}

async function runLine(live: LiveSession, job: ShellJob, signal: AbortSignal): Promise<ProcessEnd> {
  const { ctx, session } = live.agent
  const shell = ctx.get<Shell>('shell')
  const sandboxPolicy = ctx
    .get<{ resolve(asker: { session: Session }): unknown }>('sandboxPolicy')
    ?.resolve({ session })
  const { command, env, timeoutMs } = job
  const request = { command, env, timeoutMs, signal, sandboxPolicy, stdoutMaxBytes: job.maxBytes }
  const spec = shell?.resolve({ ...request, workdir: live.facts.cwd })
  const result: ShellResult | undefined =
    spec && (await ((await shell?.execute?.(spec))?.result() ?? shell?.run?.(spec)))
  if (!result) throw new Error(say('plugins.no_shell').en)
  if (result.timedOut) return { kind: 'timedOut' }
  if (result.stdout.truncated) return { kind: 'overflowed' }
  return { kind: 'exited', code: result.exitCode, stdout: result.stdout.text, stderr: result.stderr.text }
}

async function invoke(host: Host, live: LiveSession, invocation: SkillInvocation, signal: AbortSignal) {
  const [{ ctx }, { name }, session] = [live.agent, invocation, live.facts]
  // A skill of the user's own keeps its name, and then only `package:skill` means ours.
  const listed = await ctx.get<Skills>('skills')?.list({ cwd: session.cwd, scope: live.agent })
  if (listed?.some((skill) => skill.name === name && skill.provider !== PROVIDER)) return []
  const skill = host.core.call('plugins.invoke', { session, invocation })
  if (!skill) return []
  live.use(skill.key)
  live.show(skill.notices)
  let content = ''
  for (const part of skill.parts) {
    if (typeof part === 'string') {
      content += part
      continue
    }
    const unstarted = (error: unknown): ProcessEnd => ({ kind: 'unstarted', why: messageOf(error) })
    const ended = await runLine(live, part, signal).catch(unstarted)
    if (signal.aborted) return []
    const { text, notice } = host.core.call('plugins.shellOutput', [part, ended])
    content += text
    live.show(notice ? [notice] : [])
  }
  const { renderSkillContent } = (await (ctx.get('loader') as Loader).import('@deepseek-ai/dsh-skill')) as {
    renderSkillContent(skill: object): string
  }
  const text = renderSkillContent(asLoaded(name, skill.folder, content))
  const source = { kind: INVOCATION, name, form: 'instructions' }
  return [{ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }]
}

/** A message for each of the packages' skills that `prompts` name. It never rejects. */
export async function invokeSkills(
  host: Host,
  live: LiveSession,
  prompts: Message[],
  signal: AbortSignal,
): Promise<Message[]> {
  const invoked: Message[] = []
  try {
    for (const text of prompts.map(textOf).filter((text) => text.includes('/'))) {
      for (const invocation of host.core.call('plugins.invocations', { session: live.facts, text })) {
        if (!signal.aborted) invoked.push(...(await invoke(host, live, invocation, signal)))
      }
    }
  } catch (error) {
    live.fail(error)
  }
  return invoked
}
