/** How searches are made. */

import { type ReactElement, useMemo } from 'react'
import type { Timeouts } from '#types'
import { modeText } from '../modes/text.ts'
import { type Loaded, store } from '../search/store.ts'
import { ChoiceRow, Field, NumberField, Row } from './fields.tsx'
import { settingsText } from './text.ts'

export function Searching({ loaded: { core, state } }: { loaded: Loaded }): ReactElement {
  const t = settingsText.use()
  const { search, modes } = state.settings
  const regions = useMemo(() => {
    const names = new Intl.DisplayNames(t.language, { type: 'language', languageDisplay: 'standard' })
    const markets = core.call('page.markets', null).map((tag): [string, string] => [tag, names.of(tag) ?? tag])
    const sorted = markets.toSorted(([, a], [, b]) => a.localeCompare(b, t.language))
    return { auto: t.regionAuto, ...Object.fromEntries(sorted) }
  }, [core, t])
  const blocked = (text: string): string[] | null => (text ? text.split(/[\s,，、;；]+/).filter(Boolean) : null)
  return (
    <div>
      <h3>{t.searching}</h3>
      <ChoiceRow about={t.defaultMode} path="modes.default" value={modes.default} names={modeText.use().name} />
      <ChoiceRow about={t.region} path="search.region" value={search.region} names={regions} />
      <ChoiceRow about={t.safe} path="search.safe" value={search.safe} names={t.safeLevels} />
      <Row about={t.blockedSites}>
        {(action) => (
          <Field
            wide
            label={t.blockedSites[0]}
            action={action}
            placeholder="example.com, example.org"
            value={search.blockedSites.join(', ')}
            save={(text) => store.edit({ 'search.blockedSites': blocked(text) })}
          />
        )}
      </Row>
      {(['maxResults', 'blend'] as const).map((name) => (
        <Row key={name} about={t[name]}>
          {(action) => <NumberField label={t[name][0]} path={`search.${name}`} value={search[name]} action={action} />}
        </Row>
      ))}
      <Row about={t.timeouts}>
        {(action) => (
          <div className="sx-timeouts">
            {(Object.keys(t.timeout) as (keyof Timeouts)[]).map((kind) => (
              <div key={kind}>
                <p className="sx-hint">{t.timeout[kind]}</p>
                <NumberField
                  label={`${t.timeouts[0]}: ${t.timeout[kind]}`}
                  path={`search.timeouts.${kind}`}
                  value={search.timeouts[kind]}
                  scale={1000}
                  action={action}
                />
              </div>
            ))}
          </div>
        )}
      </Row>
    </div>
  )
}
