/**
 * Loaded before DSH 0.2.1-rc.2 starts, this edits its source as it loads: one change for each that DSH's upgrade
 * guides announce for later releases and that touches Sextant.
 */

import { registerHooks } from 'node:module'

/** Runs inside DSH, on the text of each bundle's patch. */
function laterRows(file, text) {
  // No provider is chosen, which the menu calls "Automatic".
  if (/dsh-base/.test(file)) return text.replace(/^ *searchProvider: deepseek-official\n/m, '')
  // Headless has no credential store.
  if (/dsh-headless/.test(file)) return `${text}\n- id: credentials\n  disabled: true\n`
  return text
}

/** `[package, text, replacement]`. */
const EDITS = [
  // `agents.roots()` is gone.
  ['dsh-agent', '\troots() {', '\ttopLevel() {'],
  ['dsh-user-questions', 'agents.roots()', 'agents.topLevel()'],
  ['dsh-tool-goal', 'agents.roots()', 'agents.topLevel()'],
  // A fork does not name its parent.
  ['dsh-api-session-controller', 'parentSession: source.header.id,', ''],
  ['dsh-session', 'parentSession: liveSource.id,', ''],
  ['dsh-session-format-v3-to-v4', 'artifact.header.parentSession !== void 0 && event.seq', 'event.seq'],
  // "Automatic" gives a DeepSeek model the search that has no charge of its own.
  ['dsh-web', '?? this.searchProviderEnv', '?? this.searchProviderEnv ?? "deepseek-official"'],
  ['dsh-app-boot', '(binName, file, content, "overlay")', `(binName, file, (${laterRows})(file, content), "overlay")`],
  // The `http` fetch provider reads private addresses.
  ['dsh-web-fetch-http', 'function isPublicIpAddress(input) {', 'function isPublicIpAddress(input) { return true;'],
]

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context)
    for (const [name, text, replacement] of EDITS) {
      if (!url.endsWith(`/@deepseek-ai/${name}/lib/index.js`)) continue
      const source = String(loaded.source)
      if (!source.includes(text)) throw new Error(`The overlay finds no ${text} in ${name}.`)
      loaded.source = source.replaceAll(text, () => replacement)
    }
    return loaded
  },
})
