/** A saved page, read in the browser: as an engine's reply if it is one, and else for its main text. */

import { type ReactElement, useMemo, useState } from 'react'
import { messageOf } from '../kit/action.ts'
import { Problem, Select } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { say } from '../kit/text.ts'
import { Article } from './article.tsx'
import { Results } from './results.tsx'
import type { Loaded } from './store.ts'
import { facts, searchText } from './text.ts'

/** More than the core accepts, so that it is the core that deals with a large file. */
const READ_BYTES = 8 << 20

export interface SavedFile {
  name: string
  type: string
  bytes: Uint8Array
}

export const readSaved = async (file: File): Promise<SavedFile> => ({
  name: file.name,
  type: file.type,
  bytes: new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer()),
})

function attempt<T>(work: () => T): { value?: T; refusal?: unknown } {
  try {
    return { value: work() }
  } catch (refusal) {
    return { refusal }
  }
}

interface ReadProps {
  core: PageCore
  file: SavedFile
  /** The query that the file is read for. */
  words: string
}

function AsReply({ core, file, words, engine }: ReadProps & { engine: string }): ReactElement {
  const t = searchText.use()
  const { value: reply, refusal } = useMemo(
    () => attempt(() => core.enter((instance) => instance.parse(engine, words, file.bytes, Date.now()))),
    [core, engine, words, file],
  )
  if (!reply) return <Problem text={messageOf(refusal)} />
  const verdict = reply.doubtful ? 'doubtful' : reply.outcome
  const caption = facts(t.count(reply.results.length), verdict !== 'results' && t.outcome[verdict])
  return (
    <>
      <Problem text={reply.reason && say(reply.reason)} />
      <Results core={core} sources={reply.results} words={words} caption={caption} />
    </>
  )
}

function AsPage({ core, file, words }: ReadProps): ReactElement {
  const t = searchText.use()
  const { value: page, refusal } = useMemo(
    () => attempt(() => core.enter((_, { readPage }) => readPage('', file.type, file.bytes))),
    [core, file],
  )
  const { value: passages } = useMemo(
    () => attempt(() => page && words && core.enter((_, wasm) => wasm.choosePassages(words, page.title, page.text))),
    [core, page, words],
  )
  if (!page) return <Problem text={messageOf(refusal)} />
  return (
    <>
      {passages && (
        <section className="sx-card sx-result" aria-label={t.passages}>
          <span className="sx-hint">{t.passages}</span>
          <p>{passages}</p>
        </section>
      )}
      <Article core={core} page={page} />
    </>
  )
}

export function SavedPage({
  loaded: { core, state },
  file,
  words,
}: Omit<ReadProps, 'core'> & { loaded: Loaded }): ReactElement {
  const t = searchText.use()
  const [engine, setEngine] = useState(
    () => attempt(() => core.enter((_, { engineOf }) => engineOf(file.bytes, Date.now()))).value ?? '',
  )
  const engines = state.engines.map(({ id, name }): [string, string] => [id, say(name)])
  return (
    <>
      <div className="sx-line">
        <span className="sx-fill">{file.name}</span>
        <span className="sx-hint">{t.readAs}</span>
        <Select label={t.readAs} value={engine} options={[['', t.anyPage], ...engines]} onChange={setEngine} />
      </div>
      {engine ? <AsReply {...{ core, file, words, engine }} /> : <AsPage {...{ core, file, words }} />}
    </>
  )
}
