/** The search panel: a query box with its preview, the state of the engines, and what a search, an address or a file gave. */

import { type DragEvent, type FormEvent, type ReactElement, useCallback, useEffect, useRef } from 'react'
import type { SearchState, Source } from '#types'
import { useAction } from '../kit/action.ts'
import { cell } from '../kit/cell.ts'
import { Button, Problem, Select } from '../kit/controls.tsx'
import { say } from '../kit/text.ts'
import { Opened, openAddress, openDropped, opened } from './opened.tsx'
import { Outcome } from './outcome.tsx'
import { previewOf, QueryPreview, type Target } from './preview.tsx'
import { cancelSearch, startSearch, useRun } from './run.ts'
import { Status, Trouble } from './status.tsx'
import { proxyFinding, store, useStore } from './store.ts'
import { isServing, searchText, servingText } from './text.ts'

/** Only its fragment may have spaces, as in `#find=two words`. */
const ADDRESS = /^https?:\/\/[^\s#]+(#.*)?$/i
const form = cell({ query: '', picked: 'auto' })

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

/** A panel that is gone or not `active` keeps what it shows, and does no work. */
export function Panel({ active = true }: { active?: boolean }): ReactElement {
  const t = searchText.use()
  const snapshot = useStore(active)
  const { loaded } = snapshot
  const { query, picked } = form.use()
  const run = useRun()
  const isReading = opened.use() !== undefined
  const opening = useAction()
  const box = useRef<HTMLInputElement>(null)
  const picker = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (!active) return
    box.current?.focus()
    return cancelSearch
  }, [active])

  // An engine that has been switched off since it was picked is neither shown nor asked.
  const engines = (loaded?.state.engines ?? []).filter(({ selectable }) => selectable)
  const choice = [...ROUTES, ...engines.map(({ id }) => id)].includes(picked) ? picked : 'auto'
  const route = ROUTES.find((route) => route === choice)
  const target: Target = route ? { route } : { engine: choice }
  const address = ADDRESS.exec(query.trim())?.[0]
  const preview = loaded && !address && previewOf(loaded, query, target)
  const words = typeof preview === 'object' && query.trim() ? preview.query.text : ''
  const switchedOff = !address && loaded?.state.settings.search.enabled === false
  const canSearch = typeof preview === 'object' && query.trim() && !switchedOff && !loaded?.state.halted

  const core = loaded?.core
  const read = useCallback(({ url, title }: Source) => core && openAddress(core, url, title), [core])
  const search = (): void => {
    if (core && address) openAddress(core, address)
    else if (canSearch) {
      opened.set(undefined)
      void startSearch({ query, ...target }, words)
    }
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
    if (chosen) void opening.run(() => openDropped(chosen))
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
      <form className="sx-line sx-query" onSubmit={submit}>
        <input
          ref={box}
          className="sx-input"
          aria-label={t.query}
          placeholder={t.placeholder}
          enterKeyHint="search"
          value={query}
          onChange={(event) => form.set({ picked, query: event.target.value })}
        />
        <Select
          label={t.route}
          value={choice}
          options={[
            ...ROUTES.map((route): [string, string] => [route, t.routes[route]]),
            ...engines.map(({ id, name }): [string, string] => [id, say(name)]),
          ]}
          onChange={(picked) => form.set({ query, picked })}
        />
        <Button look="primary" disabled={!canSearch && !(loaded && address)} onClick={submit}>
          {address ? t.read : t.search}
        </Button>
      </form>
      {loaded && preview && <QueryPreview loaded={loaded} preview={preview} />}
      {address && <p className="sx-hint">{t.addressHint}</p>}
      <Problem text={opening.error} />
      {loaded && isReading && <Opened {...{ loaded, active, words }} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="sx-stack sx-scroll" tabIndex={0} hidden={loaded && isReading}>
        <Trouble {...snapshot} />
        <Problem text={switchedOff ? t.switchedOff : undefined} />
        {loaded && run && <Outcome {...{ loaded, run }} isProxyTold={!!proxyFinding(snapshot)} onRead={read} />}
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
