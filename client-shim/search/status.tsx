import { type ReactElement, type ReactNode, useState } from 'react'
import { messageOf, useAction } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { type Snapshot, store } from './store.ts'
import { type Shade, searchText } from './text.ts'

export function Status({ tone, title, children }: { tone: Shade; title?: string; children: ReactNode }): ReactElement {
  return (
    <span className={`sx-hint sx-${tone}`} title={title}>
      <span className="sx-dot" />
      {children}
    </span>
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
      {[...(loaded?.state.problems ?? []), ...findings].map(({ level, message, fix }) => (
        <p key={message.en} className={`sx-error sx-finding sx-${level === 'error' ? 'bad' : 'doubt'}`}>
          {say(message)} {fix && <span className="sx-hint sx-advice">{say(fix)}</span>}
        </p>
      ))}
      {loaded?.state.unreadable && (
        <div>
          <Button onClick={() => reset.run(async () => setKept(await store.post('POST settings.reset', null)))}>
            {t.resetSettings}
          </Button>
        </div>
      )}
      {kept && <p className="sx-error sx-finding sx-good">{t.keptAs(kept)}</p>}
    </>
  )
}
