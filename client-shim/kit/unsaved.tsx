/** Tells of a change that failed after its page was left, where there is no field to show the reason under. */

import type { ReactElement } from 'react'
import { messageOf } from './action.ts'
import { cell } from './cell.ts'
import { Button, Prose, sentence } from './controls.tsx'
import { defineText } from './text.ts'

const text = defineText(
  { unsaved: (name: string) => `Sextant did not save “${name}”.`, close: 'Close' },
  { unsaved: (name) => `Sextant 未能保存“${name}”。`, close: '关闭' },
)

/** By the name of what was changed. */
const failures = cell<Record<string, unknown>>({})

export const reportUnsaved = (name: string, why: unknown): void => failures.set({ ...failures.get(), [name]: why })

export function Unsaved(): ReactElement | null {
  const t = text.use()
  const all = Object.entries(failures.use())
  return all.length === 0 ? null : (
    <div className="sx-root sx-card sx-line sx-unsaved" role="alert">
      <div className="sx-stack sx-fill">
        {all.map(([name, why]) => (
          <p key={name} className="sx-error">
            {t.unsaved(name)} <Prose text={sentence(messageOf(why))} />
          </p>
        ))}
      </div>
      <Button onClick={() => failures.set({})}>{t.close}</Button>
    </div>
  )
}
