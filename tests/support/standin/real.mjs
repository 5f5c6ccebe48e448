/** Within DSH's process: its own packages, and ways to show the plugin something other than what DSH itself sees. */

import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { getCallSites } from 'node:util'
import { dshBin } from '../../../scripts/tools.mjs'

export const late = process.env.STANDIN_FORM === 'late'

export const urlOf = (name) => pathToFileURL(createRequire(dshBin).resolve(`@deepseek-ai/${name}`)).href

export const breach = (what) => console.log(`breach: ${what}`)

/** Whether the plugin's own code is the caller, looking past this folder and the proxies of Cordis. */
export function byPlugin() {
  const isBetween = ({ scriptName, functionName }) =>
    /support.standin/.test(scriptName) || (/cordis/.test(scriptName) && /^(get|apply|)$/.test(functionName))
  return /dsh-sextant.pkg.host\.js/.test(getCallSites(8).find((site) => !isBetween(site))?.scriptName)
}

/** Makes the plugin, and only the plugin, read `instead(owner)` as the member `name`. */
export function forPlugin(target, name, instead = () => undefined) {
  const { get, value } = Object.getOwnPropertyDescriptor(target, name)
  Object.defineProperty(target, name, {
    get() {
      return byPlugin() ? instead(this) : (get?.call(this) ?? value)
    },
  })
}

/** Puts `around(real, ...args)` in the place of a method. */
export function wrap(target, name, around) {
  const real = target[name]
  target[name] = function (...args) {
    return around.call(this, real.bind(this), ...args)
  }
}
