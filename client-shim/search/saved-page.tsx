/** A saved result page, read in the browser. */

import { type ReactElement, useMemo, useState } from 'react'
import type { ParsedReply } from '#types'
import { messageOf } from '../kit/action.ts'
import { Problem, Select } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { Results } from './results.tsx'
import type { Loaded } from './store.ts'
import { localName, searchText } from './text.ts'

/** More than the core accepts, so that it is the core that refuses a large file. */
const READ_BYTES = 8 << 20

export interface SavedFile {
  name: string
  bytes: Uint8Array
}

export const readSaved = async (file: File): Promise<SavedFile> => ({
  name: file.name,
  bytes: new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer()),
})

function parse(core: PageCore, engine: string, words: string, { bytes }: SavedFile): ParsedReply {
  try {
    return core.enter((instance) => instance.parse(engine, words, bytes, Date.now()))
  } catch (refusal) {
    return { outcome: 'unreadable', results: [], doubtful: false, reason: messageOf(refusal) }
  }
}

/** The engine whose reader gets the most out of the file; in a tie, one that reads pages. */
function bestReader({ core, state }: Loaded, file: SavedFile): string {
  const scored = state.engines.map(({ id, kind }) => {
    const { outcome, results } = parse(core, id, '', file)
    const text = results.reduce((sum, { title, snippet }) => sum + title.length + snippet.length, 0)
    // To the feed's reader, anything that is not a feed looks like a block.
    const recognised = outcome !== 'unreadable' && !(kind === 'rss' && outcome === 'blocked')
    return { id, score: kind === 'browser' ? -1 : text + Number(recognised) + (kind === 'html' ? 0.5 : 0) }
  })
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).id
}

/** `words` is the query that the page is judged against. */
export function SavedPage({ loaded, file, words }: { loaded: Loaded; file: SavedFile; words: string }): ReactElement {
  const t = searchText.use()
  const { core, state } = loaded
  const [engine, setEngine] = useState(() => bestReader(loaded, file))
  const reply = useMemo(() => parse(core, engine, words, file), [core, engine, words, file])
  const verdict = reply.doubtful ? 'doubtful' : reply.outcome
  const caption = [t.count(reply.results.length), verdict !== 'results' && t.outcome[verdict]]
  return (
    <>
      <div className="sx-line">
        <span className="sx-fill">{file.name}</span>
        <span className="sx-hint">{t.readAs}</span>
        <Select
          label={t.readAs}
          value={engine}
          options={state.engines.map(({ id, name }) => [id, localName(name)])}
          onChange={setEngine}
        />
      </div>
      <Problem text={reply.reason} />
      <Results core={core} sources={reply.results} words={words} caption={caption.filter(Boolean).join(' · ')} />
    </>
  )
}
