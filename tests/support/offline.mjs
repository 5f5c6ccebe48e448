/** `npm start -- --offline`: a real DSH whose engines and model are the tests' own, so that nothing leaves the machine. */

import { startDsh } from './dsh.mjs'
import { startEngines } from './engines.mjs'
import { textOf } from './model.mjs'

const LABEL = '**Sample data:** a scripted model and made-up search results.'
const QUESTION = {
  id: 'database',
  question: 'Sample question: which database?',
  options: [{ label: 'SQLite' }, { label: 'PostgreSQL' }],
}

const engines = await startEngines({ latency: 300 })
const dsh = await startDsh({ config: engines.config, args: process.argv.slice(2) })
const typed = (request) =>
  request.messages.findLast((message) => message.role === 'user' && !/^(<|\[|Current runtime)/.test(textOf(message)))

dsh.model.script = (request) => {
  const asked = typed(request)
  const result = request.messages.slice(request.messages.indexOf(asked)).find(({ role }) => role === 'tool')
  if (result) return `${LABEL}\n\n${textOf(result).replace(/\n\nCite the relevant.*/s, '')}`
  const text = textOf(asked).slice(0, 200)
  return {
    calls: [
      /^ask\b/i.test(text)
        ? ['ask_interactive_question', { questions: [QUESTION] }]
        : ['web_search', { queries: [text] }],
    ],
  }
}
await dsh.turn(await dsh.session(), 'celestial navigation')

console.log(
  `Sample data only: loopback engines and a scripted model. Any message searches; "ask" brings a question.\ndsh web: ${dsh.loginUrl}`,
)
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => dsh.stop().then(() => process.exit()))
