import { memo, type ReactElement, type ReactNode, useMemo } from 'react'
import type { PageRead, Passage, Source } from '#types'
import { Button } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { Copy } from './copy.tsx'
import { Passages } from './passages.tsx'
import { facts, hostOf, searchText } from './text.ts'

/** Matches the words that count in `text`: at the start of a word where the script spaces its words, anywhere otherwise. */
function matcherFor(core: PageCore, text: string): RegExp | undefined {
  const segments = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)]
  const words = segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
  const patterns = core
    .call('page.weighty', [text, words])
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      return /^\w/.test(word) ? `\\b${literal}${word.length < 4 ? '\\b' : ''}` : literal
    })
  return patterns.length > 0 ? new RegExp(`((?:${patterns.join('|')})+)`, 'i') : undefined
}

function marked(text: string, matcher: RegExp | undefined): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of one string never move
  return matcher ? text.split(matcher).map((piece, at) => (at % 2 ? <mark key={at}>{piece}</mark> : piece)) : text
}

interface ResultsProps {
  core: PageCore
  sources: Source[]
  reads?: PageRead[]
  /** The query without its operators. */
  words: string
  caption: string
  /** Opens the reading view; without it, none is offered. */
  onRead?(source: Source): void
}

/** Memoised, because the panel around it renders on every keystroke. */
export const Results = memo(({ core, sources, reads, words, caption, onRead }: ResultsProps): ReactElement => {
  const t = searchText.use()
  const matcher = useMemo(() => matcherFor(core, words), [core, words])
  const mark = (text: string): ReactNode => marked(text, matcher)
  const passagesOf = ({ url }: Source): Passage[] => reads?.find((read) => read.url === url)?.passages ?? []
  return (
    <>
      <div className="sx-line">
        <span className="sx-hint sx-fill" role="status">
          {caption}
        </span>
        {sources.length > 0 && <Copy text={() => core.call('modes.markdown', sources)}>{t.copyAll}</Copy>}
      </div>
      <ol className="sx-stack" aria-label={t.results}>
        {sources.map((source, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a saved page may list one address twice
          <li key={at} className="sx-card sx-result">
            <a href={source.url} target="_blank" rel="noopener noreferrer">
              {source.title}
            </a>
            <div className="sx-result-actions">
              {onRead && (
                <Button look="quiet" aria-label={t.readOne(source.title)} onClick={() => onRead(source)}>
                  {t.read}
                </Button>
              )}
              <Copy text={() => core.call('modes.markdown', [source])} label={t.copyOne(source.title)}>
                {t.copy}
              </Copy>
            </div>
            <span className="sx-hint">
              {facts(hostOf(source.url), source.publishedAt, passagesOf(source).length > 0 && t.passages)}
            </span>
            {passagesOf(source).length > 0 ? (
              <Passages passages={passagesOf(source)} mark={mark} />
            ) : (
              source.snippet && <p>{mark(source.snippet)}</p>
            )}
          </li>
        ))}
      </ol>
    </>
  )
})
