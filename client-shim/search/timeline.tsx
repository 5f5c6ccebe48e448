import type { ReactElement } from 'react'
import type { Attempt, SearchState } from '#types'
import { duration, engineName, searchText, toneOf } from './text.ts'

interface TimelineProps {
  state: SearchState
  attempts: Attempt[]
  winner?: string | null
}

/** Who was asked when, who won, and why the others failed. */
export function Timeline({ state, attempts, winner }: TimelineProps): ReactElement | null {
  const t = searchText.use()
  if (attempts.length === 0) return null
  const span = Math.max(1, ...attempts.map(({ startMs, durationMs }) => startMs + durationMs))
  const share = (ms: number): string => `${(ms / span) * 100}%`
  return (
    <ol className="sx-timeline sx-card" aria-label={t.attempts}>
      {attempts.map(({ engine, role, startMs, durationMs, outcome, reason }) => {
        const won = engine === winner && (outcome === 'results' || outcome === 'doubtful')
        const when = startMs > 0 && `+${duration(startMs)}`
        return (
          <li key={`${engine} ${startMs}`} className={`sx-${toneOf(outcome)}`}>
            <span>{engineName(state, engine)}</span>
            <span className="sx-track">
              <span style={{ left: `min(${share(startMs)}, 100% - 4px)`, width: share(durationMs) }} />
            </span>
            <span>
              {won ? <b>{t.won}</b> : t.outcome[outcome]}
              <span className="sx-hint">
                {' '}
                · {[duration(durationMs), when, t.role[role]].filter(Boolean).join(' · ')}
              </span>
            </span>
            {reason && toneOf(outcome) === 'bad' && <span className="sx-hint sx-reason">{reason}</span>}
          </li>
        )
      })}
    </ol>
  )
}
