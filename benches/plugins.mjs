// Listing, switching and booting with many packages. Run it on a release build.
// Given the folders of real repositories, it tells instead in how many of their plugins every part is run.

import fs from 'node:fs'
import { join } from 'node:path'
import { startDsh } from '../tests/support/dsh.mjs'
import { cli, installedHome } from '../tests/support/home.mjs'
import { plugins, stdio, writePackage } from '../tests/support/packages.mjs'
import { median, timeOf } from './support/measure.mjs'
import { reportWorkingPlugins } from './support/working-plugins.mjs'

const SIZES = [0, 20, 200]
const SKILLS_EACH = 10
const RUNS = 5
const BODY = 'A line of instructions, as long as such lines usually are in a real skill.\n'.repeat(80)

async function homeWith(count) {
  const home = installedHome()
  for (let index = 0; index < count; index++) {
    const skill = (n) => {
      const name = `skill-${index}-${n}`
      return [
        `skills/${name}/SKILL.md`,
        `---\nname: ${name}\ndescription: ${'Says when to use it. '.repeat(12)}\n---\n${BODY}`,
      ]
    }
    const files = Object.fromEntries(Array.from({ length: SKILLS_EACH }, (_, n) => skill(n)))
    writePackage(`kit-${index}`, { parent: join(home, 'agent-plugins'), files })
  }
  await plugins(home, 'approve', '--all')
  return home
}

/** Boots each home in turn, so that a busy spell of the machine slows them alike. */
async function bootTimes(homes) {
  const times = homes.map(() => [])
  for (let run = 0; run < RUNS; run++) {
    for (const [index, home] of homes.entries()) {
      let dsh
      times[index].push(await timeOf(1, async () => (dsh = await startDsh({ home }))))
      await dsh.stop()
    }
  }
  return times.map(median)
}

async function measure(home) {
  const which = fs.existsSync(join(home, 'agent-plugins')) ? { package: 'kit-0' } : { all: true }
  let enabled = true
  const flip = () => {
    enabled = !enabled
    return dsh.route('plugins.switch', { ...which, enabled })
  }
  const times = { 'CLI `plugins list`': await timeOf(RUNS, () => cli(['plugins', 'list'], { home })) }
  const dsh = await startDsh({ home })
  const sessionId = await dsh.session()
  await dsh.rpc('skills.list', { sessionId })
  times['Page: list'] = await timeOf(RUNS, () => dsh.route('plugins'))
  times['Page: one switch'] = await timeOf(RUNS, flip)
  times["A switch, then DSH's list of skills"] = await timeOf(RUNS, async () => {
    await flip()
    await dsh.rpc('skills.list', { sessionId })
  })
  await dsh.stop()
  return times
}

async function reportTimes() {
  const homes = []
  for (const size of SIZES) homes.push(await homeWith(size))
  const hung = installedHome()
  await plugins(hung, 'install', writePackage('kit', { servers: { hung: stdio('--hang') } }), '--yes')
  const boots = await bootTimes([...homes, hung])
  const columns = []
  for (const [index, home] of homes.entries()) columns.push({ 'DSH boot': boots[index], ...(await measure(home)) })

  const cell = (ms, base) => `${ms.toFixed(0)} ms (${(ms / base).toFixed(2)}×)`
  console.log(
    `\n### Packages\n\nMedian of ${RUNS}, with ${SKILLS_EACH} skills in each package; ratios are to no packages.\n`,
  )
  console.log(`| Packages | ${SIZES.join(' | ')} |\n|---|${'---:|'.repeat(SIZES.length)}`)
  for (const [name, base] of Object.entries(columns[0])) {
    console.log(`| ${name} | ${columns.map((column) => cell(column[name], base)).join(' | ')} |`)
  }
  console.log(`\nDSH boot with one server that never answers: ${cell(boots.at(-1), boots[0])}.`)
}

const folders = process.argv.slice(2)
await (folders.length ? reportWorkingPlugins(folders) : reportTimes())
