/** The reading view: a page as `web_fetch` gives it to the model, with a control for each fragment. */

import { type FormEvent, type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react'
import type { OutlineEntry, Page, PageReading } from '#types'
import { messageOf } from '../kit/action.ts'
import { Button, Problem, Select } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { say } from '../kit/text.ts'
import { Article, NEW_TAB } from './article.tsx'
import { Copy } from './copy.tsx'
import type { PageSource } from './source.ts'
import { Note, Status } from './status.tsx'
import { facts, hostOf, searchText } from './text.ts'

interface Shown {
  fragment: string
  page: Page
  reading: PageReading
  /** The longest so far, since a PDF's covers only the pages that were converted. */
  outline: OutlineEntry[]
}

/** What was shown last stays while the next is read, and if that fails. */
function useShown(core: PageCore, source: PageSource, wanted: { fragment: string }) {
  const [shown, setShown] = useState<Shown>()
  const [settled, setSettled] = useState<{ wanted: object; failure?: unknown }>()
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    const { fragment } = wanted
    const show = (page: Page): void => {
      if (signal.aborted) return
      const reading = core.call('page.reading', [page, fragment])
      setShown((last) => {
        const keeps = last && page.pageCount !== undefined && last.outline.length > reading.outline.length
        return { fragment, page, reading, outline: keeps ? last.outline : reading.outline }
      })
      setSettled({ wanted })
    }
    source
      .read(fragment, signal)
      .then(show)
      .catch((failure) => signal.aborted || setSettled({ wanted, failure }))
    return () => controller.abort()
  }, [core, source, wanted])
  const busy = settled?.wanted !== wanted
  return { shown, busy, failure: busy ? undefined : settled?.failure }
}

interface EntryProps {
  label: string
  value: string
  onEnter(text: string): void
  numeric?: boolean
}

/** A field that acts on Enter, and follows `value` when that changes. */
function Entry({ label, value, onEnter, numeric }: EntryProps): ReactElement {
  const [draft, setDraft] = useState({ of: value, text: value })
  if (draft.of !== value) setDraft({ of: value, text: value })
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    onEnter(draft.text.trim())
  }
  return (
    <form className={numeric ? 'sx-to-page' : 'sx-find'} onSubmit={submit}>
      <input
        className="sx-input"
        type={numeric ? 'number' : 'text'}
        min={numeric ? 1 : undefined}
        enterKeyHint="go"
        aria-label={label}
        placeholder={label}
        value={draft.text}
        onChange={(event) => setDraft({ of: value, text: event.target.value })}
      />
    </form>
  )
}

function Tools({ shown, moveTo }: { shown: Shown; moveTo(piece: string): void }): ReactElement {
  const t = searchText.use()
  const { page, reading, outline } = shown
  const sections = useMemo(
    () => outline.map(({ depth, title }, at): [string, string] => [String(at), '\u2003'.repeat(depth) + title]),
    [outline],
  )
  return (
    <div className="sx-line sx-tools">
      <Entry
        label={t.find}
        value={reading.words ?? ''}
        onEnter={(words) => moveTo(words && `find=${encodeURIComponent(words)}`)}
      />
      {page.pageCount !== undefined && (
        <Entry
          numeric
          label={t.toPage}
          value={String(reading.page ?? '')}
          onEnter={(number) => moveTo(number && `page=${Number(number)}`)}
        />
      )}
      {outline.length > 1 && (
        <Select
          label={t.outline}
          value=""
          options={[['', t.outline], ...sections]}
          onChange={(at) => moveTo(outline[Number(at)]?.anchor ?? '')}
        />
      )}
    </div>
  )
}

function Pager({ reading, onGo }: { reading: PageReading; onGo(fragment: string): void }): ReactElement | null {
  const t = searchText.use()
  const { previous, next, part } = reading
  if (previous === null && next === null) return null
  return (
    <div className="sx-line">
      <Button disabled={previous === null} onClick={() => onGo(previous as string)}>
        {t.previous}
      </Button>
      <Button disabled={next === null} onClick={() => onGo(next as string)}>
        {t.next}
      </Button>
      {part !== null && <span className="sx-hint">{t.part(part)}</span>}
    </div>
  )
}

/** Where each source was left, for when the panel is opened again. */
const lastFragments = new WeakMap<PageSource, string>()

interface ReadingProps {
  core: PageCore
  source: PageSource
  /** Where to start. */
  fragment?: string
}

/** Give it a `key` for each source. */
export function Reading({ core, source, fragment = '' }: ReadingProps): ReactElement {
  const t = searchText.use()
  const [wanted, setWanted] = useState({ fragment: lastFragments.get(source) ?? fragment })
  const { shown, busy, failure } = useShown(core, source, wanted)
  const card = useRef<HTMLElement>(null)
  const go = useCallback((fragment: string) => setWanted({ fragment }), [])
  const from = shown?.fragment ?? wanted.fragment
  const moveTo = useCallback((piece: string) => go(core.call('page.moved', [from, piece])), [core, from, go])
  useEffect(() => {
    if (!shown) return
    lastFragments.set(source, shown.fragment)
    card.current?.closest('.sx-scroll')?.scrollTo({ top: 0 })
  }, [source, shown])

  const problem = <Problem text={failure === undefined ? undefined : messageOf(failure)} />
  if (!shown) {
    return busy ? (
      <Status tone="busy">{t.reading}</Status>
    ) : (
      <div className="sx-stack">
        {problem}
        <div className="sx-line">
          <Button onClick={() => go(wanted.fragment)}>{t.retry}</Button>
          {wanted.fragment && <Button onClick={() => go('')}>{t.ways.whole}</Button>}
        </div>
      </div>
    )
  }
  const { page, reading } = shown
  const title = page.title || source.title
  return (
    <article ref={card} className="sx-card sx-stack sx-article" aria-busy={busy}>
      <h3>
        {page.url ? (
          <a href={page.url} {...NEW_TAB}>
            {title}
          </a>
        ) : (
          title
        )}
      </h3>
      <div className="sx-line">
        <span className="sx-hint sx-fill" role="status">
          {facts(hostOf(page.url), page.published, !!page.pageCount && t.pageCount(page.pageCount), busy && t.reading)}
        </span>
        {(['whole', 'main', 'all'] as const).map((way) => {
          const fragment = reading[way]
          return (
            fragment !== null && (
              <Button key={way} look={way === 'whole' ? 'plain' : 'quiet'} onClick={() => go(fragment)}>
                {t.ways[way]}
              </Button>
            )
          )
        })}
        <Copy text={() => `# ${title}\n\n${reading.text}`}>{t.copyAll}</Copy>
      </div>
      <Tools shown={shown} moveTo={moveTo} />
      <Pager reading={reading} onGo={go} />
      {problem}
      {reading.notes.map((note) => (
        <Note key={note.en} tone="doubt" text={say(note)} />
      ))}
      <Article nodes={reading.nodes} onPlace={moveTo} />
      <Pager reading={reading} onGo={go} />
    </article>
  )
}
