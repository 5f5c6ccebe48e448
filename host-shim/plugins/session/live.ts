/** What is kept for each open session, and how its user is told something. */

import { randomUUID } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { HookEvent, HookMemory, HookRounds, PluginNotice, PluginSession, StartSource } from '#types'
import type { Message, Session } from '../../agents.ts'
import type { Context } from '../../cordis.ts'
import { explain } from '../../core.ts'
import { isSubagent } from '../../dsh.ts'
import type { Host } from '../../host.ts'
import { hasEnded } from '../../processes.ts'
import type { SteppingAgent } from './services.ts'

export class LiveSession {
  readonly agent: SteppingAgent
  /** The session that the user looks at: this one, or the one whose subagent this is. */
  readonly chat: LiveSession
  readonly scratch: string
  readonly closing = new AbortController()
  readonly skillsUsed: string[] = []
  /** Those that have a hook, as of this step. */
  events: readonly HookEvent[] = []
  memory: HookMemory | null = null
  rounds: HookRounds = { all: 0, idle: 0 }
  /** Set while SessionStart hooks are due. */
  starting: StartSource | undefined
  /** For the next step. */
  pending: Message[] = []
  /** A hook has ruled that there be none. */
  isHalted = false
  step = 0
  /** How many events of the log are in the transcript. */
  transcribed = 0
  private readonly host: Host
  private readonly held: PluginNotice[] = []
  private background = new AbortController()

  constructor(host: Host, agent: SteppingAgent, scratch: string, parent?: LiveSession) {
    this.host = host
    this.agent = agent
    this.chat = parent?.chat ?? this
    this.scratch = parent?.scratch ?? scratch
  }

  get facts(): PluginSession {
    const { ctx, session } = this.agent
    const project = session.header.cwd ?? this.host.core.place.cwd
    return {
      id: this.chat.agent.session.id,
      subagent: isSubagent(this.agent) ? session.id : null,
      project,
      cwd: ctx.get<{ get(session: Session): string }>('workingDirectory')?.get(session) ?? project,
      scratch: this.scratch,
      skillsUsed: this.chat.skillsUsed,
    }
  }

  /** For hooks in the background. Aborted when the user stops a turn, and when the session closes. */
  get untilStopped(): AbortSignal {
    return this.chat.background.signal
  }

  stopBackground(): void {
    this.background.abort()
    this.background = new AbortController()
  }

  use(skill: string): void {
    const used = this.chat.skillsUsed
    if (used.includes(skill)) used.splice(used.indexOf(skill), 1)
    used.push(skill)
  }

  /** DSH folds away all that a finished turn holds, so `notices` wait for the end of one that is running. */
  show(notices: PluginNotice[]): void {
    if (this.chat.agent.status === 'running') this.chat.held.push(...notices)
    else this.showNow(notices)
  }

  /** A failure of ours is shown as a package's is, since the user may be counting on that hook or command. */
  fail(error: unknown): void {
    this.host.report('plugins', error)
    this.show([{ title: 'Sextant', message: explain(error), isError: true }])
  }

  showHeld(): void {
    this.showNow(this.held.splice(0))
  }

  /** A command's row is the one kind that every DSH shows in the chat, keeps in the log, and hides from the model. */
  showNow(notices: PluginNotice[]): void {
    for (const { title: name, message, isError } of notices) {
      this.host.attempt('plugins', () => {
        const [commandId, { session }] = [`sextant-${randomUUID()}`, this.chat.agent]
        session.append('command/run', { commandId, name, source: { kind: 'user' } })
        // DSH cuts a row to one line, and lets the user open it only if it has a line break.
        const text = `${message[this.host.language].trim()}\n`
        session.append('command/done', { commandId, kind: isError ? 'error' : 'success', text })
      })
    }
  }
}

export class LiveSessions {
  private readonly host: Host
  private readonly open = new Map<string, LiveSession>()
  /** Holds a folder for each session whose hooks have run, named after this process. */
  private readonly folder: string

  constructor(ctx: Context, host: Host) {
    this.host = host
    this.folder = join(host.core.place.dshHome, 'sextant', 'hook-files')
    ctx.on('agent/disposed', ({ agent }: { agent: SteppingAgent }) => void this.close(agent.session.id))
    ctx.effect(() => () => Promise.all([...this.open.keys()].map((id) => this.close(id))))
  }

  of(agent: SteppingAgent): LiveSession {
    const { id, header } = agent.session
    let live = this.open.get(id)
    if (live?.agent !== agent) {
      const parent = isSubagent(agent) ? this.open.get(header.parentSession ?? '') : undefined
      live = new LiveSession(this.host, agent, join(this.folder, `${process.pid}-${randomUUID()}`), parent)
      this.open.set(id, live)
    }
    return live
  }

  find(session: Session): LiveSession | undefined {
    return this.open.get(session.id)
  }

  /** Removes the folders that a DSH which was killed has left. */
  sweep(): void {
    let names: string[] = []
    try {
      names = readdirSync(this.folder)
    } catch {
      // No hook has ever run.
    }
    for (const name of names) {
      const pid = /^(\d+)-[\da-f-]{36}$/.exec(name)?.[1]
      if (pid && hasEnded(Number(pid))) void this.remove(join(this.folder, name))
    }
  }

  private async close(id: string): Promise<void> {
    const live = this.open.get(id)
    this.open.delete(id)
    if (!live || live.chat !== live) return
    live.closing.abort()
    live.stopBackground()
    await this.remove(live.scratch)
  }

  private remove(folder: string): Promise<void> {
    return rm(folder, { recursive: true, force: true }).catch((error) => this.host.report('plugins', error))
  }
}
