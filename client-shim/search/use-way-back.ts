import { useEffect } from 'react'

const MARK = 'sextantReading'
const isMarked = (): boolean => history.state?.[MARK] === true

/**
 * While `isOpen`, the browser's Back calls `close`, and so does Escape unless the focus is in some other part of DSH.
 * `close` must not change.
 */
export function useWayBack(isOpen: boolean, close: () => void): void {
  useEffect(() => {
    if (!isOpen) return
    const listening = new AbortController()
    const { signal } = listening
    if (!isMarked()) history.pushState({ ...history.state, [MARK]: true }, '')
    window.addEventListener('popstate', () => isMarked() || close(), { signal })
    const onKeyDown = (event: KeyboardEvent): void => {
      const isOurs = event.target === document.body || (event.target as Element).closest('.sx-panel')
      if (event.key !== 'Escape' || event.isComposing || !isOurs) return
      // Where the panel is a dialog, Escape would close that too.
      event.preventDefault()
      event.stopPropagation()
      close()
    }
    window.addEventListener('keydown', onKeyDown, { signal, capture: true })
    return () => {
      listening.abort()
      if (isMarked()) history.back()
    }
  }, [isOpen, close])
}
