/** What a search gave: its timeline and its results. */

import type { ReactElement } from 'react'
import type { SearchAnswer, SearchState, Source } from '#types'
import { messageOf } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Results } from './results.tsx'
import { cancelSearch, type Run } from './run.ts'
import { Note, Status } from './status.tsx'
import type { Loaded } from './store.ts'
import { engineName, facts, searchText } from './text.ts'
import { Timeline } from './timeline.tsx'

function captionOf(state: SearchState, { sources, removed, cached }: SearchAnswer): string {
  const t = searchText.now()
  const engines = [...new Set(sources.flatMap(({ engine }) => (engine ? engineName(state, engine) : [])))]
  const from = engines.length > 0 && t.from(engines)
  return facts(t.count(sources.length), from, removed > 0 && t.filteredOut(removed), cached && t.cached)
}

interface OutcomeProps {
  loaded: Loaded
  run: Run
  /** The panel already says what is wrong with the proxy. */
  isProxyTold: boolean
  onRead(source: Source): void
}

export function Outcome({ loaded: { core, state }, run, isProxyTold, onRead }: OutcomeProps): ReactElement {
  const t = searchText.use()
  const { phase, answer, failure, words } = run
  // The timeline has each reason.
  const isExplained = answer?.error?.code === 'search.all_failed' || run.attempts.at(-1)?.outcome === 'proxy'
  const error = answer?.error && (isExplained ? t.allFailed : say(answer.error))
  return (
    <>
      {phase !== 'done' && (
        <div className="sx-line sx-progress">
          <div role="status" className="sx-fill">
            <Status tone={phase === 'running' ? 'busy' : 'idle'}>
              {phase === 'running' ? t.searching : t.outcome.cancelled}
            </Status>
          </div>
          {phase === 'running' && <Button onClick={cancelSearch}>{t.cancel}</Button>}
        </div>
      )}
      <Timeline {...{ state, answer, isProxyTold }} attempts={answer?.cached ? [] : run.attempts} />
      <Problem text={failure ? messageOf(failure) : error} />
      {answer?.note && <Note tone="doubt" text={say(answer.note)} />}
      {answer && !error && (
        <Results
          core={core}
          sources={answer.sources}
          reads={answer.reads}
          words={words}
          caption={captionOf(state, answer)}
          onRead={state.settings.reader.enabled ? onRead : undefined}
        />
      )}
    </>
  )
}
