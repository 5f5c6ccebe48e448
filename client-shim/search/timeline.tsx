import type { ReactElement, ReactNode } from 'react'
import type { Attempt, Message, SearchAnswer, SearchState } from '#types'
import { Prose } from '../kit/controls.tsx'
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
  /** The panel already says what is wrong with the proxy. */
  isProxyTold: boolean
}

/** Who was asked when, whose rows were used, why the others failed, and which pages were then read. */
export function Timeline({ state, attempts, answer, isProxyTold }: TimelineProps): ReactElement | null {
  const t = searchText.use()
  const end = (bars: Pick<Bar, 'startMs' | 'durationMs'>[]): number =>
    Math.max(0, ...bars.map(({ startMs, durationMs }) => startMs + durationMs))
  // A proxy's failure is one fact, however many engines it stopped.
  const stopped = attempts.filter(({ outcome }) => outcome === 'proxy')
  const distinct = attempts.filter((attempt) => attempt.outcome !== 'proxy' || attempt === stopped[0])
  const asked = distinct.map(({ engine, role, outcome, rows, removed, reason, ...rest }): Bar => {
    const isUsed = rows > 0 && answer?.sources.some((source) => source.engine === engine)
    return {
      ...rest,
      name: outcome === 'proxy' && stopped.length > 1 ? t.engineCount(stopped.length) : engineName(state, engine),
      reason: outcome === 'proxy' && isProxyTold ? null : reason,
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
          {reason && shade === 'bad' && (
            <span className="sx-hint sx-reason">
              <Prose text={say(reason)} />
            </span>
          )}
        </li>
      ))}
    </ol>
  )
}
