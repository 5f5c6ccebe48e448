import type { ReactElement, ReactNode } from 'react'
import type { Finding } from '#types'
import { Problem } from '../kit/controls.tsx'
import { searchText, type Tone } from './text.ts'

export function Status({ tone, title, children }: { tone: Tone; title?: string; children: ReactNode }): ReactElement {
  return (
    <span className={`sx-hint sx-${tone}`} title={title}>
      <span className="sx-dot" />
      {children}
    </span>
  )
}

interface TroubleProps {
  loaded?: unknown
  problems: Finding[]
  error?: string
}

/** What stands between the user and a working search: loading, a host that is away, or the findings of `probe`. */
export function Trouble({ loaded, problems, error }: TroubleProps): ReactElement {
  const t = searchText.use()
  return (
    <>
      {!loaded && !error && <p className="sx-hint">{t.loading}</p>}
      <Problem text={error && t.offline(error)} />
      {problems.map(({ level, message, fix }) => (
        <p key={message} className={`sx-error sx-finding sx-${level === 'error' ? 'bad' : 'doubt'}`}>
          {message} <span className="sx-hint">{fix}</span>
        </p>
      ))}
    </>
  )
}
