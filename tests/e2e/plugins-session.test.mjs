import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import { startDsh } from '../support/dsh.mjs'
import { installedHome, scratch } from '../support/home.mjs'
import { systemOf, textOf, toolResultOf } from '../support/model.mjs'
import { until } from '../support/net.mjs'
import { placeholder, plugins, writeFiles } from '../support/packages.mjs'

const ROOT = placeholder('CLAUDE_PLUGIN_ROOT')

/** Each event runs the session's own `<event>.sh`, if it has one, and leaves its input in `<event>.json`. */
const RELAY = 'cat > "$1.json"; if [ -f "$1.sh" ]; then . "./$1.sh"; fi'
const relay = (event, more) => ({ type: 'command', command: `bash ${ROOT}/relay.sh ${event}`, ...more })

const KIT = {
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit' }),
  'relay.sh': RELAY,
  'hooks/hooks.json': JSON.stringify({
    hooks: {
      SessionStart: [{ hooks: [relay('start')] }],
      UserPromptSubmit: [{ hooks: [relay('prompt')] }],
      PreToolUse: [
        { matcher: 'Write|Bash', hooks: [relay('before')] },
        { matcher: 'Glob', hooks: [relay('slow', { timeout: 2 })] },
      ],
      PostToolUse: [
        { matcher: 'Bash', hooks: [relay('after')] },
        { matcher: 'Read', hooks: [relay('later', { asyncRewake: true })] },
      ],
      Stop: [{ hooks: [relay('stop')] }],
    },
  }),
  'skills/tidy/SKILL.md': '---\ndescription: Tidies\nwhen_to_use: After a mess.\n---\nUse TodoWrite, then ask scout.',
  'commands/greet.md': [
    '---\nallowed-tools: Bash(touch:*)\n---',
    `To $0 in ${placeholder('CLAUDE_SESSION_ID')}: !\`printf '<%s>' $ARGUMENTS\``,
    '!`touch inside` !`touch "$HOME/outside"` !`rm inside`',
  ].join('\n'),
  'agents/fixer.agent.md': "---\ndescription: Fixes\ntools: ['codebase', 'edit/editFiles', 'runTests']\n---\nYou fix.",
  'agents/scout.md': '---\ndescription: Looks around\ntools: Read, Grep\n---\nYou are a scout {{not a variable}}.',
}

const said = (request) => request.messages.map(textOf).join('\n')
const toolsOf = (request) => request.tools.map((tool) => tool.function.name)
const bash = (command) => ({ calls: [['bash', { command, description: 'Run' }]] })
const isRunning = (pid) =>
  /\) [^Z]/.test(fs.existsSync(`/proc/${pid}`) ? fs.readFileSync(`/proc/${pid}/stat`, 'utf8') : '')

for (const host of ['0.2', '0.1']) {
  describe(`a package in a session of DSH ${host}`, { skip: process.platform !== 'linux' }, () => {
    const only02 = { skip: host !== '0.2' }
    // The sandbox lets a command write in the system's temporary folder, so this one is elsewhere.
    const userHome = fs.mkdtempSync(join(import.meta.dirname, '../../build/home-'))
    const env = { HOME: userHome, SOME_API_KEY: 'sk-123' }
    let dsh

    before(async () => {
      const home = installedHome(host)
      await plugins(home, 'install', writeFiles(join(scratch(), 'kit'), KIT), '--yes')
      dsh = await startDsh({ host, home, env })
    })
    after(async () => {
      await dsh?.stop()
      fs.rmSync(userHome, { recursive: true })
    })

    /** A session in a folder of its own, whose hooks run `scripts`. */
    async function open(scripts = {}) {
      const cwd = fs.realpathSync(scratch())
      for (const [event, script] of Object.entries(scripts)) fs.writeFileSync(join(cwd, `${event}.sh`), script)
      const id = await dsh.session(cwd)
      const read = (file) => (fs.existsSync(join(cwd, file)) ? fs.readFileSync(join(cwd, file), 'utf8') : undefined)
      const logged = async (type) => (await dsh.events(id)).filter((it) => it.type === type).map(({ data }) => data)
      return {
        id,
        cwd,
        read,
        logged,
        input: (event) => JSON.parse(read(`${event}.json`)),
        rows: async () => (await logged('command/done')).map(({ text }) => text.trim()),
        turn(text, ...replies) {
          dsh.model.play(...replies)
          return dsh.turn(id, text)
        },
      }
    }

    test('hooks add to the start and to each message, and get no keys', async () => {
      const chat = await open({ start: 'env > env.txt; echo Opening words', prompt: 'echo Along with it' })
      assert.equal(chat.read('start.json'), undefined, 'nothing runs for a session that is only opened')
      const [first] = await chat.turn('你好')
      assert.match(said(first), /SessionStart hook of the plugin kit:\s+Opening words[\s\S]*Along with it/)
      assert.deepEqual([chat.input('start').source, chat.input('prompt').prompt], ['startup', '你好'])
      assert.equal(chat.input('prompt').session_id, chat.id)
      assert.doesNotMatch(chat.read('env.txt'), /sk-123|DEEPSEEK_API_KEY/)
      const [second] = await chat.turn('Again')
      assert.equal(said(second).match(/Opening words/g).length, 1)
    })

    test('a refused message never reaches the model, and the user sees why', async () => {
      const chat = await open({
        start: 'echo Opening words',
        prompt: '! grep -q hush prompt.json || { echo Too private >&2; exit 2; }',
      })
      assert.deepEqual(await chat.turn('hush now'), [])
      assert.match((await chat.rows())[0], /Too private[\s\S]*hush now/)
      const types = (await dsh.events(chat.id)).map(({ type }) => type)
      assert.ok(types.indexOf('command/run') > types.indexOf('turn/end'), 'a row within the turn would be folded away')
      const [request] = await chat.turn('Hello')
      assert.doesNotMatch(said(request), /hush|Too private/)
      assert.match(said(request), /Opening words/)
    })

    test('a hook refuses a call, and another changes what the model gets of one', async () => {
      const redacted = {
        hookSpecificOutput: { additionalContext: 'Mind that', updatedToolOutput: { stdout: 'hidden' } },
      }
      const chat = await open({
        before: '! grep -q Write before.json || { cp before.json write.json; echo Not that file >&2; exit 2; }',
        after: `echo '${JSON.stringify(redacted)}'`,
      })
      const write = { calls: [['write', { file_path: 'a/../b.txt', content: 'x' }]] }
      const [, refused, ran] = await chat.turn('Go', write, bash('echo plain'))
      assert.match(toolResultOf(refused), /kit refused this call. Not that file/)
      assert.equal(chat.read('b.txt'), undefined)
      assert.equal(chat.input('write').tool_input.file_path, join(chat.cwd, 'b.txt'))
      assert.equal(chat.input('after').tool_response.stdout, 'plain\n')
      assert.equal(toolResultOf(ran), 'hidden')
      assert.match(said(ran), /Mind that/)
    })

    test("a hook can ask the user, and its allow does not answer DSH's own question", only02, async () => {
      const decide = (permissionDecision) =>
        `echo '${JSON.stringify({ hookSpecificOutput: { permissionDecision, permissionDecisionReason: 'Sure?' } })}'`
      const wider = { sandbox_permissions: 'danger-full-access', justification: 'Wider' }
      for (const [decision, more, reason] of [
        ['ask', {}, /kit asks you to confirm. Sure\?/],
        ['allow', wider, /Wider/],
      ]) {
        const chat = await open({ before: decide(decision) })
        dsh.model.play({ calls: [['bash', { command: 'touch made', description: 'Run', ...more }]] })
        await dsh.prompt(chat.id, 'Go')
        const asked = await until(async () => (await chat.logged('approval/asked'))[0], 'the question')
        assert.match(asked.reason, reason)
        await dsh.rpc('session.cancel', { sessionId: chat.id })
        await until(async () => (await chat.logged('turn/end'))[0], 'the turn to end')
        assert.equal(chat.read('made'), undefined)
      }
    })

    test('a hook that fails, floods or hangs is shown once, ends with its tree, and breaks no turn', async () => {
      const chat = await open({
        prompt: 'yes',
        before: 'echo Broken >&2; exit 1',
        slow: 'sleep 600 & echo $! > pid; wait',
      })
      const requests = await chat.turn(
        'Go',
        bash('echo one'),
        { calls: [['glob', { pattern: '*' }]] },
        bash('echo two'),
      )
      assert.match(toolResultOf(requests.at(-1)), /two/)
      const rows = await chat.rows()
      assert.equal(rows.length, 3)
      assert.match(rows.join('\n'), /more than 4 MB\n.*exit code 1. Broken\n.*stopped after 2 s/)
      await until(() => !isRunning(chat.read('pid').trim()), 'the tree to end')
    })

    test('a Stop hook reads the transcript and sends the model back, but not for ever', async () => {
      const chat = await open({ stop: 'echo Once more >&2; exit 2' })
      const requests = await chat.turn('Go', bash('true'), 'First try')
      assert.equal(requests.length, 10)
      assert.match(said(requests.at(-1)), /Once more/)
      assert.match((await chat.rows())[0], /back to work 8 times/)
      const { stop_hook_active, last_assistant_message, transcript_path } = chat.input('stop')
      assert.deepEqual([stop_hook_active, last_assistant_message], [true, 'Done.'])
      const lines = fs.readFileSync(transcript_path, 'utf8').trim().split('\n').map(JSON.parse)
      const blocks = lines
        .slice(0, 4)
        .map(({ message: { content } }) => content[0].name ?? content[0].text ?? content[0].type ?? content)
      assert.deepEqual(blocks, ['Go', 'Bash', 'tool_result', 'First try'])
    })

    test("the user's Stop ends a hook, and the turn", async () => {
      for (const event of ['stop', 'prompt']) {
        const chat = await open({ [event]: 'echo $$ > pid; sleep 600; exit 2' })
        dsh.model.play()
        await dsh.prompt(chat.id, 'My words')
        const pid = await until(() => chat.read('pid')?.trim(), 'the hook to start')
        await dsh.rpc('session.cancel', { sessionId: chat.id })
        const { reason } = await until(async () => (await chat.logged('turn/end'))[0], 'the turn to end')
        assert.equal(reason.kind, 'aborted')
        await until(() => !isRunning(pid), 'the hook to end')
        if (event === 'prompt') assert.match((await chat.rows())[0], /before your message was sent:\nMy words/)
      }
    })

    test('a hook can end the turn after a call, and the next turn goes on', async () => {
      const chat = await open({ after: `echo '{"continue":false,"stopReason":"Build is red"}'` })
      assert.equal((await chat.turn('Go', bash('true'))).length, 1)
      assert.match((await chat.rows())[0], /ended the turn. Build is red/)
      assert.equal((await chat.turn('Go on')).length, 1)
    })

    test('a hook in the background holds nothing up, and can wake the model', async () => {
      const chat = await open({ later: 'until [ -f go ]; do sleep 0.1; done; echo Found a flaw >&2; exit 2' })
      await chat.turn('Go', { calls: [['read', { file_path: 'later.sh' }]] })
      fs.writeFileSync(join(chat.cwd, 'go'), '')
      await until(async () => (await chat.logged('turn/end'))[1], 'a second turn')
      assert.match(said(dsh.model.requests.at(-1)), /Found a flaw/)
    })

    test("a command's lines run in the sandbox and within its allowed-tools, with the user's words as text", async () => {
      for (const name of ['greet', 'kit:greet']) {
        const chat = await open()
        const text = said((await chat.turn(`/${name} "Li Lei" $(touch made);`))[0])
        assert.equal(text.match(/<skill_content name/g).length, 1)
        assert.ok(text.includes(`To Li Lei in ${chat.id}: <Li Lei><$(touch><made);>`), text)
        assert.deepEqual(
          [chat.read('inside'), chat.read('made'), fs.existsSync(join(userHome, 'outside'))],
          ['', undefined, false],
        )
        assert.match((await chat.rows()).join('\n'), /`rm inside` was not run.*allowed-tools[\s\S]*outside"` failed/)
      }
      const chat = await open()
      await chat.turn('What does /greet do?')
      assert.equal(chat.read('inside'), undefined)
    })

    test("the model loads a skill as package:skill, and is told DSH's names", async () => {
      const chat = await open()
      const load = (name) => ({ calls: [['skill', { name }]] })
      const [first, tidy, command] = await chat.turn('Go', load('kit:tidy'), load('kit:greet'))
      assert.match(said(first), /Tidies After a mess\./)
      assert.match(toolResultOf(tidy), /Use TodoWrite[\s\S]*TodoWrite is `todo_write`/)
      assert.match(toolResultOf(command), /for the user to invoke/)
    })

    test('an agent has its prompt and only its tools, also after a restart', only02, async () => {
      const chat = await open({ before: 'exit 1' })
      const write = { calls: [['write', { file_path: 'made', content: 'x' }]] }
      const task = { calls: [['agent', { subagent_type: 'scout', description: 'Look', prompt: '/greet Look around' }]] }
      const [, child, tried, parent] = await chat.turn('Go', task, write, 'All quiet')
      assert.match(systemOf(child), /You are a scout \{\{not a variable\}\}/)
      assert.deepEqual(toolsOf(child).sort(), ['grep', 'read', 'read_image', 'send_message'])
      assert.match(toolResultOf(tried), /^Error/)
      assert.match(toolResultOf(parent), /^All quiet/)
      assert.equal(chat.read('inside'), undefined, "a command in the model's words runs nothing")
      const transcript = chat.input('stop').transcript_path

      await dsh.stop()
      assert.equal(fs.existsSync(transcript), false)
      dsh = await startDsh({ host, home: dsh.home, env })
      const agent_id = /send_message: (\S+)]/.exec(toolResultOf(parent))[1]
      const replies = [{ calls: [['send_message', { agent_id, message: 'Again' }]] }]
      dsh.model.script = (request) => (/a scout/.test(systemOf(request)) ? 'Still quiet' : (replies.shift() ?? 'Done.'))
      await dsh.turn(chat.id, 'Ask again')
      const resumed = await until(() => dsh.model.requests.find((it) => /a scout/.test(systemOf(it))), 'the agent')
      assert.deepEqual(toolsOf(resumed).sort(), toolsOf(child).sort())
      assert.equal(chat.input('start').source, 'resume')
      assert.equal(chat.read('made'), undefined)
    })

    test("an agent that names Copilot's tools can work with DSH's", only02, async () => {
      const chat = await open()
      const task = { calls: [['agent', { subagent_type: 'fixer', description: 'Fix', prompt: 'Fix it' }]] }
      const write = { calls: [['write', { file_path: 'fixed.txt', content: 'Fixed' }]] }
      const [, child] = await chat.turn('Go', task, write, 'Fixed')
      const offered = toolsOf(child).filter((name) => /^(read|grep|glob|edit|write|bash|web_fetch)$/.test(name))
      assert.deepEqual(offered.sort(), ['edit', 'glob', 'grep', 'read', 'write'])
      assert.equal(chat.read('fixed.txt'), 'Fixed')
    })

    test('where agents cannot be started, doctor says so', { skip: host !== '0.1' }, async () => {
      const [request] = await (await open()).turn('Go')
      assert.ok(!toolsOf(request).includes('agent'))
      assert.match(JSON.stringify((await dsh.route('probe')).body), /cannot start a package's agents/)
    })
  })
}
