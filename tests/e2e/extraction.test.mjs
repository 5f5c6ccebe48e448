/** A floor under the reader's score on real pages, from sites that its model was not fitted to. */

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { bindings } from '../../build/bindings.js'
import { outside } from '../support/home.mjs'
import { isHeldOut, mainText, realPages, score } from '../support/real-pages.mjs'

const folder = outside('pages')

test('the main text of real pages is found', { skip: !folder && 'needs ../shared/pages' }, (t) => {
  const wasm = bindings()
  wasm.initSync({ module: readFileSync(new URL('../../pkg/core.wasm', import.meta.url)) })
  const pages = realPages(folder).filter(isHeldOut)
  const { f1, halfLost } = score(
    pages.map((page) => mainText(wasm, page)),
    pages,
  )
  t.diagnostic(`${pages.length} pages: F1 ${f1.toFixed(3)}, half lost ${halfLost.toFixed(3)}`)
  assert.ok(pages.length >= 40 && f1 >= 0.83 && halfLost <= 0.085)
})
