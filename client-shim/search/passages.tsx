/** A card's passages, drawn from their structure. */

import { createElement, Fragment, type ReactElement, type ReactNode } from 'react'
import type { Passage } from '#types'
import { Table } from './article.tsx'

const GAP = '…'

/** `mark` marks the query's words. */
export function Passages({ passages, mark }: { passages: Passage[]; mark(text: string): ReactNode }): ReactElement {
  const row = (tag: 'th' | 'td', cells: string[]): ReactElement =>
    createElement('tr', null, ...(cells.length > 0 ? cells : [GAP]).map((cell) => createElement(tag, null, mark(cell))))
  const draw = (passage: Passage): ReactNode => {
    switch (passage.kind) {
      case 'heading':
        return <p className="sx-passage-heading">{mark(passage.text)}</p>
      case 'text':
        return <p>{mark(passage.text)}</p>
      case 'item':
        return <p className="sx-passage-item">{mark(passage.text)}</p>
      case 'code':
        return <pre>{mark(passage.text)}</pre>
      case 'gap':
        return <p className="sx-passage-gap">{GAP}</p>
      case 'table': {
        const head = passage.head.some(Boolean) && row('th', passage.head)
        return <Table>{createElement(Fragment, null, head, ...passage.rows.map((cells) => row('td', cells)))}</Table>
      }
    }
  }
  return createElement('div', { className: 'sx-prose' }, ...passages.map(draw))
}
