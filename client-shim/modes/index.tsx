/** The composer's three-way control, and the chat's row for an Always search. */

import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { addStyle, type Context, fillSlot, isBlank } from '../dsh.ts'
import { Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import css from './modes.css'
import { showSearches } from './search-row.tsx'
import { MODES, modeText } from './text.ts'
import { followModes, type SessionMode, useMode } from './use-mode.ts'

interface ComposerProps {
  sessionId: string
  useSession<T>(select: (session: { blank: boolean }) => T): T
}

const EDGE_PX = 8

function Menu({ mode, close }: { mode: SessionMode; close(): void }): ReactElement {
  const t = modeText.use()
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
      <Problem text={mode.error && (mode.isDraft ? t.notSent : t.failed)(mode.error)} />
    </div>
  )
}

function Control({ ctx, sessionId, useSession }: ComposerProps & { ctx: Context }): ReactElement | null {
  const t = modeText.use()
  // A session's own flag starts out true, until its log has been read.
  const blank = useSession((session) => session.blank) && isBlank(ctx, sessionId)
  const mode = useMode(ctx, sessionId, blank)
  const [open, setOpen] = useState(false)
  const root = useRef<HTMLDivElement>(null)
  const chip = useRef<HTMLButtonElement>(null)

  // A message that was held back must not go unexplained.
  const hasNotice = Boolean(mode.error)
  useEffect(() => setOpen(hasNotice), [hasNotice])

  useEffect(() => {
    if (!open) return
    const dismiss = ({ target }: Event): unknown => root.current?.contains(target as Node) || setOpen(false)
    const events = new AbortController()
    document.addEventListener('pointerdown', dismiss, { signal: events.signal })
    // DSH moves the focus by itself when it gives a message back.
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
  followModes(ctx)
  fillSlot(ctx, 'conversation.input.left', { id: 'sextant-mode', order: 10 }, (props: ComposerProps) => (
    <Control key={props.sessionId} {...props} ctx={ctx} />
  ))
}
