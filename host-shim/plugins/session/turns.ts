/** What packages add to a turn: the hooks at its start and its end, and the skills that the user invokes. */

import type { StartSource } from '#types'
import { type Message, type Session, type SessionEvent, type Step, type StepDecision, textOf } from '../../agents.ts'
import type { Context } from '../../cordis.ts'
import { eventsOf, isSubagent } from '../../dsh.ts'
import type { Host } from '../../host.ts'
import { say } from '../../message.ts'
import { invokeSkills, withInvoked } from './commands.ts'
import { type Hooks, isFromHook } from './hooks.ts'
import type { LiveSession, LiveSessions } from './live.ts'
import type { SteppingAgent } from './services.ts'

const isAnswer = ({ type }: SessionEvent): boolean => type === 'assistant/message'

export function hookTurns(ctx: Context, host: Host, sessions: LiveSessions, hooks: Hooks): void {
  const [started, created] = [new WeakSet<LiveSession>(), new WeakSet<SteppingAgent>()]

  /** A new session that already has answers is a fork. */
  function sourceOf({ agent }: LiveSession): StartSource {
    if (!eventsOf(agent.session).some(isAnswer)) return 'startup'
    return created.has(agent) ? 'fork' : 'resume'
  }

  /** These hooks wait for the first step, so that none runs for a session that is only looked at. */
  async function start(live: LiveSession, signal: AbortSignal): Promise<void> {
    if (!started.has(live) && live.events.includes('SessionStart')) live.starting = sourceOf(live)
    started.add(live)
    if (live.starting) await hooks.run(live, { event: 'SessionStart', source: live.starting }, signal)
    if (!signal.aborted) live.starting = undefined
  }

  /** Gives the first of `prompts` that a hook refuses. */
  async function refused(live: LiveSession, prompts: Message[], signal: AbortSignal): Promise<Message | undefined> {
    const before = [...live.pending]
    for (const prompt of prompts) {
      const verdict = await hooks.run(live, { event: 'UserPromptSubmit', prompt: textOf(prompt) }, signal)
      if (!verdict?.halt) continue
      live.pending = before
      return prompt
    }
    return undefined
  }

  /** DSH drops what a rejected step had taken from the inbox, so `messages` go back there. */
  function reject(live: LiveSession, messages: Message[]): StepDecision {
    live.isHalted = false
    for (const message of messages) host.attempt('plugins', () => live.agent.inject(message))
    return { kind: 'reject' }
  }

  async function beforeStep(step: Step<SteppingAgent>, next: () => Promise<StepDecision>): Promise<StepDecision> {
    const { agent, messages, signal } = step
    const live = sessions.of(agent)
    live.step = step.step
    if (live.isHalted && step.step > 1) return reject(live, messages)
    live.isHalted = false
    // A subagent's task is marked as the user's too, though the model wrote it.
    const isChat = !isSubagent(agent)
    const prompts = isChat ? messages.filter(({ source }) => source.kind === 'user') : []
    if (prompts.length > 0 || (step.step === 1 && !messages.some(isFromHook))) live.rounds = { all: 0, idle: 0 }

    // Before `next`, in which a refused message could already be sent to a search engine.
    if (isChat) await start(live, signal)
    const earlier = live.pending.length
    const stopped = await refused(live, prompts, signal)
    const others = messages.filter((message) => message !== stopped)
    if (stopped) return reject(live, others)
    const invoked = await invokeSkills(host, live, prompts, signal)
    if (signal.aborted) {
      const unsent = prompts.map((message) => say('plugins.stopped_before_sending', { prompt: textOf(message) }))
      live.show(unsent.map((message) => ({ title: 'Sextant', message, isError: false })))
      // Not the prompts: a hook may not have finished checking them.
      const kept = others.filter((message) => !prompts.includes(message) && !isFromHook(message))
      return reject(live, kept)
    }

    const decision = await next()
    if (decision.kind !== 'enter' || signal.aborted) return decision
    // DSH compacts a long session in there.
    if (isChat) await start(live, signal)
    const [opening, closing] = [live.pending.splice(0, earlier), live.pending.splice(0)]
    return { ...decision, messages: [...opening, ...withInvoked(decision.messages, invoked), ...closing] }
  }

  async function beforeStop({ agent, signal }: Step<SteppingAgent>): Promise<void> {
    const live = sessions.find(agent.session)
    if (!live?.events.includes('Stop') || isSubagent(agent) || live.isHalted) return
    const last = eventsOf(agent.session).findLast(isAnswer)?.data as { message?: Message } | undefined
    const answer = last?.message ? textOf(last.message) : ''
    await hooks.run(live, { event: 'Stop', answer, continued: live.rounds.all > 0 }, signal)
  }

  ctx.on('agent/created', ({ agent, source }: { agent: SteppingAgent; source?: string }) => {
    if (source === 'startup') created.add(agent)
  })
  ctx.on('agent/pre-step', beforeStep, { prepend: true })
  ctx.on('agent/turn-stopping', beforeStop)
  ctx.on('agent/status', ({ agent, status }: { agent: SteppingAgent; status: string }) => {
    if (status === 'idle') sessions.find(agent.session)?.showHeld()
  })
  ctx.on('session/event', (session: Session, { type, data }: SessionEvent) => {
    const live = sessions.find(session)
    const { reason, error } = (data ?? {}) as { reason?: { kind?: string }; error?: string }
    if (live && type === 'compaction/end' && !error) live.starting = 'compact'
    if (live && type === 'turn/end' && reason?.kind === 'aborted') live.stopBackground()
  })
}
