/** The reading view: a page's main text, as `web_fetch` gives it to the model. */

import { createElement, memo, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react'
import type { MarkdownNode, Page, Source } from '#types'
import { messageOf } from '../kit/action.ts'
import { Button, Problem } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { Copy } from './copy.tsx'
import { Status } from './status.tsx'
import { facts, hostOf, searchText } from './text.ts'

const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' }

function draw(node: MarkdownNode, key: number): ReactNode {
  if (typeof node === 'string') return node
  const { tag, href, start } = node
  const children = node.children.length > 0 ? node.children.map(draw) : undefined
  const props = { key, start: start ?? undefined, ...(href && { href, ...NEW_TAB }) }
  return createElement(tag, props, tag === 'table' ? <tbody>{children}</tbody> : children)
}

/** Memoised, because the panel around it renders on every keystroke. */
export const Article = memo(({ core, page }: { core: PageCore; page: Page }): ReactElement => {
  const t = searchText.use()
  const { title, url, published, text } = page
  const { nodes, cut } = core.call('page.markdown', text)
  return (
    <article className="sx-card sx-article">
      {title && <h3>{url ? createElement('a', { href: url, ...NEW_TAB }, title) : title}</h3>}
      <div className="sx-line">
        <span className="sx-hint sx-fill">{facts(hostOf(url), published)}</span>
        <Copy text={() => (title ? `# ${title}\n\n${text}` : text)}>{t.copyAll}</Copy>
      </div>
      {nodes.map(draw)}
      {cut && <p className="sx-hint">{t.cut}</p>}
    </article>
  )
})

/** Has the host read a result's page. */
export function Reading({ core, source, onBack }: { core: PageCore; source: Source; onBack(): void }): ReactElement {
  const t = searchText.use()
  const [outcome, setOutcome] = useState<{ page?: Page; failure?: unknown }>()
  const top = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    top.current?.querySelector('button')?.focus()
    core.api('POST read', { url: source.url }, signal).then(
      (page) => setOutcome({ page: { ...page, title: page.title || source.title } }),
      (failure) => signal.aborted || setOutcome({ failure }),
    )
    return () => controller.abort()
  }, [core, source])
  return (
    <>
      <div ref={top}>
        <Button onClick={onBack}>{t.back}</Button>
      </div>
      {!outcome && <Status tone="busy">{t.reading}</Status>}
      {outcome &&
        (outcome.page ? <Article core={core} page={outcome.page} /> : <Problem text={messageOf(outcome.failure)} />)}
    </>
  )
}
