/** The composer's three-way control, and the chat's row for an Always search. */

import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { addStyle, type Context, fillSlot } from '../dsh.ts'
import { Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { useSay } from '../kit/text.ts'
import css from './modes.css'
import { showSearches } from './search-row.tsx'
import { MODES, modeText } from './text.ts'
import { type SessionMode, useMode } from './use-mode.ts'

interface ComposerProps {
  sessionId: string
  useSession<T>(select: (session: { running: boolean }) => T): T
  useInput<T>(select: (input: { draft: string }) => T): T
}

const EDGE_PX = 8

function Menu({ mode, close }: { mode: SessionMode; close(): void }): ReactElement {
  const t = modeText.use()
  const say = useSay()
  const menu = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = menu.current as HTMLDivElement
    const overflow = element.getBoundingClientRect().right + EDGE_PX - window.innerWidth
    if (overflow > 0) element.style.left = `${-overflow}px`
    element.querySelector<HTMLElement>('[aria-checked=true]')?.focus()
  }, [])

  const onKeyDown = (event: KeyboardEvent): void => {
    const items = [...event.currentTarget.querySelectorAll('button')]
    const at = items.indexOf(event.target as HTMLButtonElement)
    const target = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key]
    if (event.key === 'Escape') close()
    else if (target !== undefined) items.at(target)?.focus()
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <div className="sx-menu" ref={menu}>
      <div role="menu" aria-label={t.title} onKeyDown={onKeyDown}>
        {MODES.map((option) => (
          <button
            key={option}
            type="button"
            role="menuitemradio"
            tabIndex={-1}
            aria-checked={option === mode.view?.mode}
            aria-disabled={!mode.view?.enabled}
            onClick={async () => mode.view?.enabled && (await mode.choose(option)) && close()}
          >
            <span>
              {t.name[option]}
              <span className="sx-hint">{t.meaning[option]}</span>
            </span>
            {option === mode.view?.mode && <Icon name="check" />}
          </button>
        ))}
      </div>
      {!mode.view?.enabled && <p className="sx-hint">{t.locked}</p>}
      <Problem text={mode.warning && say(mode.warning)} />
      <Problem text={mode.error && t.failed(mode.error)} />
    </div>
  )
}

function Control({ ctx, sessionId, useSession, useInput }: ComposerProps & { ctx: Context }): ReactElement | null {
  const t = modeText.use()
  const draft = useInput((input) => input.draft)
  const running = useSession((session) => session.running)
  const mode = useMode(ctx, sessionId, draft, running)
  const [open, setOpen] = useState(false)
  const root = useRef<HTMLDivElement>(null)
  const chip = useRef<HTMLButtonElement>(null)

  // A choice that did not follow its draft must not go unseen.
  const hasNotice = Boolean(mode.error ?? mode.warning)
  useEffect(() => setOpen(hasNotice), [hasNotice])

  useEffect(() => {
    if (!open) return
    const dismiss = ({ target }: Event): unknown => root.current?.contains(target as Node) || setOpen(false)
    const events = new AbortController()
    document.addEventListener('pointerdown', dismiss, { signal: events.signal })
    // DSH moves the focus by itself when a draft arrives.
    if (!hasNotice) document.addEventListener('focusin', dismiss, { signal: events.signal })
    return () => events.abort()
  }, [open, hasNotice])

  const { view } = mode
  // Off outlasts the switch for modes, so it stays in sight.
  if (!view || (!view.enabled && view.mode !== 'off')) return null
  const label = t.chip[view.mode]
  const close = (): void => {
    setOpen(false)
    chip.current?.focus()
  }
  const toggle = (): void => {
    if (!open) mode.refresh()
    setOpen(!open)
  }
  return (
    <div className="sx-root sx-mode" ref={root}>
      <button
        type="button"
        ref={chip}
        className="sx-chip"
        data-mode={view.mode}
        title={label}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={toggle}
      >
        <Icon name={view.mode === 'off' ? 'blocked' : 'globe'} size={14} />
        <span className="sx-wide">{label}</span>
        <span className="sx-narrow">{t.name[view.mode]}</span>
        <Icon name="chevron" size={14} />
      </button>
      {open && <Menu mode={mode} close={close} />}
    </div>
  )
}

export function mountModes(ctx: Context): void {
  addStyle(ctx, css)
  showSearches(ctx)
  fillSlot(ctx, 'conversation.input.left', { id: 'sextant-mode', order: 10 }, (props: ComposerProps) => (
    <Control key={props.sessionId} {...props} ctx={ctx} />
  ))
}
