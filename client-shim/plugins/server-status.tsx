/** How a server is doing, and what can be done about it. */

import type { ReactElement } from 'react'
import type { ServerHealth, ServerState, ServerView } from '#types'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { text } from './server-text.ts'
import { SignIn } from './sign-in.tsx'

const TONES: Record<ServerState, string> = {
  starting: 'sx-busy',
  installing: 'sx-busy',
  running: 'sx-good',
  failed: 'sx-bad',
  waiting: 'sx-doubt',
  unauthorized: 'sx-doubt',
  row: '',
  unknown: '',
}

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

interface ReportProps extends ServerProps {
  said: string
  log: string[] | undefined
  /** It is in the way now, or else it is only worth knowing. */
  isFault: boolean
  canRestart: boolean
}

function Report({ server, refresh, said, log, isFault, canRestart }: ReportProps): ReactElement {
  const [t, action] = [text.use(), useAction()]
  const restart = () => action.run(() => api('POST plugins.restart', { server: server.serverName }).then(refresh))
  return (
    <>
      <div className="sx-pl-row">
        <p className="sx-error sx-fill" data-tone={isFault ? undefined : 'warning'}>
          {action.error ?? said}
        </p>
        {canRestart && (
          <Button aria-label={t.forServer(t.restart, server.name)} disabled={action.busy} onClick={restart}>
            {t.restart}
          </Button>
        )}
      </div>
      {log && <pre>{log.join('\n')}</pre>}
    </>
  )
}

export function ServerStatus(props: ServerProps): ReactElement | null {
  const [t, say] = [text.use(), useSay()]
  if (!props.health) return null
  const { state, error, log, lastCrash } = props.health
  const isFailed = state === 'failed'
  const crash = lastCrash?.error.en === error?.en ? undefined : lastCrash
  return (
    <>
      {error && <Report {...props} said={say(error)} log={log} isFault={isFailed} canRestart={isFailed} />}
      {crash && (
        <Report
          {...props}
          said={t.crashed(new Date(crash.at), say(crash.error))}
          log={crash.log}
          isFault={false}
          canRestart={!isFailed}
        />
      )}
      {props.server.transport !== 'stdio' && state !== 'waiting' && <SignIn {...props} health={props.health} />}
    </>
  )
}
