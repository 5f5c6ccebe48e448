/** What a query would do, worked out in the page by the host's own code. */

import type { ReactElement } from 'react'
import type { Preview, SearchRequest } from '#types'
import { messageOf } from '../kit/action.ts'
import { Prose, sentence } from '../kit/controls.tsx'
import type { Loaded } from './store.ts'
import { engineName, searchText } from './text.ts'

export type Target = Pick<SearchRequest, 'route' | 'engine'>

/** A string says why the query would be refused. */
export function previewOf({ core, state }: Loaded, query: string, target: Target = {}): Preview | string {
  try {
    return core.call('search.preview', { query, ...target, engines: state.engines })
  } catch (refusal) {
    return messageOf(refusal)
  }
}

export function QueryPreview({ loaded, preview }: { loaded: Loaded; preview: Preview | string }): ReactElement {
  const t = searchText.use()
  if (typeof preview === 'string') {
    return (
      <p className="sx-error" role="status">
        <Prose text={sentence(preview)} />
      </p>
    )
  }
  const { sites, excluded, from, to } = preview.query
  const filters = [
    ...sites.map((site) => `${t.filters.site} ${site}`),
    ...excluded.map((site) => `${t.filters.excluded} ${site}`),
    ...(from ? [`${t.filters.from} ${from}`] : []),
    ...(to ? [`${t.filters.to} ${to}`] : []),
  ]
  return (
    <section className="sx-preview sx-line sx-hint" aria-label={t.preview}>
      {filters.map((filter) => (
        <span key={filter} className="sx-filter">
          {filter}
        </span>
      ))}
      <ol aria-label={t.order}>
        {preview.order.map(({ id, degraded, cooling }) => (
          <li key={id}>
            {engineName(loaded.state, id)}
            {(cooling || degraded) && <small> ({cooling ? t.cooling : t.degraded})</small>}
          </li>
        ))}
      </ol>
    </section>
  )
}
