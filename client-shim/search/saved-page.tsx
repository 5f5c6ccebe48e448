/** A dropped file: as an engine's reply if it is one, and else for its text. */

import { type ReactElement, useMemo, useState } from 'react'
import { messageOf } from '../kit/action.ts'
import { Problem, Select } from '../kit/controls.tsx'
import type { PageCore } from '../kit/core.ts'
import { say } from '../kit/text.ts'
import { Reading } from './reading.tsx'
import { Results } from './results.tsx'
import type { PageSource, SavedFile } from './source.ts'
import type { Loaded } from './store.ts'
import { facts, searchText } from './text.ts'

function attempt<T>(work: () => T): { value?: T; refusal?: unknown } {
  try {
    return { value: work() }
  } catch (refusal) {
    return { refusal }
  }
}

interface ReplyProps {
  core: PageCore
  file: SavedFile
  /** The query that the rows are judged by. */
  words: string
  engine: string
}

function AsReply({ core, file, words, engine }: ReplyProps): ReactElement {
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

interface SavedPageProps extends Pick<ReplyProps, 'file' | 'words'> {
  loaded: Loaded
  source: PageSource
}

/** Give it a `key` for each file. */
export function SavedPage({ loaded: { core, state }, file, source, words }: SavedPageProps): ReactElement {
  const t = searchText.use()
  const { isPdf } = file.job
  const guess = (): string | undefined => core.enter((_, { engineOf }) => engineOf(file.bytes, Date.now()))
  const [engine, setEngine] = useState(() => (isPdf ? '' : (attempt(guess).value ?? '')))
  const engines = state.engines.map(({ id, name }): [string, string] => [id, say(name)])
  return (
    <>
      {!isPdf && (
        <div className="sx-line">
          <span className="sx-fill">{file.name}</span>
          <span className="sx-hint">{t.readAs}</span>
          <Select label={t.readAs} value={engine} options={[['', t.anyPage], ...engines]} onChange={setEngine} />
        </div>
      )}
      {engine ? <AsReply {...{ core, file, words, engine }} /> : <Reading core={core} source={source} />}
    </>
  )
}
