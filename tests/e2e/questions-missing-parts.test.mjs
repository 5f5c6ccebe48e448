/** The built plugin in a few fake services, from which one part at a time is taken away. */

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { apply } from '../../pkg/host.js'
import { scratch } from '../support/home.mjs'
import { until } from '../support/net.mjs'
import { database } from '../support/questions.mjs'

function fakeHost(missing) {
  const has = (part, value) => (missing.includes(part) ? undefined : value)
  const seen = { tools: [], sections: [], contexts: [], cards: [], flushes: [], models: [], warnings: [] }
  const add = (list) => (item) => {
    list.push(item)
    return () => list.splice(list.indexOf(item), 1)
  }
  const [routes, listeners, effects, log] = [[], [], [], []]
  const emit = (event, ...args) => {
    for (const [name, listener] of listeners) if (name === event && has(event, true)) listener(...args)
  }
  const services = {
    agents: { list: () => [agent] },
    tools: { register: add(seen.tools) },
    systemPrompt: { section: add(seen.sections), context: add(seen.contexts) },
    userQuestions: { ask: (request) => new Promise(() => seen.cards.push(request)) },
    sessions: { flush: async (session) => seen.flushes.push(session) },
    connection: { fetch: { register: add(routes) } },
    llm: {
      resolveModelInfo: async () => ({}),
      async *stream(request) {
        seen.models.push(request)
        yield { type: 'text-delta', text: '[1]' }
      },
    },
  }
  const ctx = {
    get: (name) => has(name, services[name]),
    inject: (names, setup) => names.every(ctx.get) && setup(ctx),
    plugin: (plugin) => plugin.apply(ctx) ?? { dispose() {} },
    effect: (setup) => effects[effects.push(setup()) - 1],
    on: (...entry) => ctx.effect(() => add(listeners)(entry)),
    logger: () => ({ warn: (_, area, message) => area === 'questions' && seen.warnings.push(message) }),
  }

  const append = (type, data) => {
    log.push({ type, data })
    emit('session/event', agent.session, { type, data })
  }
  const setStatus = (status) => emit('agent/status', { agent, status: Object.assign(agent, { status }).status })
  const nextStep = []
  async function turn(text) {
    setStatus('running')
    await setImmediate()
    for (const message of nextStep.splice(0)) append('user/message', message)
    append('assistant/message', { message: { content: [{ type: 'text', text }] } })
    emit('agent/turn-stopping', { agent })
    setStatus('idle')
  }
  const agent = {
    id: 'Any id/../at all',
    ctx,
    status: 'idle',
    options: has('model route', { provider: 'p', model: 'm' }),
    inbox: has('inbox', { nextStep, nextTurn: [], remove() {} }),
    session: { id: 'Any id/../at all', header: {}, snapshotEvents: has('snapshotEvents', () => log) },
    steer: has('steer', (message) => {
      assert.notEqual(message.source.kind, 'plugin')
      nextStep.push(message)
      if (agent.status === 'idle') void turn('Thanks.')
    }),
  }

  async function route(action, body) {
    const path = `/api/dsh-sextant/${action}`
    const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    const handler = routes.find((route) => route.path === path)
    return handler && (await handler.fetch(new Request(`http://localhost${path}`, post))).json()
  }
  return { ctx, seen, log, turn, route, stop: () => effects.reverse().map((dispose) => dispose()), listeners }
}

/** Tries every part of the feature, and returns the names of those that did not work. */
async function losses(missing) {
  process.env.DSH_HOME = scratch()
  const { ctx, seen, log, turn, route, stop, listeners } = fakeHost(missing)
  const off = { enabled: false }
  apply(ctx, { modes: off, plugins: off, questions: { nativeCard: true, classifier: 'model' } })
  const settled = async () => {
    for (let round = 0; round < 20; round++) await setImmediate()
  }
  const ours = (parts) => parts.filter(({ name }) => name.includes('question'))
  const batches = async () => (await route('questions'))?.batches ?? []

  await turn('Which cache?\n\n- Redis\n- None')
  await settled()
  const pending = await seen.tools[0]?.execute({ questions: [database] })
  const open = await batches()
  const works = {
    tool: pending?.status === 'pending',
    section: ours(seen.sections).length === 1,
    listing: /- batch/.test(ours(seen.contexts)[0]?.text()),
    card: seen.cards.length === 1,
    detection: open.some(({ origin }) => origin === 'prose') || seen.cards[0]?.questions[0].id === 'q1',
    classifier: seen.models.length === 1,
    routes: Boolean(await route('questions')),
  }
  const batch = open.at(-1)
  if (batch) {
    const id = batch.questions[0].id
    await route('answer', { batchId: batch.id, answers: [{ id, selected: [], custom: 'Any' }] })
    await until(async () => (await batches()).every((it) => it.id !== batch.id || it.hitch))
    await settled()
    const left = (await batches()).find(({ id }) => id === batch.id)
    const sent = log.filter(({ data }) => data.id === batch.id)
    assert.ok(sent.length <= 1 && (!left || left.state === 'queued'))
    Object.assign(works, { delivery: sent.length === 1, confirmation: !left, flush: seen.flushes.length > 0 })
  }
  stop()
  assert.deepEqual([seen.tools, seen.sections, seen.contexts, listeners], [[], [], [], []])
  return { lost: Object.keys(works).filter((part) => !works[part]), warnings: seen.warnings.join() }
}

const COSTS = [
  [[], []],
  [['agents'], ['tool', 'section', 'listing', 'card', 'detection', 'classifier']],
  [['tools'], ['tool'], /no tools service/],
  [['systemPrompt'], ['section', 'listing'], /no systemPrompt service/],
  [['userQuestions'], ['card'], /no userQuestions service/],
  [['sessions'], ['flush']],
  [['snapshotEvents'], []],
  [['session/event'], []],
  [
    ['snapshotEvents', 'session/event'],
    ['detection', 'classifier', 'confirmation', 'flush'],
  ],
  [['model route'], ['classifier'], /model is not known/],
  [['llm'], ['classifier'], /model is not known/],
  [['connection'], ['routes']],
  [['agent/turn-stopping'], ['detection', 'classifier']],
  [['inbox'], []],
  [['steer'], ['delivery', 'confirmation', 'flush'], /could not be handed/],
]

for (const [missing, cost, warning = /^$/] of COSTS) {
  test(`without ${missing.join(' and ') || 'nothing'}, ${cost.join(', ') || 'nothing'} is lost`, async () => {
    const { lost, warnings } = await losses(missing)
    assert.deepEqual(lost, cost)
    assert.match(warnings, warning)
  })
}
