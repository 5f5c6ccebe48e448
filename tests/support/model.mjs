import { json } from 'node:stream/consumers'
import { listen } from './net.mjs'

export const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n')

/**
 * A scripted model. `model.script = (request) => reply` answers each step (it may be async), where a reply is a
 * string or `{ text?, calls?: [[toolName, args]] }`. `model.play(...replies)` answers the next steps in turn.
 * Requests without tools (session titles, classifiers) go to `model.aside`. `model.requests` holds the steps.
 */
export async function startModel() {
  let calls = 0
  const model = {
    requests: [],
    script: () => 'Done.',
    aside: () => 'Sample session',
    play(...replies) {
      model.script = () => replies.shift() ?? 'Done.'
    },
  }
  const { url, close } = await listen(async (req, res) => {
    if (req.url.startsWith('/search')) return res.writeHead(503).end()
    const request = await json(req)
    if (request.tools) model.requests.push(request)
    const reply = await (request.tools ? model.script : model.aside)(request)
    const { text, calls: toolCalls = [] } = typeof reply === 'string' ? { text: reply } : reply
    const send = (delta, finish_reason = null, usage) =>
      res.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }], usage })}\n\n`)
    res.writeHead(200, { 'content-type': 'text/event-stream' })
    if (text) send({ role: 'assistant', content: text })
    toolCalls.forEach(([name, args], index) => {
      const call = {
        index,
        id: `call_${++calls}`,
        type: 'function',
        function: { name, arguments: JSON.stringify(args) },
      }
      send({ tool_calls: [call] })
    })
    send({}, toolCalls.length ? 'tool_calls' : 'stop', { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 })
    res.end('data: [DONE]\n\n')
  })
  // DSH's own search has an address of its own, which must not be the real one either.
  const env = { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: `${url}/search` }
  return Object.assign(model, { url, env, close })
}
