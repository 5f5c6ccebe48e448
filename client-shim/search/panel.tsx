/** The search panel: a query box with its preview, the state of the engines, and what a search or a saved page gave. */

import { type DragEvent, type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import type { SearchState } from '#types'
import { useAction } from '../kit/action.ts'
import { Button, Problem, Select } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Outcome } from './outcome.tsx'
import { previewOf, QueryPreview, type Target } from './preview.tsx'
import { readSaved, type SavedFile, SavedPage } from './saved-page.tsx'
import { Status, Trouble } from './status.tsx'
import { store, useStore } from './store.ts'
import { isServing, searchText, servingText } from './text.ts'
import { useSearch } from './use-search.ts'

const ROUTES = ['auto', 'http', 'browser'] as const

function Readiness({ state }: { state: SearchState }): ReactElement {
  const t = searchText.use()
  const recheck = useAction()
  return (
    <div className="sx-line sx-readiness">
      <Status tone={isServing(state) ? 'good' : 'idle'}>{servingText(state)}</Status>
      <Status tone={state.readiness.tone}>{say(state.readiness.text)}</Status>
      <Status tone={state.browser ? 'good' : 'idle'} title={state.browser ?? undefined}>
        {t.browser(Boolean(state.browser))}
      </Status>
      <Button look="quiet" aria-busy={recheck.busy} onClick={() => recheck.run(() => store.recheck())}>
        {t.recheck}
      </Button>
    </div>
  )
}

/** A panel that is not `active` keeps its results, and does no work. */
export function Panel({ active = true }: { active?: boolean }): ReactElement {
  const t = searchText.use()
  const snapshot = useStore(active)
  const { loaded } = snapshot
  const [query, setQuery] = useState('')
  const [picked, setPicked] = useState('auto')
  const [searched, setSearched] = useState('')
  const [file, setFile] = useState<SavedFile>()
  const { run, start, cancel } = useSearch()
  const reading = useAction()
  const box = useRef<HTMLInputElement>(null)
  const picker = useRef<HTMLInputElement>(null)
  useEffect(() => (active ? box.current?.focus() : cancel()), [active, cancel])

  // An engine that has been switched off since it was picked is neither shown nor asked.
  const engines = (loaded?.state.engines ?? []).filter(({ selectable }) => selectable)
  const choice = [...ROUTES, ...engines.map(({ id }) => id)].includes(picked) ? picked : 'auto'
  const route = ROUTES.find((route) => route === choice)
  const target: Target = route ? { route } : { engine: choice }
  const preview = loaded && previewOf(loaded, query, target)
  const words = typeof preview === 'object' && query.trim() ? preview.query.text : ''
  const switchedOff = loaded?.state.settings.search.enabled === false
  const canSearch = loaded && typeof preview === 'object' && query.trim() && !switchedOff && !loaded.state.halted

  const search = (): void => {
    if (!canSearch) return
    setFile(undefined)
    setSearched(words)
    void start(loaded.core, { query, ...target })
  }
  // Enter may come before the wasm has loaded.
  const early = useRef(false)
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    early.current = !loaded
    search()
  }
  useEffect(() => {
    if (!loaded || !early.current) return
    early.current = false
    if (active) search()
  })
  const open = (files: FileList | null): void => {
    const chosen = files?.[0]
    if (!chosen) return
    cancel()
    setFile(undefined)
    void reading.run(async () => setFile(await readSaved(chosen)))
  }
  // DSH takes any file that is dropped on its page for an attachment.
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    if (event.type === 'drop') open(event.dataTransfer.files)
  }

  return (
    <section
      className="sx-root sx-panel"
      aria-label={t.title}
      onDragEnter={onDrag}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <h2>{t.title}</h2>
      <form className="sx-line" onSubmit={submit}>
        <input
          ref={box}
          className="sx-input"
          aria-label={t.query}
          placeholder={t.placeholder}
          enterKeyHint="search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Select
          label={t.route}
          value={choice}
          options={[
            ...ROUTES.map((route): [string, string] => [route, t.routes[route]]),
            ...engines.map(({ id, name }): [string, string] => [id, say(name)]),
          ]}
          onChange={setPicked}
        />
        <Button look="primary" disabled={!canSearch} onClick={submit}>
          {t.search}
        </Button>
        {run?.phase === 'running' && <Button onClick={cancel}>{t.cancel}</Button>}
      </form>
      {loaded && preview && <QueryPreview loaded={loaded} preview={preview} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="sx-stack sx-scroll" tabIndex={0}>
        <Trouble {...snapshot} />
        <Problem text={switchedOff ? t.switchedOff : reading.error} />
        {loaded && file && <SavedPage loaded={loaded} file={file} words={words} />}
        {loaded && !file && run && <Outcome loaded={loaded} run={run} words={searched} />}
        <div className="sx-drop sx-line">
          <span className="sx-hint">{t.dropHint}</span>
          <Button onClick={() => picker.current?.click()}>{t.chooseFile}</Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              open(target.files)
              target.value = ''
            }}
          />
        </div>
      </div>
      {loaded && <Readiness state={loaded.state} />}
    </section>
  )
}
