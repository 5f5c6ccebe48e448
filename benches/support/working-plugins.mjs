// The share of real plugins in which Sextant runs every part. Each is installed into an empty home by the CLI, which
// starts no server and runs no hook. Plugins that a marketplace lists from elsewhere are not fetched.

import { basename, resolve } from 'node:path'
import { cli, scratch } from '../../tests/support/home.mjs'

/** DSH has no place for these, so a plugin that needs one is counted apart. */
const OUT_OF_SCOPE = ['lspServers', 'apps']
/** Warnings that cost the plugin nothing that it has on its own host. Any other counts as a part that fails. */
const HARMLESS =
  /is not loaded: it is inside another skill|is not a field of|looks like a credential|only a placeholder|the tools of each one/

/** Why not every part of the package works; nothing if all do. */
function gaps({ problems, unused, unusedNames, notes, servers }) {
  const failing = problems.filter(({ effect, message }) => effect !== 'warning' || !HARMLESS.test(message))
  // One server serves every session, so it cannot be told the folder of one.
  const perProject = servers.filter(({ keys }) =>
    keys.some(({ name, required }) => required && /PROJECT_DIR/.test(name)),
  )
  return [
    ...failing.map(({ file, field, message }) => `${file}${field ? `, ${field}` : ''}: ${message}`),
    ...unused.map((kind) => `not used: ${kind} ${unusedNames[kind]?.join(', ') ?? ''}`.trim()),
    ...notes.filter((note) => !/depends on plugins/.test(note)),
    ...perProject.map(({ name }) => `server ${name} needs the project's folder`),
  ]
}

async function install(folder, plugin) {
  const choice = plugin ? ['--plugin', plugin] : []
  return (await cli(['plugins', 'install', folder, ...choice, '--yes', '--json'], { home: scratch() })).json
}

async function survey(folder) {
  const whole = await install(folder)
  const own = whole.plugins?.filter(({ repository }) => !repository) ?? [{}]
  const tally = { plugins: own.length, apart: 0, working: 0, failing: [] }
  for (const { name } of own) {
    const { package: view, error } = name ? await install(folder, name) : whole
    const why = view ? gaps(view) : [error.message]
    if (view?.unused.some((kind) => OUT_OF_SCOPE.includes(kind))) tally.apart++
    else if (why.length === 0) tally.working++
    else tally.failing.push(`${name ?? view?.name}: ${why.slice(0, 3).join('; ')}`)
  }
  return tally
}

function row(name, { plugins, apart, working }) {
  const share = plugins > apart ? ` (${((100 * working) / (plugins - apart)).toFixed(1)}%)` : ''
  return `| ${name} | ${plugins} | ${apart} | ${working} of ${plugins - apart}${share} |`
}

/** `folders` are checkouts of marketplaces or of single plugins. */
export async function reportWorkingPlugins(folders) {
  const [total, failing] = [{ plugins: 0, apart: 0, working: 0 }, []]
  console.log(
    '| Repository | Plugins | Need a language server or an app | Of the rest, every part is run |\n|---|---:|---:|---:|',
  )
  for (const folder of folders) {
    const tally = await survey(resolve(folder))
    for (const count of Object.keys(total)) total[count] += tally[count]
    failing.push(...tally.failing.map((line) => `- ${basename(folder)}, ${line}`))
    console.log(row(basename(folder), tally))
  }
  console.log(`${row('All', total)}\n\n${failing.join('\n')}`)
}
