import assert from 'node:assert/strict'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { crc32, deflateRawSync } from 'node:zlib'
import yaml from 'js-yaml'
import { cli, scratch } from './home.mjs'
import { listen } from './net.mjs'

const schema = (name) => `https://agent-plugins.org/schemas/1.0.0/${name}.schema.json`

/** A placeholder, such as `PLUGIN_ROOT`, as a package writes it. */
export const placeholder = (name) => `\${${name}}`

/** An entry of `mcp.json` for the `server.mjs` that every package from `writePackage` has. */
export const stdio = (...args) => ({
  type: 'stdio',
  command: 'node',
  args: [`${placeholder('PLUGIN_ROOT')}/server.mjs`, ...args],
})

/** A `server.mjs` that serves one tool. */
export const serverScript = (version = '1.0.0') =>
  `import { serveStdio } from ${JSON.stringify(new URL('mcp-server.mjs', import.meta.url))}\nserveStdio('${version}')\n`

/** Writes `{ path: content }` into `folder`, and returns that. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true })
    fs.writeFileSync(join(folder, path), content)
  }
  return folder
}

/** Writes a package into `parent`, or over the one that is there, and returns its folder. */
export function writePackage(name, { version = '1.0.0', skills = [], servers, files, parent = scratch() } = {}) {
  const skill = (name) =>
    `---\nname: ${name}\ndescription: Does ${name} for {{anyone}}\n---\nSteps of ${name} ${version}.\n`
  const all = {
    'plugin.json': JSON.stringify({ $schema: schema('plugin'), name, version, description: `The ${name} package` }),
    'server.mjs': serverScript(version),
    ...(servers && { 'mcp.json': JSON.stringify({ $schema: schema('mcp'), mcpServers: servers }) }),
    ...Object.fromEntries(skills.map((name) => [`skills/${name}/SKILL.md`, skill(name)])),
    ...files,
  }
  return writeFiles(join(parent, name), all)
}

/** Runs `dsh-sextant plugins …` in `home`, expects success, and returns its JSON. */
export async function plugins(home, ...args) {
  const { code, json, stdout, stderr } = await cli(['plugins', ...args, '--json'], { home })
  assert.equal(code, 0, stdout + stderr)
  return json
}

export const listed = async (home, name) => (await plugins(home, 'list')).packages.find((view) => view.name === name)

/** Saves `plugins` settings as `config set` would, without its effects. */
export function saveSettings(home, plugins) {
  fs.mkdirSync(join(home, 'sextant'), { recursive: true })
  fs.writeFileSync(join(home, 'sextant/settings.json'), JSON.stringify({ version: 1, plugins }))
}

const js = new yaml.Type('tag:yaml.org,2002:js', {
  kind: 'scalar',
  resolve: (data) => typeof data === 'string',
  construct: (data) => ({ __jsExpr: data }),
})

/** A patch file's entries, read and checked as DSH does at boot. */
export function readPatch(path) {
  const entries = yaml.load(fs.readFileSync(path, 'utf8'), { schema: yaml.JSON_SCHEMA.extend(js) })
  assert.ok(Array.isArray(entries) && entries.every((entry) => entry?.constructor === Object), `${path} is no patch`)
  return entries
}

export const isOurs = (entry) => entry.insert?.[0]?.id?.startsWith('sextant-mcp-')

/** The configs of our rows in a patch file. */
export const ourConfigs = (path) =>
  readPatch(path)
    .filter(isOurs)
    .map((entry) => entry.insert[0].config)

/** A `.zip` of `{ name: text }`. In place of the text, `{ text, mode, size, crc, rawName }` can misstate or mark an entry. */
export function zip(files) {
  const [bodies, directory] = [[], []]
  const numbers = (...pairs) =>
    Buffer.concat(pairs.map(([bytes, value]) => Buffer.from(new Uint32Array([value]).buffer, 0, bytes)))
  for (const [path, given] of Object.entries(files)) {
    const { text, mode = 0o100644, size, crc, rawName } = typeof given === 'string' ? { text: given } : given
    const [name, data, packed] = [rawName ?? Buffer.from(path), Buffer.from(text), deflateRawSync(text)]
    const sizes = numbers(
      [4, crc ?? crc32(data)],
      [4, packed.length],
      [4, size ?? data.length],
      [2, name.length],
      [2, 0],
    )
    const common = Buffer.concat([numbers([2, 20], [2, 0], [2, 8], [4, 0]), sizes])
    const place = numbers([4, 0], [2, 0], [4, mode * 0x10000], [4, Buffer.concat(bodies).length])
    directory.push(numbers([4, 0x02014b50], [2, 0x0314]), common, place, name)
    bodies.push(numbers([4, 0x04034b50]), common, name, packed)
  }
  const [body, index, count] = [Buffer.concat(bodies), Buffer.concat(directory), Object.keys(files).length]
  const end = numbers([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, index.length], [4, body.length], [2, 0])
  return Buffer.concat([body, index, end])
}

/** Stands in for GitHub's archives. `repositories` maps `owner/repo` to its files, and may be changed later. */
export async function startGithub(repositories) {
  const asked = []
  const github = await listen((req, res) => {
    const [, download, repository, ref] = /^(\/codeload)?\/(.+)\/archive\/(.+)\.zip$/.exec(req.url) ?? []
    if (!repositories[repository]) return res.writeHead(404).end()
    if (!download) return res.writeHead(302, { location: `/codeload${req.url}` }).end()
    asked.push(`${repository}@${ref}`)
    const top = `${repository.split('/')[1]}-${ref}`
    res.end(
      zip(Object.fromEntries(Object.entries(repositories[repository]).map(([path, file]) => [`${top}/${path}`, file]))),
    )
  })
  return { ...github, asked }
}

/** A marketplace with a Claude Code plugin whose server needs a key, and a skill that is in another repository. */
export const marketplace = () => ({
  'acme/market': {
    '.claude-plugin/marketplace.json': JSON.stringify({
      plugins: [
        { name: 'tracker', description: 'Files and finds issues', source: './plugins/tracker' },
        { name: 'poet', description: 'Writes verse', source: { source: 'github', repo: 'someone/poet', ref: 'v1' } },
      ],
    }),
    'plugins/tracker/.claude-plugin/plugin.json': JSON.stringify({ name: 'tracker', version: '1.0.0' }),
    'plugins/tracker/.mcp.json': JSON.stringify({
      api: {
        command: 'node',
        args: [`${placeholder('CLAUDE_PLUGIN_ROOT')}/server.mjs`],
        env: { GREETING: placeholder('TRACKER_TOKEN') },
      },
    }),
    'plugins/tracker/server.mjs': serverScript(),
    'plugins/tracker/skills/triage/SKILL.md':
      '---\nname: Triage\ndescription: Use when: bugs pile up\n---\nSort by harm.',
    'plugins/tracker/commands/file-bug.md': 'File a bug about $ARGUMENTS',
    'plugins/tracker/agents/sorter.md': '---\ndescription: Sorts a pile of bugs\ntools: Read, Grep\n---\nSort them.',
    'plugins/tracker/commands/standup.md':
      '---\ndescription: Sums up the day\n---\nToday: !`git log --since=yesterday`',
    'plugins/tracker/hooks/hooks.json': JSON.stringify({
      hooks: {
        PostToolUse: [{ matcher: 'Write|Edit', hooks: [{ type: 'command', command: 'echo "an edit was made"' }] }],
        SessionEnd: [{ hooks: [{ type: 'command', command: 'echo bye' }] }],
      },
    }),
  },
  'someone/poet': { 'SKILL.md': 'Answer in rhyme.' },
})
