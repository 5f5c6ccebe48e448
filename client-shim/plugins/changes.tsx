/** How a package differs from what was approved or installed. */

import { type ReactElement, useState } from 'react'
import type { PackageChanges } from '#types'
import { api } from '../kit/api.ts'
import { Disclosure, Fetched } from './disclosure.tsx'
import { text } from './text.ts'

const FILE_KINDS = ['added', 'changed', 'removed'] as const

interface ChangesProps {
  heading: string
  changes: PackageChanges | null
  /** Absent for the package that is being installed. */
  id?: string
}

function File({ kind, file, id }: { kind: (typeof FILE_KINDS)[number]; file: string; id?: string }): ReactElement {
  const t = text.use()
  const [open, setOpen] = useState(false)
  return (
    <li>
      <span className="sx-tag">{t.files[kind]}</span> <code>{file}</code>{' '}
      <Disclosure label={t.showDiff} name={file} open={open} onChange={setOpen} />
      {open && <Fetched isDiff load={() => api('GET plugins.diff', { file, ...(id && { package: id }) })} />}
    </li>
  )
}

export function Changes({ heading, changes, id }: ChangesProps): ReactElement | null {
  const t = text.use()
  if (!changes) return null
  return (
    <>
      <h4>{heading}</h4>
      <ul className="sx-stack sx-pl-changes">
        {changes.components.map(({ kind, name, before, after }) => (
          <li key={`${kind} ${name}`}>
            {t.kinds[kind]} {name}
            <p className="sx-hint">
              {t.before} {before ? <code>{before}</code> : t.absent}
            </p>
            <p className="sx-hint">
              {t.after} {after ? <code>{after}</code> : t.absent}
            </p>
          </li>
        ))}
        {FILE_KINDS.flatMap((kind) =>
          changes[kind].map((file) => <File key={`${kind} ${file}`} {...{ kind, file, id }} />),
        )}
        {changes.more > 0 && <li className="sx-hint">{t.moreFiles(changes.more)}</li>}
      </ul>
    </>
  )
}
