import assert from 'node:assert/strict'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import yaml from 'js-yaml'
import { cli, scratch } from './home.mjs'

const schema = (name) => `https://agent-plugins.org/schemas/1.0.0/${name}.schema.json`

/** A placeholder, such as `PLUGIN_ROOT`, as a package writes it. */
export const placeholder = (name) => `\${${name}}`

/** An entry of `mcp.json` for the `server.mjs` that every package from `writePackage` has. */
export const stdio = (...args) => ({
  type: 'stdio',
  command: 'node',
  args: [`${placeholder('PLUGIN_ROOT')}/server.mjs`, ...args],
})

/** Writes a package into `parent`, or over the one that is there, and returns its folder. */
export function writePackage(name, { version = '1.0.0', skills = [], servers, files, parent = scratch() } = {}) {
  const skill = (name) =>
    `---\nname: ${name}\ndescription: Does ${name} for {{anyone}}\n---\nSteps of ${name} ${version}.\n`
  const server = JSON.stringify(new URL('mcp-server.mjs', import.meta.url))
  const all = {
    'plugin.json': JSON.stringify({ $schema: schema('plugin'), name, version, description: `The ${name} package` }),
    'server.mjs': `import { serveStdio } from ${server}\nserveStdio('${version}')\n`,
    ...(servers && { 'mcp.json': JSON.stringify({ $schema: schema('mcp'), mcpServers: servers }) }),
    ...Object.fromEntries(skills.map((name) => [`skills/${name}/SKILL.md`, skill(name)])),
    ...files,
  }
  for (const [path, content] of Object.entries(all)) {
    fs.mkdirSync(dirname(join(parent, name, path)), { recursive: true })
    fs.writeFileSync(join(parent, name, path), content)
  }
  return join(parent, name)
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
