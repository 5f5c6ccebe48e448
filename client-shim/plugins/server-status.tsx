/** How a server is doing, and what can be done about it. */

import type { ReactElement } from 'react'
import type { ServerHealth, ServerView } from '#types'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { text } from './server-text.ts'

const TONES = { starting: 'sx-busy', running: 'sx-good', failed: 'sx-bad', waiting: 'sx-doubt', row: '' }

export interface ServerProps {
  /** Of its package. */
  id: string
  server: ServerView
  /** Absent while the server is not in use. */
  health: ServerHealth | undefined
  /** Asks the host for news at once. */
  refresh(): void
}

export function ServerTag({ health }: Pick<ServerProps, 'health'>): ReactElement | null {
  const t = text.use()
  if (!health) return null
  return (
    <span className="sx-tag">
      <span className={`sx-dot ${TONES[health.state]}`} />
      {t.states[health.state]}
    </span>
  )
}

export function ServerStatus({ server, health, refresh }: ServerProps): ReactElement | null {
  const [t, say, action] = [text.use(), useSay(), useAction()]
  if (!health?.error) return null
  const restart = () => action.run(() => api('POST plugins.restart', { server: server.serverName }).then(refresh))
  return (
    <>
      <div className="sx-pl-row">
        <p className="sx-error sx-fill" data-tone={health.state === 'waiting' ? 'warning' : undefined}>
          {action.error ?? say(health.error)}
        </p>
        {health.state === 'failed' && <Button onClick={restart}>{t.restart}</Button>}
      </div>
      {health.log && <pre>{health.log.join('\n')}</pre>}
    </>
  )
}
