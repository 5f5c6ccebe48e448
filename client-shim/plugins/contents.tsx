/** All that a package would use, and what has changed in it: for its card, and for the review of an install. */

import { type ReactElement, type ReactNode, useState } from 'react'
import type { ComponentView, PackageView, PluginKey, PluginSettings, PluginSwitch, ServerView } from '#types'
import { api } from '../kit/api.ts'
import { Button, Prose, Switch } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { Changes } from './changes.tsx'
import { Disclosure, Fetched } from './disclosure.tsx'
import { type Health, healthOf } from './health.ts'
import { type Drafts, Keys } from './keys.tsx'
import { ServerStatus, ServerTag } from './server-status.tsx'
import { text } from './text.ts'

/** Each list of a package, the field that switches one of it, and its setting. What runs comes first. */
export const GROUPS = [
  ['hooks', 'hook', 'hooksEnabled'],
  ['servers', 'server', 'mcpEnabled'],
  ['setup', 'setup', 'mcpEnabled'],
  ['shell', 'shell', 'hooksEnabled'],
  ['skills', 'skill', 'skillsEnabled'],
  ['agents', 'agent', 'skillsEnabled'],
] as const

/** How many skills or agents are shown before the user asks for all. Whatever runs is always shown. */
const FIRST_FEW = 6

/** What only a package that is in a store has. */
export interface Stored {
  settings: PluginSettings
  health: Health
  saveKey(key: Omit<PluginKey, 'package'>): Promise<boolean>
  refresh(): void
}

interface ContentsProps {
  view: PackageView
  drafts: Drafts
  flip(choice: PluginSwitch): void
  stored?: Stored
}

type GroupProps = ContentsProps & { group: (typeof GROUPS)[number] }

const isServer = (component: ComponentView): component is ServerView => component.kind === 'server'

function Component({
  component,
  group,
  view,
  drafts,
  flip,
  stored,
}: GroupProps & { component: ComponentView }): ReactElement {
  const t = text.use()
  const [open, setOpen] = useState(false)
  const [, field, setting] = group
  const { kind, name, description, target, details, userOnly, enabled, waiting } = component
  const server = isServer(component) ? component : undefined
  const health = server && stored && healthOf(view, server, stored.health)
  const isIdle = stored && !(view.enabled && stored.settings[setting])
  const load = () => api('GET plugins.skill', { [field]: name, ...(stored && { package: view.id }) })
  return (
    <li className="sx-stack sx-pl-part" data-idle={isIdle}>
      <div className="sx-pl-row">
        <div className="sx-line sx-fill">
          {name}
          <ServerTag health={health} />
          {waiting && enabled && (
            <span className="sx-tag" data-tone="warning">
              {t.waiting}
            </span>
          )}
          {userOnly && <span className="sx-tag">{t.userOnly}</span>}
          {target === null && <Disclosure label={t.showText} name={name} open={open} onChange={setOpen} />}
        </div>
        <Switch
          label={`${t.kinds[kind]} ${name}`}
          checked={enabled}
          disabled={isIdle}
          onChange={(enabled) => flip({ [field]: name, enabled })}
        />
      </div>
      <p className="sx-hint">
        {target === null ? description : t.runs(component, server?.transport)}{' '}
        {target !== null && <code>{[target, ...details].join('\n')}</code>}
      </p>
      {target === null && details.length > 0 && <code className="sx-hint">{details.join('\n')}</code>}
      {open && <Fetched key={view.stamp} load={load} />}
      {server && stored && <ServerStatus id={view.id} server={server} health={health} refresh={stored.refresh} />}
      {server && <Keys keys={server.keys} server={server} drafts={drafts} save={stored?.saveKey} />}
    </li>
  )
}

function Group(props: GroupProps): ReactElement | null {
  const t = text.use()
  const [showsAll, setShowsAll] = useState(false)
  const [list] = props.group
  const all: ComponentView[] = props.view[list]
  if (all.length === 0) return null
  const isLong = all.length > FIRST_FEW + 2 && all.every(({ target }) => target === null)
  return (
    <>
      <div className="sx-pl-row">
        <h4 className="sx-fill">{t.groups[list]}</h4>
        {isLong && (
          <Button look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {t.showAll(all.length)}
          </Button>
        )}
      </div>
      <ul className="sx-stack">
        {(isLong && !showsAll ? all.slice(0, FIRST_FEW) : all).map((component) => (
          <Component key={component.name} component={component} {...props} />
        ))}
      </ul>
    </>
  )
}

export function Contents(props: ContentsProps): ReactElement {
  const { view, drafts, stored } = props
  const [t, say] = [text.use(), useSay()]
  const unused = view.unused.map((kind) => t.unusedKind(t.unusedKinds[kind], view.unusedNames[kind]))
  return (
    <>
      <Changes key={view.stamp} heading={t.sinceApproval} changes={view.changes} id={view.id} />
      {[...view.notes, ...(view.changeNote ? [view.changeNote] : [])].map((note) => (
        <p key={note.code} className="sx-error" data-tone="warning">
          {say(note)}
        </p>
      ))}
      {view.problems.map(({ effect, file, field, message }) => (
        <p key={`${file} ${field} ${message.en}`} className="sx-error" data-tone={effect}>
          {t.effects[effect]} · <code>{field ? `${file}, ${field}` : file}</code> <Prose text={say(message)} />
        </p>
      ))}
      {GROUPS.map((group) => (
        <Group key={group[0]} group={group} {...props} />
      ))}
      {view.options.length > 0 && <h4>{t.settings}</h4>}
      <Keys keys={view.options} drafts={drafts} save={stored?.saveKey} />
      {unused.length > 0 && <p className="sx-hint">{t.unused(unused)}</p>}
      <p className="sx-hint">
        {view.source ? t.source : t.folder} <code>{view.source ?? view.folder}</code>
      </p>
    </>
  )
}

/** What a yes allows. It stands in the flow of the review, after all that it is about, and covers none of it. */
export function Consent({ view, children }: { view: PackageView; children: ReactNode }): ReactElement {
  const say = useSay()
  return (
    <div className="sx-stack sx-pl-consent">
      <ul className="sx-hint">
        {view.consent.map((sentence) => (
          <li key={sentence.code}>{say(sentence)}</li>
        ))}
      </ul>
      <div className="sx-pl-row sx-pl-buttons">{children}</div>
    </div>
  )
}
