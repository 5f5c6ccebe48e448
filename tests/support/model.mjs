import { json } from 'node:stream/consumers'
import { listen } from './net.mjs'

export const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n')

/** The system prompt in force. DSH 0.2 sends a changed one as a later message, and leaves the first as it was. */
export const systemOf = ({ messages }) => textOf(messages.findLast(({ role }) => role === 'system'))

export const toolResultOf = ({ messages }) => textOf(messages.findLast(({ role }) => role === 'tool'))

const toolCall = (id, name, args) => ({ id, type: 'function', function: { name, arguments: JSON.stringify(args) } })

/** OpenAI's chat protocol, which DSH 0.1 speaks. Tests see every request in its shape. */
const CHAT = {
  read: (request) => request,
  *stream(text, calls) {
    const chunk = (delta, finish_reason = null, usage) =>
      `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }], usage })}`
    if (text) yield chunk({ role: 'assistant', content: text })
    for (const [index, call] of calls.entries()) yield chunk({ tool_calls: [{ index, ...call }] })
    yield chunk({}, calls.length ? 'tool_calls' : 'stop', { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 })
    yield 'data: [DONE]'
  },
}

/** Anthropic's protocol, which DSH 0.2 speaks. It joins neighbouring messages into one, so each block is a message. */
const MESSAGES = {
  read(raw) {
    const messages = [{ role: 'system', content: raw.system ?? '' }]
    const hidden = new Set(raw.tools?.filter((tool) => tool.defer_loading).map(({ name }) => name))
    for (const { role, content } of raw.messages) {
      if (role === 'assistant') {
        const calls = content.filter(({ type }) => type === 'tool_use').map((it) => toolCall(it.id, it.name, it.input))
        messages.push({ role, content: textOf({ content }).trim(), ...(calls.length > 0 && { tool_calls: calls }) })
        continue
      }
      for (const block of content) {
        if (block.type === 'text') messages.push({ role, content: block.text })
        if (block.type === 'tool_result')
          messages.push({ role: 'tool', tool_call_id: block.tool_use_id, content: textOf(block) })
        if (block.type === 'tool_addition') hidden.delete(block.tool.name)
        if (block.type === 'tool_removal') hidden.add(block.tool.name)
      }
    }
    const tools = raw.tools
      ?.filter(({ name }) => !hidden.has(name))
      .map(({ input_schema, name, description }) => ({
        type: 'function',
        function: { name, description, parameters: input_schema },
      }))
    return { model: raw.model, messages, tools, raw }
  },
  *stream(text, calls) {
    const event = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}`
    const blocks = calls.map(({ id, function: call }) => [
      { type: 'tool_use', id, name: call.name, input: {} },
      { type: 'input_json_delta', partial_json: call.arguments },
    ])
    if (text)
      blocks.unshift([
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ])
    const usage = { input_tokens: 1, output_tokens: 1 }
    yield event('message_start', { message: { id: 'scripted', role: 'assistant', content: [], usage } })
    for (const [index, [content_block, delta]] of blocks.entries()) {
      yield event('content_block_start', { index, content_block })
      yield event('content_block_delta', { index, delta })
      yield event('content_block_stop', { index })
    }
    yield event('message_delta', { delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' }, usage })
    yield event('message_stop')
  },
}

const PROTOCOLS = { '/chat/completions': CHAT, '/v1/messages': MESSAGES }

/**
 * A scripted model. `model.script = (request) => reply` answers each step (it may be async), where a reply is a
 * string or `{ text?, calls?: [[toolName, args]] }`. `model.play(...replies)` answers the next steps in turn.
 * Requests without tools (session titles, classifiers) go to `model.aside`. `model.requests` holds the steps.
 * DSH's own search and fetch services are here too: they answer 503, and `model.others` lists the paths asked for.
 */
export async function startModel() {
  let count = 0
  const model = {
    requests: [],
    others: [],
    script: () => 'Done.',
    aside: () => 'Sample session',
    play(...replies) {
      model.script = () => replies.shift() ?? 'Done.'
    },
  }
  const { url, close } = await listen(async (req, res) => {
    const protocol = PROTOCOLS[req.url]
    if (!protocol) {
      model.others.push(req.url)
      return res.writeHead(503).end()
    }
    const request = protocol.read(await json(req))
    if (request.tools) model.requests.push(request)
    const reply = await (request.tools ? model.script : model.aside)(request)
    const { text, calls = [] } = typeof reply === 'string' ? { text: reply } : reply
    const numbered = calls.map((call) => toolCall(`call_${++count}`, ...call))
    res.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of protocol.stream(text, numbered)) res.write(`${event}\n\n`)
    res.end()
  })
  const env = { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: `${url}/search` }
  return Object.assign(model, { url, env, close })
}
