/** What a search gave: its timeline and results, or the reading view of one of them. */

import { type ReactElement, useCallback, useRef, useState } from 'react'
import type { SearchAnswer, SearchState, Source } from '#types'
import { messageOf } from '../kit/action.ts'
import { Problem } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Reading } from './article.tsx'
import { Results } from './results.tsx'
import { Status } from './status.tsx'
import type { Loaded } from './store.ts'
import { engineName, facts, searchText } from './text.ts'
import { Timeline } from './timeline.tsx'
import type { Run } from './use-search.ts'

function captionOf(state: SearchState, { sources, removed, cached }: SearchAnswer): string {
  const t = searchText.now()
  const engines = [...new Set(sources.flatMap(({ engine }) => (engine ? engineName(state, engine) : [])))]
  const from = engines.length > 0 && t.from(engines)
  return facts(t.count(sources.length), from, removed > 0 && t.filteredOut(removed), cached && t.cached)
}

export function Outcome({ loaded, run, words }: { loaded: Loaded; run: Run; words: string }): ReactElement {
  const t = searchText.use()
  const { core, state } = loaded
  const { phase, answer, failure } = run
  const [opened, setOpened] = useState<Source>()
  const opener = useRef<Element | null>(null)
  const open = useCallback((source: Source) => {
    opener.current = document.activeElement
    setOpened(source)
  }, [])
  const back = (): void => {
    setOpened(undefined)
    requestAnimationFrame(() => (opener.current as HTMLElement | null)?.focus())
  }
  const reading = opened && answer?.sources.includes(opened) ? opened : undefined
  // The timeline has each engine's reason.
  const error = answer?.error && (answer.error.code === 'search.all_failed' ? t.allFailed : say(answer.error))
  return (
    <>
      {reading && <Reading core={core} source={reading} onBack={back} />}
      <div className="sx-stack" hidden={Boolean(reading)}>
        <Timeline state={state} attempts={answer?.cached ? [] : run.attempts} answer={answer} />
        {phase !== 'done' && (
          <div role="status">
            <Status tone={phase === 'running' ? 'busy' : 'idle'}>
              {phase === 'running' ? t.searching : t.outcome.cancelled}
            </Status>
          </div>
        )}
        <Problem text={failure ? messageOf(failure) : error} />
        {answer?.note && <p className="sx-error sx-finding sx-doubt">{say(answer.note)}</p>}
        {answer && !error && (
          <Results
            core={core}
            sources={answer.sources}
            reads={answer.reads}
            words={words}
            caption={captionOf(state, answer)}
            onRead={state.settings.reader.enabled ? open : undefined}
          />
        )}
      </div>
    </>
  )
}
