/** Rows and inputs that save a setting as soon as it is changed. */

import { type InputHTMLAttributes, type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react'
import { type Action, useAction } from '../kit/action.ts'
import { Problem, Select, Switch } from '../kit/controls.tsx'
import { store } from '../search/store.ts'
import { settingsText } from './text.ts'

type About = [title: string, hint: ReactNode]

/** A title, a hint, a control, and under them the reason why the control's last change failed. */
export function Row({ about, children }: { about: About; children(action: Action): ReactNode }): ReactElement {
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
      <Problem text={action.error} />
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
  value: string | number
  wide?: boolean
  /** Resolves to whether the text was saved. */
  save(text: string): Promise<boolean>
}

/** Saves on Enter, on Escape or on leaving. Text that was refused stays, and news from the host never replaces what is being typed. */
export function Field({ value, wide, save, ...props }: FieldProps): ReactElement {
  const [draft, setDraft] = useState<string>()
  const [refused, setRefused] = useState(false)
  const commit = async (): Promise<void> => {
    if (draft === undefined) return
    const saved = await save(draft.trim())
    setRefused(!saved)
    if (saved) setDraft((latest) => (latest === draft ? undefined : latest))
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (draft === undefined || event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return
    // DSH would close the page on Escape, and take the text with it. Text that was refused is let go.
    if (!refused) event.stopPropagation()
    void commit()
  }
  return (
    <input
      {...props}
      className="sx-input"
      value={draft ?? value}
      data-wide={wide}
      aria-invalid={refused}
      onChange={(event) => {
        setDraft(event.target.value)
        setRefused(false)
      }}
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
    const number = Math.max(0, Number(text.normalize('NFKC').replace(/[,。]/, '.')))
    if (!Number.isFinite(number)) throw new Error(settingsText.now().notANumber)
    return scale ? Math.round(number * scale) : number
  }
  return (
    <Field
      aria-label={label}
      inputMode="decimal"
      value={value / (scale ?? 1)}
      save={(text) => action.run(() => store.edit({ [path]: text ? read(text) : null }))}
    />
  )
}
