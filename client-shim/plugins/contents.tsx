/** All that a package would use, and what has changed in it: for its card, and for the review of an install. */

import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import type { PackageChanges, PackageView, PluginKey, PluginSwitch, ServerHealth, ServerView } from '#types'
import { messageOf } from '../kit/action.ts'
import { api } from '../kit/api.ts'
import { Button, Switch } from '../kit/controls.tsx'
import { useSay } from '../kit/text.ts'
import { type Drafts, Keys } from './keys.tsx'
import { text } from './text.ts'

const TONES = { starting: 'sx-busy', running: 'sx-good', failed: 'sx-bad', waiting: 'sx-doubt', row: '' }

/** What can be done with a package that is in a store. */
export interface Controls {
  /** Which kinds of part are switched off above their own switches. */
  idle: { skills: boolean; servers: boolean }
  healthOf(server: ServerView): ServerHealth | undefined
  flip(choice: Omit<PluginSwitch, 'package'>): void
  saveKey(key: Omit<PluginKey, 'package'>): Promise<boolean>
  restart(server: ServerView): void
}

interface ContentsProps {
  view: PackageView
  drafts: Drafts
  controls?: Controls
}

interface PartProps {
  name: string
  tag?: ReactNode
  /** Absent until the package is installed. */
  toggle?: Parameters<typeof Switch>[0]
  children: ReactNode
}

function Part({ name, tag, toggle, children }: PartProps): ReactElement {
  return (
    <li className="sx-stack sx-pl-part" data-idle={toggle?.disabled}>
      <div className="sx-pl-row">
        <div className="sx-line sx-fill">
          {name}
          {tag}
        </div>
        {toggle && <Switch {...toggle} />}
      </div>
      {children}
    </li>
  )
}

function Server({ server, drafts, controls }: ContentsProps & { server: ServerView }): ReactElement {
  const [t, say] = [text.use(), useSay()]
  const { name, transport, target, details, enabled } = server
  const health = controls?.healthOf(server)
  const tag = health && (
    <span className="sx-tag">
      <span className={`sx-dot ${TONES[health.state]}`} />
      {t.health[health.state]}
    </span>
  )
  const onChange = (enabled: boolean): void => controls?.flip({ server: name, enabled })
  const toggle = { label: t.server(name), checked: enabled, disabled: controls?.idle.servers, onChange }
  return (
    <Part name={name} tag={tag} toggle={controls && toggle}>
      <p className="sx-hint">
        {t.transports[transport]} <code>{[target, ...details].join('\n')}</code>
      </p>
      {health?.error && (
        <div className="sx-pl-row">
          <p className="sx-error sx-fill" data-tone={health.state === 'waiting' ? 'warning' : undefined}>
            {say(health.error)}
          </p>
          {health.state === 'failed' && <Button onClick={() => controls?.restart(server)}>{t.restart}</Button>}
        </div>
      )}
      {health?.log && <pre>{health.log.join('\n')}</pre>}
      <Keys server={server} drafts={drafts} save={controls?.saveKey} />
    </Part>
  )
}

/** `id` is absent for the package that is being installed. */
function SkillText({ id, skill }: { id: string | undefined; skill: string }): ReactElement {
  const [shown, setShown] = useState<string>()
  useEffect(() => {
    void api('GET plugins.skill', { skill, ...(id && { package: id }) })
      .then(({ text }) => text, messageOf)
      .then(setShown)
  }, [id, skill])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <pre className="sx-pl-scroll" tabIndex={0}>
      {shown ?? text.now().loading}
    </pre>
  )
}

function Skill({ skill, view, controls }: ContentsProps & { skill: PackageView['skills'][number] }): ReactElement {
  const t = text.use()
  const { name, description, userOnly, enabled } = skill
  const [open, setOpen] = useState(false)
  const tag = (
    <>
      {userOnly && <span className="sx-tag">{t.userOnly}</span>}
      <button
        type="button"
        className="sx-pl-link"
        aria-label={`${open ? t.hideText : t.showText} ${name}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {open ? t.hideText : t.showText}
      </button>
    </>
  )
  const onChange = (enabled: boolean): void => controls?.flip({ skill: name, enabled })
  const toggle = { label: t.skill(name), checked: enabled, disabled: controls?.idle.skills, onChange }
  return (
    <Part name={name} tag={tag} toggle={controls && toggle}>
      <p className="sx-hint">{description}</p>
      {open && <SkillText key={view.stamp} id={controls && view.id} skill={name} />}
    </Part>
  )
}

export function Changes({
  heading,
  changes,
}: {
  heading: string
  changes: PackageChanges | null
}): ReactElement | null {
  const t = text.use()
  if (!changes) return null
  const files = (['added', 'changed', 'removed'] as const).flatMap((kind) =>
    changes[kind].map((path) => ({ kind, path })),
  )
  return (
    <>
      <h4>{heading}</h4>
      <ul className="sx-stack sx-pl-changes">
        {changes.components.map(({ name, before, after }) => (
          <li key={name}>
            {t.server(name)}
            <p className="sx-hint">
              {t.before} {before ? <code>{before}</code> : t.absent}
            </p>
            <p className="sx-hint">
              {t.after} {after ? <code>{after}</code> : t.absent}
            </p>
          </li>
        ))}
        {files.map(({ kind, path }) => (
          <li key={`${kind} ${path}`}>
            <span className="sx-tag">{t.files[kind]}</span> <code>{path}</code>
          </li>
        ))}
        {changes.more > 0 && <li className="sx-hint">{t.moreFiles(changes.more)}</li>}
      </ul>
    </>
  )
}

export function Contents(props: ContentsProps): ReactElement {
  const { view } = props
  const [t, say] = [text.use(), useSay()]
  return (
    <>
      <Changes heading={t.sinceApproval} changes={view.changes} />
      {view.changeNote && (
        <p className="sx-error" data-tone="warning">
          {say(view.changeNote)}
        </p>
      )}
      {view.problems.map(({ effect, file, field, message }) => (
        <p key={`${file} ${field} ${message.en}`} className="sx-error" data-tone={effect}>
          {t.effects[effect]} · <code>{field ? `${file}, ${field}` : file}</code> {say(message)}
        </p>
      ))}
      {view.servers.length > 0 && <h4>{t.options.mcpEnabled}</h4>}
      <ul className="sx-stack">
        {view.servers.map((server) => (
          <Server key={server.name} server={server} {...props} />
        ))}
      </ul>
      {view.skills.length > 0 && <h4>{t.options.skillsEnabled}</h4>}
      <ul className="sx-stack">
        {view.skills.map((skill) => (
          <Skill key={skill.name} skill={skill} {...props} />
        ))}
      </ul>
      {view.unused.length > 0 && <p className="sx-hint">{t.unused(view.unused.map((kind) => t.unusedKinds[kind]))}</p>}
      <p className="sx-hint">
        {view.source ? t.source : t.folder} <code>{view.source ?? view.folder}</code>
      </p>
    </>
  )
}
