/**
 * Real reading tasks: the calls and characters that a model needs until it has the answer.
 *
 * Sextant is measured through a real DSH with a scripted model, once with the task's fragment and once part by part.
 * DSH's own provider refuses a site on this machine, so its result is made by its own formatter from as much of the
 * page as that provider takes.
 */

import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { dshBin } from '../scripts/tools.mjs'
import { startDsh } from '../tests/support/dsh.mjs'
import { toolResultOf } from '../tests/support/model.mjs'
import { listen } from '../tests/support/net.mjs'
import { table } from './support/measure.mjs'
import { holds, source } from './tasks/sources.mjs'

/** Where DSH's own provider cuts a page, and where its tool cuts the result. */
const DSH_CHARACTERS = { page: 100_000, result: 200_000 }

/** `[task, page, fragment, answer]`. */
const TASKS = [
  ['API: `os.sched_setaffinity`', 'python:library/os', 'os.sched_setaffinity', 'mask is an iterable of integers'],
  [
    'API: `json.dump`',
    'python:library/json',
    'find=keep non-ASCII characters',
    'these characters will be output as-is',
  ],
  [
    'API: `shutil.copytree`',
    'python:library/shutil',
    'find=copytree 目标目录已存在',
    'the copying operation will continue if it encounters existing directories',
  ],
  [
    'Option: `git config`',
    'git:git-config',
    'find=pull rebase instead of merge',
    'rebase branches on top of the fetched branch',
  ],
  [
    'Option: `git log`',
    'git:git-log',
    'find=--no-walk',
    'Only show the given commits, but do not traverse their ancestors',
  ],
  ['PDF: Writing R Extensions', 'r:R-exts', 'find=exclude files from the package build', '.Rbuildignore'],
  ['PDF: An Introduction to R', 'r:R-intro', 'find=solve a linear equation system', 'solve(A,b)'],
  [
    'Thread: RAID and backups',
    '0566',
    'find=why several disks fail at once',
    'exposed to the same conditions for years',
  ],
  ['Thread: a return flight', '0360', 'find=refund for the unused return', 'must be bought with (semi-)flexible fare'],
].map(([name, page, fragment, answer]) => ({ name, fragment, answer, ...source(page) }))

/** @typedef {{ calls: number, characters: number, answered: boolean }} Cost */

/**
 * The model fetches `fragment`, if there is one, and then one part after another until it has the answer.
 * @returns {Promise<Cost>}
 */
async function throughSextant(dsh, url, fragment, answer) {
  const cost = { calls: 0, characters: 0, answered: false }
  let parts = 0
  dsh.model.script = (request) => {
    const result = cost.calls ? toolResultOf(request) : ''
    cost.characters += result.length
    cost.answered = holds(result, answer)
    if (cost.answered || (parts > 0 && !result.includes(`#part=${parts + 1}`))) return 'Done.'
    const asked = cost.calls++ === 0 && fragment ? fragment : `part=${++parts}`
    return { calls: [['web_fetch', { url: `${url}#${asked}` }]] }
  }
  await dsh.turn(await dsh.session(), 'Look it up')
  return cost
}

const tool = await import(pathToFileURL(createRequire(dshBin).resolve('@deepseek-ai/dsh-tool-web')))

/** @returns {Cost | undefined} Nothing for a type that it refuses. */
function throughDsh(url, { bytes, type, answer }) {
  if (type !== 'text/html') return undefined
  const body = { kind: 'html', content: String(bytes).slice(0, DSH_CHARACTERS.page) }
  const result = tool.formatFetchOutput({ url, statusCode: 200, body, truncated: false }, DSH_CHARACTERS.result)
  return { calls: 1, characters: result.length, answered: holds(result, answer) }
}

/** @param {Cost | undefined} cost */
const cell = (cost) =>
  cost ? `${cost.calls} / ${cost.characters.toLocaleString('en')}${cost.answered ? '' : ', no answer'}` : 'Refused'

const site = await listen(({ url }, response) => {
  const { bytes, type } = TASKS[url.slice(1)]
  response.setHeader('content-type', type).end(bytes)
})
const dsh = await startDsh({ config: { reader: { allowHosts: ['127.0.0.1'] } } })
try {
  const rows = []
  for (const [at, task] of TASKS.entries()) {
    const { name, fragment, answer, bytes, needs } = task
    if (!bytes) {
      rows.push([name, `Skipped: needs ${needs}`, '', '', ''])
      continue
    }
    const url = `${site.url}/${at}`
    const costs = [await throughSextant(dsh, url, fragment, answer), await throughSextant(dsh, url, '', answer)]
    rows.push([name, `\`#${fragment}\``, ...[...costs, throughDsh(url, task)].map(cell)])
  }
  table(
    'Reading tasks: calls / characters to the answer',
    ['Task', 'Fragment', 'Sextant', 'Sextant, part by part', "DSH's own `web_fetch`"],
    rows,
  )
} finally {
  await dsh.stop()
  site.close()
}
