/** The page or file that is open in the panel, over the results. */

import { type ReactElement, useEffect, useRef } from 'react'
import { newId } from '../kit/api.ts'
import { cell } from '../kit/cell.ts'
import { Button } from '../kit/controls.tsx'
import { loadCore, type PageCore } from '../kit/core.ts'
import { Reading } from './reading.tsx'
import { useRun } from './run.ts'
import { SavedPage } from './saved-page.tsx'
import { addressSource, fileSource, openFile, type PageSource, type SavedFile } from './source.ts'
import type { Loaded } from './store.ts'
import { searchText } from './text.ts'
import { useWayBack } from './use-way-back.ts'

interface Item {
  key: string
  source: PageSource
  fragment?: string
  file?: SavedFile
  /** Gets the focus back. */
  opener: Element | null
}

export const opened = cell<Item | undefined>(undefined)

const open = (item: Omit<Item, 'key' | 'opener'>): void =>
  opened.set({ ...item, key: newId(), opener: document.activeElement })

export function openAddress(core: PageCore, url: string, title?: string): void {
  const [address = '', ...rest] = url.split('#')
  open({ source: addressSource(core, address, title ?? address), fragment: rest.join('#') })
}

export async function openDropped(dropped: File): Promise<void> {
  const core = await loadCore()
  const file = await openFile(core, dropped)
  open({ file, source: fileSource(core, file) })
}

function close(): void {
  const opener = opened.get()?.opener as HTMLElement | null | undefined
  opened.set(undefined)
  requestAnimationFrame(() => opener?.focus())
}

export function Opened({ loaded, active, words }: { loaded: Loaded; active: boolean; words: string }): ReactElement {
  const t = searchText.use()
  const item = opened.use()
  const hasResults = useRun() !== undefined
  const root = useRef<HTMLDivElement>(null)
  useWayBack(active, close)
  // The button that opened a result is now hidden.
  useEffect(() => {
    if (item?.opener?.closest('.sx-result')) root.current?.querySelector('button')?.focus()
  }, [item])
  return (
    <div ref={root} className="sx-opened">
      <div>
        <Button onClick={close}>{hasResults ? t.back : t.close}</Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="sx-stack sx-scroll" tabIndex={0}>
        {item?.file ? (
          <SavedPage key={item.key} {...{ loaded, words }} file={item.file} source={item.source} />
        ) : (
          item && <Reading key={item.key} core={loaded.core} source={item.source} fragment={item.fragment} />
        )}
      </div>
    </div>
  )
}
