import { memo, type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react'
import type { Source } from '#types'
import { Button } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { searchText } from './text.ts'

const COPIED_MS = 1500

/** Matches the words of `text`: at the start of a word where the script spaces its words, anywhere otherwise. */
function matcherFor(text: string): RegExp | undefined {
  const segments = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)]
  const words = segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
  const patterns = words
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

interface CopyProps {
  core: PageCore
  sources: Source[]
  label?: string
  children: string
}

function Copy({ core, sources, label, children }: CopyProps): ReactElement {
  const t = searchText.use()
  const [outcome, setOutcome] = useState<string>()
  useEffect(() => {
    if (!outcome) return
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS)
    return () => clearTimeout(timer)
  }, [outcome])
  const copy = async (): Promise<void> => navigator.clipboard.writeText(core.call('modes.markdown', sources))
  return (
    <Button
      look="quiet"
      aria-label={outcome ? undefined : label}
      aria-live="polite"
      onClick={() =>
        copy()
          .then(
            () => t.copied,
            () => t.notCopied,
          )
          .then(setOutcome)
      }
    >
      {outcome ?? children}
    </Button>
  )
}

interface ResultsProps {
  core: PageCore
  sources: Source[]
  /** The query without its operators. */
  words: string
  caption: string
}

/** Memoised, because the panel around it renders on every keystroke. */
export const Results = memo(({ core, sources, words, caption }: ResultsProps): ReactElement => {
  const t = searchText.use()
  const matcher = useMemo(() => matcherFor(words), [words])
  return (
    <>
      <div className="sx-line">
        <span className="sx-hint sx-fill" role="status">
          {caption}
        </span>
        {sources.length > 0 && (
          <Copy core={core} sources={sources}>
            {t.copyAll}
          </Copy>
        )}
      </div>
      <ol className="sx-stack" aria-label={t.results}>
        {sources.map((source, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a saved page may list one address twice
          <li key={at} className="sx-card sx-result">
            <a href={source.url} target="_blank" rel="noopener noreferrer">
              {source.title}
            </a>
            <Copy core={core} sources={[source]} label={t.copyOne(source.title)}>
              {t.copy}
            </Copy>
            <span className="sx-hint">
              {[source.url.split(/[/?#]/)[2]?.split('@').at(-1), source.publishedAt].filter(Boolean).join(' · ')}
            </span>
            {source.snippet && <p>{marked(source.snippet, matcher)}</p>}
          </li>
        ))}
      </ol>
    </>
  )
})
