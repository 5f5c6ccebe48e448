/**
 * A click acts only on the control that it was aimed at. This is held here, for every control inside an `.sx-root`, so no
 * component needs to think of it.
 */

import type { Context } from '../dsh.ts'

/** Less than a person needs to see that something has changed and hold back a click. */
const REACTION_MS = 500
/** How far the pointer strays between the clicks of a double click. */
const STRAY_PX = 6

const CONTROLS = 'button, a[href], summary, label, [type="checkbox"], [type="radio"]'
/** A double click selects a word in these, also when they stand within a label. */
const FIELDS = 'textarea, select, input'

function controlAt({ target }: Event): Element | undefined {
  const nearest = target instanceof Element ? target.closest(`${CONTROLS}, ${FIELDS}`) : null
  return nearest?.matches(CONTROLS) && nearest.closest('.sx-root') ? nearest : undefined
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

type Listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void

/** A double click that begins on a control of ours is one click, whatever has come to lie under the second: ours or DSH's. */
function ignoreRepeats(on: Listen): void {
  let first: MouseEvent | undefined
  on('mousedown', (event) => {
    if (event.detail === 1) first = controlAt(event) && event
  })
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) {
    on(type, (event) => event.detail > 1 && first && swallow(event))
  }
  // Popups close on a press outside them, and a pointer event does not count its clicks.
  on('pointerdown', (event) => {
    if (!first || controlAt(event) || event.timeStamp - first.timeStamp > REACTION_MS) return
    if (Math.hypot(event.x - first.x, event.y - first.y) <= STRAY_PX) event.stopImmediatePropagation()
  })
  on('keydown', (event) => event.repeat && event.key === 'Enter' && controlAt(event) && swallow(event))
}

/** A control that has only just come under a resting mouse takes no click: the click was meant for what was there before. */
function ignoreNewcomers(on: Listen): void {
  let hovered: Element | undefined
  let arrivedAt = Number.NEGATIVE_INFINITY
  let scrolledAt = Number.NEGATIVE_INFINITY
  on('pointerover', (event) => {
    const control = event.pointerType === 'mouse' ? controlAt(event) : undefined
    if (control && control !== hovered) arrivedAt = event.timeStamp
    hovered = control
  })
  // When it is the mouse that moves, this follows `pointerover` at once.
  on('pointermove', () => (arrivedAt = Number.NEGATIVE_INFINITY))
  on('wheel', ({ timeStamp }) => (scrolledAt = timeStamp))
  on('click', (event) => {
    const isUnaimed = event.timeStamp - arrivedAt < REACTION_MS && arrivedAt - scrolledAt > REACTION_MS
    // A click by the keyboard has no count.
    if (isUnaimed && event.detail > 0 && controlAt(event)) swallow(event)
  })
}

export function guardClicks(ctx: Context): void {
  ctx.effect(() => {
    const listening = new AbortController()
    const on: Listen = (type, listener) =>
      window.addEventListener(type, listener, { capture: true, passive: type === 'wheel', signal: listening.signal })
    ignoreRepeats(on)
    ignoreNewcomers(on)
    return () => listening.abort()
  })
}
