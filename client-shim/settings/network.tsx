/** The proxy, and a check of every engine that gives a report to paste. */

import { type ReactElement, useState } from 'react'
import type { Finding, OnlineReport } from '#types'
import { useAction } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button, Problem, Prose } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Copy } from '../search/copy.tsx'
import { FindingNote } from '../search/status.tsx'
import { type Loaded, store } from '../search/store.ts'
import { Field, Row } from './fields.tsx'
import { settingsText } from './text.ts'

function Check(): ReactElement {
  const t = settingsText.use()
  const { run, busy, error } = useAction()
  const [report, setReport] = useState<OnlineReport>()
  const check = (billed: boolean): void =>
    void run(async () => {
      setReport(undefined)
      setReport(await api('POST online', { billed }))
      await store.recheck()
    })
  return (
    <div className="sx-row sx-stack">
      <div className="sx-line">
        <div className="sx-fill">
          {t.check[0]}
          <p className="sx-hint">{t.check[1]}</p>
        </div>
        <Button aria-busy={busy} onClick={() => busy || check(false)}>
          {busy ? t.checking : t.checkNow}
        </Button>
      </div>
      <Problem text={error} />
      <div role="status">
        {report && (
          <pre className="sx-card sx-report">
            <Prose text={say(report.text)} />
          </pre>
        )}
      </div>
      {report && (
        <div className="sx-line">
          <Copy text={() => say(report.text)}>{t.copyReport}</Copy>
          {report.engines.some(({ outcome }) => outcome === null) && (
            <Button look="quiet" onClick={() => check(true)}>
              {t.checkBilled}
            </Button>
          )}
        </div>
      )}
    </div>
  )
}

export const PROXY_FIELD = 'sx-proxy'

export function Network({ loaded, finding }: { loaded: Loaded; finding: Finding | undefined }): ReactElement {
  const t = settingsText.use()
  const { proxy } = loaded.state.settings.network
  return (
    <div>
      <h3>{t.network}</h3>
      <Row about={t.proxy} note={finding && <FindingNote finding={finding} />}>
        {(action) => (
          <Field
            wide
            id={PROXY_FIELD}
            label={t.proxy[0]}
            action={action}
            inputMode="url"
            placeholder={t.proxyPlaceholder}
            value={proxy === 'auto' ? '' : proxy}
            save={(proxy) => store.post('POST proxy', { proxy })}
          />
        )}
      </Row>
      <Check />
    </div>
  )
}
