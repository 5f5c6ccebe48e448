/** Holds a session's message back until its mode is settled. DSH has no event before it sends one. */

import type { Context } from '../dsh.ts'

interface Prompting {
  prompt(content: unknown, mode: unknown, signal?: AbortSignal, ...rest: unknown[]): Promise<{ ok: boolean }>
}

interface Sessions {
  binding?(id: string): { session?: Prompting } | undefined
}

interface Gate {
  /** Resolves to whether the message may go. */
  before(): Promise<boolean>
  after(sent: boolean): void
}

/** Returns what takes the gate away. */
export function gateMessages(ctx: Context, sessionId: string, { before, after }: Gate): () => void {
  const session = ctx.get<Sessions>('sessions')?.binding?.(sessionId)?.session
  const prompt = session?.prompt
  if (!session || !prompt) return () => {}
  session.prompt = async (content, mode, signal, ...rest) => {
    // An aborted call fails by DSH's own path, which gives the text back to the composer.
    const result = await prompt.call(session, content, mode, (await before()) ? signal : AbortSignal.abort(), ...rest)
    after(result.ok)
    return result
  }
  return () => {
    session.prompt = prompt
  }
}
