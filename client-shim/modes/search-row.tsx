/** The chat's row for the search that Always runs. */

import type { ReactElement } from 'react'
import type { TurnLink, TurnSearch } from '#types'
import { addChatRow, type ChatEvent, type Context } from '../dsh.ts'
import { Problem } from '../kit/controls.tsx'
import { Icon } from '../kit/icons.tsx'
import { useSay } from '../kit/text.ts'
import { modeText } from './text.ts'

interface LoggedMessage {
  id: string
  source?: { kind: string; search?: TurnSearch }
}

/** While the search runs, its message only passes through the inbox. */
function match({ type, data }: ChatEvent): { id: string; data: TurnSearch } | undefined {
  const message = {
    'user/message': data as LoggedMessage,
    'agent/inbox/spliced': (data as { inserted?: LoggedMessage[] } | undefined)?.inserted?.[0],
  }[type]
  const search = message?.source?.kind === 'sextant' && message.source.search
  return search ? { id: message.id, data: search } : undefined
}

function Link({ title, url }: TurnLink): ReactElement | null {
  // A log can come from anywhere.
  const site = /^https?:\/\/(?:[^/?#]*@)?(?:www\.)?([^/?#]+)/i.exec(url)?.[1]
  if (!site) return null
  return (
    <li>
      <a href={url} title={title} target="_blank" rel="noopener noreferrer">
        {title}
      </a>
      <span>{site}</span>
    </li>
  )
}

function SearchRow({ updates, turnEnded }: { updates: TurnSearch[]; turnEnded: boolean }): ReactElement | null {
  const t = modeText.use()
  const say = useSay()
  const search = updates.at(-1)
  if (!search || search.state === 'skipped') return null
  const unfinished = search.state === 'writing' || search.state === 'searching'
  const running = unfinished && !turnEnded
  const status =
    search.state === 'found' ? t.found(search.links.length) : t.row[unfinished && turnEnded ? 'stopped' : search.state]
  return (
    <div className="sx-root sx-turn-search" data-replaces-context data-running={running || undefined}>
      <p role="status">
        <Icon name="globe" size={14} />
        <span>{status}</span>
        {'query' in search && search.query && <b>{search.query}</b>}
      </p>
      {search.state === 'failed' && <Problem text={say(search.reason)} />}
      {search.state === 'found' && search.note && <p className="sx-hint">{say(search.note)}</p>}
      {search.state === 'found' && search.links.length > 0 && (
        <ul>
          {search.links.map((link) => (
            <Link key={link.url} {...link} />
          ))}
        </ul>
      )}
    </div>
  )
}

export function showSearches(ctx: Context): void {
  addChatRow(ctx, { kind: 'sextant-search', match, Component: SearchRow })
}
