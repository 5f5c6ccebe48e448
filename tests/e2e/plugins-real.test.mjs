// Drives five published plugins through DSH. None of them has a server. `SEXTANT_REAL_PLUGINS` names a folder with
// checkouts of obra/superpowers, anthropics/claude-plugins-official and wshobson/agents, each under its repository's name.

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { installedHome, scratch } from '../support/home.mjs'
import { systemOf, textOf, toolResultOf } from '../support/model.mjs'
import { plugins } from '../support/packages.mjs'

const checkouts = process.env.SEXTANT_REAL_PLUGINS
const SOURCES = [
  'superpowers',
  'claude-plugins-official/plugins/feature-dev',
  'claude-plugins-official/plugins/commit-commands',
  'claude-plugins-official/plugins/ralph-loop',
  'agents/plugins/backend-development',
]

const said = (request) => request.messages.map(textOf).join('\n')
const toolsOf = (request) => request.tools.map((tool) => tool.function.name)
const call = (name, args) => ({ calls: [[name, args]] })

describe('published plugins', { skip: !checkouts && 'SEXTANT_REAL_PLUGINS is not set' }, () => {
  // DSH's sandbox hides the system's temporary folder, and with it the scripts of a package that is kept there.
  const home = join(import.meta.dirname, '../../build', `real-plugins-${process.pid}`)
  let dsh

  before(async () => {
    fs.cpSync(installedHome('0.2'), home, { recursive: true, verbatimSymlinks: true })
    for (const source of SOURCES) await plugins(home, 'install', join(checkouts, source), '--yes')
    dsh = await startDsh({ home })
  })
  after(async () => {
    await dsh?.stop()
    fs.rmSync(home, { recursive: true })
  })

  /** One turn of a new session, in which nothing may fail. */
  async function turn(cwd, text, ...replies) {
    const id = await dsh.session(cwd)
    dsh.model.play(...replies)
    const requests = await dsh.turn(id, text)
    const rows = (await dsh.events(id)).filter(({ type }) => type === 'command/done').map(({ data }) => data)
    assert.deepEqual(
      rows.filter(({ kind }) => kind === 'error'),
      [],
    )
    return { requests, rows }
  }

  test('superpowers opens the session, and its skills load by the names that it uses', async () => {
    const { requests } = await turn(
      scratch(),
      'Add a test',
      call('skill', { name: 'superpowers:test-driven-development' }),
    )
    assert.match(said(requests[0]), /You have superpowers[\s\S]*Skill is `skill`/)
    assert.match(toolResultOf(requests[1]), /# Test-Driven Development/)
  })

  test('feature-dev launches its explorers side by side, and they cannot write', async () => {
    const explore = (prompt) => ['agent', { subagent_type: 'code-explorer', description: 'Explore', prompt }]
    const both = { calls: [explore('Trace sign-in'), explore('Trace billing')] }
    const { requests } = await turn(scratch(), '/feature-dev Add dark mode', both, 'Traced', 'Traced')
    assert.match(said(requests[0]), /Initial request: Add dark mode[\s\S]*feature-dev:code-explorer/)
    for (const child of requests.slice(1, 3)) {
      assert.match(systemOf(child), /expert code analyst/)
      assert.ok(toolsOf(child).includes('grep') && !toolsOf(child).some((name) => /^(write|edit|bash)$/.test(name)))
    }
    assert.equal(said(requests[3]).match(/^Traced/gm).length, 2)
  })

  test("commit-commands gives the model the repository's state", async () => {
    const cwd = scratch()
    const git = (...args) => execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@a.test', ...args], { cwd })
    git('init', '-b', 'topic')
    fs.writeFileSync(join(cwd, 'a.txt'), 'old\n')
    git('add', '.')
    git('commit', '-m', 'Begin here')
    fs.writeFileSync(join(cwd, 'a.txt'), 'new\n')
    const { requests } = await turn(cwd, '/commit-commands:commit')
    assert.match(said(requests[0]), /modified: +a.txt[\s\S]*-old\n\+new[\s\S]*Current branch: topic[\s\S]*Begin here/)
  })

  test('ralph-loop repeats the task until the promise is made, or its rounds are used', async () => {
    const cwd = scratch()
    const task = `/ralph-loop Fix what's broken --completion-promise "ALL DONE" --max-iterations 5`
    const kept = await turn(cwd, task, 'Not yet', 'Nearly', '<promise>ALL DONE</promise>')
    assert.equal(kept.requests.length, 3)
    assert.match(textOf(kept.requests[2].messages.findLast((it) => /Stop hook/.test(textOf(it)))), /Fix what's broken$/)
    assert.match(kept.rows[1].text, /iteration 3/)
    assert.equal(fs.existsSync(join(cwd, '.claude/ralph-loop.local.md')), false)
    assert.equal((await turn(cwd, task)).requests.length, 5)
  })

  test("backend-development's command reaches its own agent, and a general one", async () => {
    const task = (subagent_type) => call('agent', { subagent_type, description: 'Design', prompt: 'Design it' })
    const replies = [task('backend-development-backend-architect'), 'Designed', task('general-purpose'), 'Built']
    const { requests } = await turn(scratch(), '/backend-development:feature-development "A cart"', ...replies)
    assert.match(said(requests[0]), /A cart[\s\S]*Task is `agent`/)
    assert.match(systemOf(requests[1]), /backend system architect/)
    assert.doesNotMatch(systemOf(requests[3]), /backend system architect/)
    assert.match(toolResultOf(requests[4]), /^Built/)
  })
})
