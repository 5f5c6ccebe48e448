import type { ReactElement, ReactNode } from 'react'
import type { Attempt, Message, SearchAnswer, SearchState } from '#types'
import { say } from '../kit/text.ts'
import { engineName, facts, hostOf, type Shade, searchText, shadeOf } from './text.ts'

interface Bar {
  name: string
  shade: Shade
  startMs: number
  durationMs: number
  outcome: ReactNode
  detail: string
  reason: Message | null
}

interface TimelineProps {
  state: SearchState
  attempts: Attempt[]
  answer?: SearchAnswer
}

/** Who was asked when, whose rows were used, why the others failed, and which pages were then read. */
export function Timeline({ state, attempts, answer }: TimelineProps): ReactElement | null {
  const t = searchText.use()
  const end = (bars: Pick<Bar, 'startMs' | 'durationMs'>[]): number =>
    Math.max(0, ...bars.map(({ startMs, durationMs }) => startMs + durationMs))
  const asked = attempts.map(({ engine, role, outcome, rows, removed, ...rest }): Bar => {
    const isUsed = rows > 0 && answer?.sources.some((source) => source.engine === engine)
    return {
      ...rest,
      name: engineName(state, engine),
      shade: shadeOf(outcome),
      outcome: isUsed ? <b>{t.won}</b> : t.outcome[outcome],
      detail: facts(t.role[role], removed > 0 && t.filteredOut(removed)),
    }
  })
  const read = (answer?.reads ?? []).map(
    ({ url, outcome, ...rest }): Bar => ({
      ...rest,
      name: hostOf(url),
      shade: shadeOf(outcome),
      startMs: end(asked),
      outcome: t.readOutcome[outcome],
      detail: '',
    }),
  )
  const bars = [...asked, ...read]
  if (bars.length === 0) return null
  const share = (ms: number): string => `${(ms / Math.max(1, end(bars))) * 100}%`
  return (
    <ol className="sx-timeline sx-card" aria-label={t.attempts}>
      {bars.map(({ name, shade, startMs, durationMs, outcome, detail, reason }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: bars are only ever added at the end
        <li key={at} className={`sx-${shade}`}>
          <span title={name}>{name}</span>
          <span className="sx-track">
            <span style={{ left: `min(${share(startMs)}, 100% - 4px)`, width: share(durationMs) }} />
          </span>
          <span>
            {outcome}
            <span className="sx-hint"> · {facts(t.duration(durationMs), detail)}</span>
          </span>
          {reason && shade === 'bad' && <span className="sx-hint sx-reason">{say(reason)}</span>}
        </li>
      ))}
    </ol>
  )
}
