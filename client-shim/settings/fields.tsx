/** Rows and inputs that save a setting as soon as it is changed. */

import {
  type InputHTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react'
import { type Action, useAction } from '../kit/action.ts'
import { Problem, Select, Switch } from '../kit/controls.tsx'
import { reportUnsaved } from '../kit/unsaved.tsx'
import { type Loaded, store } from '../search/store.ts'
import { settingsText } from './text.ts'

type About = [title: string, hint: ReactNode]

interface RowProps {
  about: About
  /** What is wrong with the setting as it is. */
  note?: ReactNode
  children(action: Action): ReactNode
}

/** A title, a hint, a control, and under them the reason why the control's last change failed. */
export function Row({ about, note, children }: RowProps): ReactElement {
  const action = useAction()
  return (
    <div className="sx-row sx-stack">
      <div className="sx-line">
        <div className="sx-fill">
          {about[0]}
          <p className="sx-hint">{about[1]}</p>
        </div>
        {children(action)}
      </div>
      {action.error ? <Problem text={action.error} /> : note}
    </div>
  )
}

interface SettingProps<Value> {
  about: About
  path: string
  value: Value
}

export function SwitchRow({ about, path, value }: SettingProps<boolean>): ReactElement {
  return (
    <Row about={about}>
      {({ run }) => (
        <Switch label={about[0]} checked={value} onChange={(on) => run(() => store.edit({ [path]: on }))} />
      )}
    </Row>
  )
}

export function ChoiceRow(props: SettingProps<string> & { names: Record<string, string> }): ReactElement {
  const { about, path, value, names } = props
  return (
    <Row about={about}>
      {({ run }) => (
        <Select
          label={about[0]}
          value={value}
          options={Object.entries(names)}
          onChange={(choice) => run(() => store.edit({ [path]: choice }))}
        />
      )}
    </Row>
  )
}

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string
  value: string | number
  wide?: boolean
  /** Shows why `save` failed. */
  action: Action
  save(text: string): Promise<unknown>
}

/**
 * Saves on Enter, on Escape or on leaving. Text that was refused stays, and news from the host never replaces what is being
 * typed. If the field goes with text that could not be saved, a notice says so.
 */
export function Field({ label, value, wide, action, save, ...props }: FieldProps): ReactElement {
  const [draft, setDraft] = useState<string>()
  const [refused, setRefused] = useState(false)
  /** Saves the draft, once however often it is called. */
  const saving = useRef<() => Promise<unknown>>(undefined)
  const name = useRef(label)
  name.current = label
  useEffect(() => () => void saving.current?.().catch((why) => reportUnsaved(name.current, why)), [])
  const edit = (text: string): void => {
    let started: Promise<unknown> | undefined
    saving.current = () => (started ??= Promise.resolve().then(() => save(text.trim())))
    setDraft(text)
    setRefused(false)
  }
  const commit = async (): Promise<void> => {
    if (draft === undefined) return
    // The host may be back.
    if (refused) edit(draft)
    const work = saving.current as () => Promise<unknown>
    const saved = await action.run(work)
    if (saving.current !== work) return
    setRefused(!saved)
    if (saved) setDraft(undefined)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (draft === undefined || event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return
    // DSH would close the page on Escape, before the reason for a refusal was seen.
    if (!refused) event.stopPropagation()
    void commit()
  }
  return (
    <input
      {...props}
      className="sx-input"
      aria-label={label}
      value={draft ?? value}
      data-wide={wide}
      aria-invalid={refused}
      onChange={(event) => edit(event.target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  )
}

interface NumberProps {
  label: string
  path: string
  value: number
  /** How many of the setting's units make one of those shown. */
  scale?: number
  action: Action
}

/** Emptying it restores the default. */
export function NumberField({ label, path, value, scale, action }: NumberProps): ReactElement {
  const read = (text: string): number => {
    const number = (store.snapshot.loaded as Loaded).core.call('page.number', text.normalize('NFKC'))
    if (number === null || number < 0) throw new Error(settingsText.now().notANumber)
    return scale ? Math.round(number * scale) : number
  }
  return (
    <Field
      label={label}
      action={action}
      inputMode="decimal"
      value={value / (scale ?? 1)}
      save={(text) => store.edit({ [path]: text ? read(text) : null })}
    />
  )
}
