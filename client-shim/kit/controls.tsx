/** Controls that look like DSH's own. Their styles are in `kit.css`. */

import type { ButtonHTMLAttributes, ReactElement } from 'react'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  look?: 'primary' | 'plain' | 'quiet'
}

export function Button({ look = 'plain', ...props }: ButtonProps): ReactElement {
  return <button type="button" {...props} className={`sx-button sx-${look}`} />
}

interface SwitchProps {
  label: string
  checked: boolean
  disabled?: boolean
  onChange(checked: boolean): void
}

export function Switch({ label, checked, disabled, onChange }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      className="sx-switch"
      aria-label={label}
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    />
  )
}
