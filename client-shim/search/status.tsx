import { type ReactElement, type ReactNode, useState } from 'react'
import type { Finding } from '#types'
import { messageOf, useAction } from '../kit/action.ts'
import { Button, Problem, Prose, sentence } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { type Snapshot, store } from './store.ts'
import { type Shade, searchText } from './text.ts'

export function Status({ tone, title, children }: { tone: Shade; title?: string; children: ReactNode }): ReactElement {
  return (
    <span className={`sx-hint sx-${tone}`} title={title}>
      <span className="sx-dot" />
      {typeof children === 'string' ? <Prose text={children} /> : children}
    </span>
  )
}

export function Note({ tone, text, children }: { tone: Shade; text: string; children?: ReactNode }): ReactElement {
  return (
    <p className={`sx-error sx-finding sx-${tone}`}>
      <Prose text={sentence(text)} /> {children}
    </p>
  )
}

export function FindingNote({ finding: { level, message, fix } }: { finding: Finding }): ReactElement {
  return (
    <Note tone={level === 'error' ? 'bad' : 'doubt'} text={say(message)}>
      {fix && (
        <span className="sx-hint sx-advice">
          <Prose text={say(fix)} />
        </span>
      )}
    </Note>
  )
}

/** What stands between the user and a working search: loading, a host that is away, or what `doctor` finds. */
export function Trouble({ loaded, findings, failure }: Snapshot): ReactElement {
  const t = searchText.use()
  const reset = useAction()
  const [kept, setKept] = useState<string | null>(null)
  return (
    <>
      {!loaded && !failure && <p className="sx-hint">{t.loading}</p>}
      <Problem text={failure ? messageOf(failure) : reset.error} />
      {[...(loaded?.state.problems ?? []), ...findings].map((finding) => (
        <FindingNote key={finding.message.en} finding={finding} />
      ))}
      {loaded?.state.unreadable && (
        <div>
          <Button onClick={() => reset.run(async () => setKept(await store.post('POST settings.reset', null)))}>
            {t.resetSettings}
          </Button>
        </div>
      )}
      {kept && <Note tone="good" text={t.keptAs(kept)} />}
    </>
  )
}
