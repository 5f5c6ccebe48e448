import assert from 'node:assert/strict'
import { visit } from './ui.mjs'

let window

/** Like `visit`, but tests without `options` share one window, since opening DSH takes seconds. */
export async function revisit(t, dsh, options) {
  if (options) return visit(t, dsh, options)
  window ??= await visit({ after() {} }, dsh, { permissions: ['clipboard-read', 'clipboard-write'] })
  Object.assign(window, { expected: /^$/ }).sent.length = 0
  t.after(async () => {
    await window.unrouteAll({ behavior: 'ignoreErrors' })
    // Unmounts whatever the test had open.
    await window.getByRole('button', { name: 'Automation tasks' }).click()
    assert.deepEqual(
      window.errors.splice(0).filter((error) => !window.expected.test(error)),
      [],
    )
  })
  return window
}
