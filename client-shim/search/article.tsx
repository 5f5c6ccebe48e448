/** Draws the core's nodes. Nothing here parses text, and no picture is loaded. */

import { createElement, memo, type ReactElement, type ReactNode } from 'react'
import type { MarkdownNode } from '#types'
import { searchText } from './text.ts'

export const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' }

/** A wide table scrolls, since wrapping would break its numbers apart. */
export function Table({ children }: { children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="sx-table" tabIndex={0}>
      <table>
        <tbody>{children}</tbody>
      </table>
    </div>
  )
}

interface ArticleProps {
  nodes: MarkdownNode[]
  /** Shows the section, page or lines that an anchor names. */
  onPlace(anchor: string): void
}

/** Memoised, because the panel around it renders on every keystroke. */
export const Article = memo(({ nodes, onPlace }: ArticleProps): ReactElement => {
  const t = searchText.use()
  const draw = (node: MarkdownNode, key: number): ReactNode => {
    const children = 'children' in node && node.children.length > 0 ? node.children.map(draw) : undefined
    switch (node.kind) {
      case 'text':
        return node.text
      case 'element':
        return createElement(node.tag === 'table' ? Table : node.tag, { key } as never, children)
      case 'item':
        return createElement('li', { key, value: node.number ?? undefined }, children)
      case 'link':
        return createElement('a', { key, href: node.href, ...NEW_TAB }, children)
      case 'formula':
        return createElement('code', { key, className: 'sx-formula', 'data-block': node.block }, node.tex)
      case 'pageMark':
        return createElement('p', { key, className: 'sx-hint sx-page-mark' }, t.pageNumber(node.number))
      case 'picture':
        return (
          <span key={key} className="sx-picture">
            <span className="sx-tag">{t.picture}</span> {children} <span className="sx-hint">{node.address}</span>
          </span>
        )
      case 'place':
        return (
          <button key={key} type="button" className="sx-link sx-place" onClick={() => onPlace(node.anchor)}>
            #{node.anchor}
          </button>
        )
    }
  }
  return <div className="sx-prose">{nodes.map(draw)}</div>
})
