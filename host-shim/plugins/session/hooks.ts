/** Runs the hooks of one moment of a session, and passes on what the core makes of them. */

import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import type { HookMoment, HookName, HookProcess, HookVerdict, ProcessEnd } from '#types'
import { type Message, notice } from '../../agents.ts'
import { eventsOf } from '../../dsh.ts'
import type { Host } from '../../host.ts'
import { runProcess } from './hook-process.ts'
import type { LiveSession } from './live.ts'

const MESSAGE_EVENTS = new Set(['user/message', 'assistant/message', 'tool/result'])
const SUMMARY = 'Plugin hook'

export const isFromHook = ({ source }: Message): boolean => source.summary === SUMMARY

export class Hooks {
  private readonly host: Host

  constructor(host: Host) {
    this.host = host
  }

  /** Resolves to nothing if no hook was waited for, or if `signal` aborted. It never rejects. */
  async run(live: LiveSession, moment: HookMoment, signal: AbortSignal): Promise<HookVerdict | undefined> {
    if (!live.events.includes(moment.event)) return undefined
    const { chat } = live
    const started = this.attempt(live, () => {
      const start = this.host.core.call('plugins.startHooks', { session: live.facts, moment, memory: chat.memory })
      chat.memory = start.memory
      live.show(start.notices)
      if (start.processes.length > 0) this.transcribe(live, start.transcript)
      return start.processes
    })
    const awaited: HookProcess[] = []
    for (const process of started ?? []) {
      if (process.hook.inBackground) void this.finish(live, moment, [process], live.untilStopped)
      else awaited.push(process)
    }
    if (awaited.length === 0) return undefined
    return this.finish(live, moment, awaited, AbortSignal.any([signal, chat.closing.signal]))
  }

  private async finish(
    live: LiveSession,
    moment: HookMoment,
    processes: HookProcess[],
    signal: AbortSignal,
  ): Promise<HookVerdict | undefined> {
    const run = async (process: HookProcess): Promise<[HookName, ProcessEnd]> => [
      process.hook,
      await runProcess(process, signal),
    ]
    const ended = await Promise.all(processes.map(run))
    if (signal.aborted) return undefined
    return this.attempt(live, () => {
      const { chat, facts: session } = live
      const results = { session, moment, ended, memory: chat.memory, rounds: chat.rounds }
      const verdict = this.host.core.call('plugins.judgeHooks', results)
      chat.memory = verdict.memory
      const messages = verdict.context.map((text) => notice(randomUUID(), SUMMARY, text))
      if (!verdict.resume) {
        live.show(verdict.notices)
        live.pending.push(...messages)
        return verdict
      }
      // What a loop says of each round belongs with that round.
      live.showNow(verdict.notices.filter(({ isError }) => !isError))
      live.show(verdict.notices.filter(({ isError }) => isError))
      chat.rounds = { all: chat.rounds.all + 1, idle: chat.rounds.idle + 1 }
      for (const message of messages) chat.agent.steer(message)
      return verdict
    })
  }

  /** Adds to the transcript what the session has logged since hooks last ran. */
  private transcribe(live: LiveSession, file: string): void {
    const events = eventsOf(live.agent.session)
    const messages = events
      .slice(live.transcribed)
      .filter(({ type }) => MESSAGE_EVENTS.has(type))
      .map((event): [number, unknown] => {
        const { time = 0, data } = event as { time?: number; data: { message?: Message } }
        return [time, data.message ?? data]
      })
    const lines = this.host.core.call('plugins.transcript', { session: live.facts, messages })
    mkdirSync(live.scratch, { recursive: true, mode: 0o700 })
    writeFileSync(file, lines, { mode: 0o600, flag: live.transcribed === 0 ? 'w' : 'a' })
    live.transcribed = events.length
  }

  private attempt<T>(live: LiveSession, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      live.fail(error)
      return undefined
    }
  }
}
