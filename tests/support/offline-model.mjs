/** What the scripted model of the offline demo says: each kind of message calls for tools, and then for a reply. */

import { textOf } from './model.mjs'

const LABEL = '*Sample data: a scripted model and made-up pages.*'
const QUESTION = {
  id: 'body',
  header: 'Next sight',
  question: 'Which sight should I work out for you?',
  options: [
    { label: 'The Sun at noon', description: 'Needs a clear horizon at midday' },
    { label: 'Polaris at twilight', description: 'Quicker, north of the equator only' },
  ],
}

/** What DSH and Sextant add to a conversation as if the user had said it. */
const CONTEXT = /^(<|\[|Current runtime context|Time sampled|(An|No) automatic web search)/
const ADDRESS = /https?:\/\/\S+/

/** The first results in what a search gave the model, each with the passage under its first heading. */
function cite(found) {
  const rows = [...found.matchAll(/^- (\[.+?\]\(\S+?\))(?: —)? (.+)/gm)].slice(0, 2)
  if (rows.length === 0) return `There are no results to go on: ${found}`
  const cited = rows.map(([, link, text]) => `- ${link}. ${/§ [^:]+: ([^§]+)/.exec(text)?.[1] ?? text}`)
  return `One search gave me passages of the pages themselves:\n\n${cited.join('\n')}`
}

function recite(page) {
  const start = page.search(/^# /m)
  if (start < 0) return 'The demo reaches no real site. Try an address from its search results.'
  return `This is what I read, without the menus and banners:\n\n${page.slice(start)}`
}

function acknowledge(outcome) {
  const { selected = [], custom = [] } = JSON.parse(outcome.split('\n')[1])
  const said = [selected, custom].flat().join('; ')
  return said
    ? `Your answer has arrived: **${said}**. I will go on with that.`
    : 'You skipped that, so I assume nothing.'
}

/** The first whose `when` matches is played. `reply` gets the results of `calls`. */
const SCENES = [
  { when: /^The user answered question batch/, reply: (_, said) => acknowledge(said) },
  { when: /^The user cancelled question batch/, reply: () => 'You cancelled the question, so I assume nothing.' },
  {
    when: /^ask\b/i,
    calls: () => [['ask_interactive_question', { questions: [QUESTION] }]],
    reply: () => 'I have left you a question. It blocks nothing: keep chatting, and answer when you like.',
  },
  {
    when: ADDRESS,
    calls: (said) => [['web_fetch', { url: ADDRESS.exec(said)[0] }]],
    reply: ([page]) => recite(page),
  },
  {
    when: /\blogbook\b/i,
    calls: () => [['write', { file_path: 'logbook.md', content: 'A clean page.' }]],
    reply: ([refusal]) => `A hook of the package **harbour** stopped me:\n\n> ${refusal}`,
  },
  {
    when: /\bhigh water\b/i,
    calls: () => [
      ['skill', { name: 'tide-planning' }],
      ['mcp__harbour__tides__high_water', {}],
    ],
    reply: ([, tide]) => `The package **harbour** gave me a skill, and a server that says: ${tide}`,
  },
  { when: /^/, calls: (said) => [['web_search', { queries: [said.slice(0, 200)] }]], reply: ([found]) => cite(found) },
]

export function script({ messages }) {
  const at = messages.findLastIndex((message) => message.role === 'user' && !CONTEXT.test(textOf(message)))
  const [said, since] = [textOf(messages[at]), messages.slice(at + 1)]
  const scene = SCENES.find(({ when }) => when.test(said))
  const results = since.filter(({ role }) => role === 'tool').map(textOf)
  const searchedFirst = since.map(textOf).find((text) => text.includes('An automatic web search ran'))
  if (searchedFirst && scene === SCENES.at(-1)) results.push(searchedFirst)
  if (scene.calls && results.length === 0) return { calls: scene.calls(said) }
  return `${scene.reply(results, said)}\n\n${LABEL}`
}
