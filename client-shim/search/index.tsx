/** Puts the panel in the sidebar: as one of DSH's own panels where it has them, else as a button and a dialog. */

import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { addStyle, type Context, fillSlot, unlessSlot } from '../dsh.ts'
import { Button } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { Panel } from './panel.tsx'
import readingCss from './reading.css'
import css from './search.css'
import { searchText } from './text.ts'

const ID = 'sextant-search'

/** The button and the dialog are in different slots. */
let openDialog: (() => void) | undefined

function SidebarButton({ wide }: { wide: boolean }): ReactElement {
  const { title } = searchText.use()
  return (
    <button
      type="button"
      className="sx-root sx-sidebar"
      data-wide={wide}
      title={wide ? undefined : title}
      aria-label={title}
      aria-haspopup="dialog"
      onClick={() => openDialog?.()}
    >
      <Icon name="globe" size={wide ? 16 : 18} />
      {wide && title}
    </button>
  )
}

function Dialog(): ReactElement | null {
  const t = searchText.use()
  const dialog = useRef<HTMLDialogElement>(null)
  /** `undefined` until first opened. */
  const [open, setOpen] = useState<boolean>()
  useEffect(() => {
    openDialog = () => setOpen(true)
    return () => (openDialog = undefined)
  }, [])
  useLayoutEffect(() => (open ? dialog.current?.showModal() : dialog.current?.close()), [open])
  if (open === undefined) return null
  return (
    <dialog
      ref={dialog}
      className="sx-root sx-dialog"
      aria-label={t.title}
      onClose={() => setOpen(false)}
      onPointerDown={({ target }) => target === dialog.current && setOpen(false)}
    >
      <Panel active={open} />
      <Button look="quiet" aria-label={t.close} onClick={() => setOpen(false)}>
        <Icon name="close" />
      </Button>
    </dialog>
  )
}

export function mountSearch(ctx: Context): void {
  addStyle(ctx, css + readingCss)
  const entry = { id: ID, order: 40, label: () => searchText.now().title }
  fillSlot(ctx, 'main', { key: ID }, () => <Panel />)
  fillSlot(ctx, 'sidebar.panellist', entry, ({ size }: { size?: number }) => <Icon name="globe" size={size} />)
  unlessSlot(ctx, 'sidebar.panellist', () => fillSlot(ctx, 'sidebar.footer.action', entry, SidebarButton))
  unlessSlot(ctx, 'sidebar.panellist', () => fillSlot(ctx, 'shell.overlay', { id: ID }, Dialog))
}
