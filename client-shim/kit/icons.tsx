/** Line icons on a 16-unit grid. Our own, because DSH renames its icons between versions. */

import type { ReactElement } from 'react'

const RING = 'M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13'
const GLOBE = `${RING}M1.5 8h13M8 1.5c-3.6 3.4-3.6 9.6 0 13M8 1.5c3.6 3.4 3.6 9.6 0 13`

const PATHS = {
  globe: GLOBE,
  blocked: `${RING}M3.4 3.4l9.2 9.2`,
  question: `${RING}M6.2 6.4a1.8 1.8 0 1 1 2.7 1.55c-.55.33-.9.6-.9 1.25M8 11.2v.05`,
  check: 'M3 8.5l3.2 3.2L13 4.8',
  chevron: 'M4.5 6.5L8 10l3.5-3.5',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  grip: 'M5.5 4h1M9.5 4h1M5.5 8h1M9.5 8h1M5.5 12h1M9.5 12h1',
}

export function Icon({ name, size = 16 }: { name: keyof typeof PATHS; size?: number }): ReactElement {
  return (
    <svg className="sx-icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
