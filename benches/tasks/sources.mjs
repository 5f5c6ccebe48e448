/** The real pages that the reading benchmarks use, and when a text holds an answer. */

import { existsSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { outside } from '../../tests/support/home.mjs'

/** For each prefix of a page's name: what provides it, and its file. */
const SOURCES = {
  python: ["Debian's python3.11-doc", (name) => `/usr/share/doc/python3.11/html/${name}.html`],
  git: ["Debian's git-doc", (name) => `/usr/share/doc/git-doc/${name}.html`],
  r: ["Debian's r-doc-pdf", (name) => `/usr/share/R/doc/manual/${name}.pdf`],
  wcxb: ['../shared', (name) => outside(`pages/html/${name}.html.gz`)],
}

/**
 * A page such as `git:git-log`, or a number in `../shared/pages`. Without it, only what it `needs`.
 * @param {string} page
 * @returns {{ needs: string, bytes?: Buffer, type?: string }}
 */
export function source(page) {
  const [prefix, name] = page.includes(':') ? page.split(':') : ['wcxb', page]
  const [needs, fileOf] = SOURCES[prefix]
  const file = fileOf(name)
  if (!file || !existsSync(file)) return { needs }
  const bytes = file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file)
  return { needs, bytes, type: file.endsWith('.pdf') ? 'application/pdf' : 'text/html' }
}

/** @param {string} text */
const wordsOf = (text) =>
  text
    .replace(/\]\([^)\s]*( "[^"]*")?\)/g, ']')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')

/**
 * By words only, and without the targets of links.
 * @param {string} text
 * @param {string} answer
 */
export const holds = (text, answer) => wordsOf(text).includes(wordsOf(answer).trim())
