/** How an install ended. That is not all good news until the package's servers have started. */

import type { ReactElement } from 'react'
import type { InstallOutcome, PluginPage } from '#types'
import { Prose } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { healthOf } from './health.ts'
import { ServerStatus, ServerTag } from './server-status.tsx'
import { text } from './text.ts'

interface OutcomeProps {
  outcome: InstallOutcome
  page: PluginPage
  refresh(): void
}

export function Outcome({ outcome, page, refresh }: OutcomeProps): ReactElement {
  const [t, say] = [text.use(), useSay()]
  const view = page.packages.find(({ id }) => id === outcome.package)
  const all =
    view?.servers.map((server) => ({ id: view.id, server, health: healthOf(view, server, page.health) })) ?? []
  const pending = all.filter(({ health }) => health?.error || health?.state === 'starting')
  const isTroubled = pending.some(({ health }) => health?.error)
  const tone = outcome.failed ? 'rejected' : isTroubled ? 'warning' : pending.length ? 'pending' : 'good'
  return (
    <>
      <p className="sx-error" data-tone={tone} role="status">
        <Prose text={say(outcome.said)} /> {isTroubled && t.serverTrouble}
      </p>
      {pending.map((props) => (
        <div key={props.server.name} className="sx-stack sx-pl-part">
          <div className="sx-line">
            {t.kinds.server} {props.server.name}
            <ServerTag health={props.health} />
          </div>
          <ServerStatus {...props} refresh={refresh} />
        </div>
      ))}
    </>
  )
}
