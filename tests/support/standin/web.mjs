/** The `web` service from 0.2.1 on: its selection is live config, which the settings service saves in the profile. */

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { dshBin } from '../../../scripts/tools.mjs'
import { applied } from '../profile-patch.mjs'
import { forPlugin, urlOf } from './real.mjs'

const { composeEntries, loadOptionalPatches, loadProfile } = await import(urlOf('dsh-app-boot'))
const { SettingsProvider } = await import(urlOf('dsh-settings'))
const real = await import(urlOf('dsh-web'))

export const { WebError } = real

let current

export default class extends real.WebRuntime {
  constructor(ctx, config) {
    super(ctx, config)
    current = config
    this.config = Object.freeze({ searchProvider: Object.freeze({ get: () => current.searchProvider }) })
    // Nothing reads the old field any more.
    Object.defineProperty(this, 'searchProviderId', { value: undefined })
    // A change of config no longer restarts the service.
    ctx.on('internal/update', (config) => {
      current = config
    })
    const result = { sources: [{ url: 'https://search-api.example/' }], truncated: false }
    this.registerSearchProvider({ id: 'deepseek-search-api', available: () => true, search: async () => result })
  }

  search(request, signal) {
    const chosen = { searchProviders: this.searchProviders, searchProviderId: this.config.searchProvider.get() }
    return super.search.call(chosen, request, signal)
  }
}

const profile = () => loadProfile('dsh', 'web', join(dshBin, '../../package.json'))
const isWeb = ({ id }) => id === 'web'
const inherited = () => composeEntries(profile().layers.map(({ patches }) => patches)).find(isWeb).config

/** Writes the row's whole config, or removes the row when all of it is inherited. `unset` means "as inherited". */
async function mutate(id, ops) {
  if (loadOptionalPatches('dsh', join(process.env.DSH_HOME, 'cordis.patch.yml'))?.some(isWeb))
    throw new Error('a home patch overrides this row')
  const config = { ...current }
  for (const { op, path, value } of ops) config[path[0]] = op === 'set' ? value : inherited()[path[0]]
  const { patches, patchPath } = profile()
  const own = isDeepStrictEqual(config, inherited()) ? [] : [{ id, config }]
  writeFileSync(patchPath, JSON.stringify([...patches.filter((row) => !isWeb(row)), ...own]))
  await applied(process.env.DSH_HOME, () => isDeepStrictEqual(current, config))
}

forPlugin(SettingsProvider.prototype, 'mutate', () => mutate)
forPlugin(SettingsProvider.prototype, 'describe', () => () => [{ ns: 'web', value: current, base: inherited() }])
