/** Loaded before DSH starts. Here are its agents, sessions and loader as 0.2 has them. */

import { registerHooks } from 'node:module'
import { breach, forPlugin, late, urlOf, wrap } from './real.mjs'
import './routes.mjs'

const { EventsService } = await import(urlOf('cordis'))
const { Session } = await import(urlOf('dsh-session'))
const { SettingsProvider } = await import(urlOf('dsh-settings'))
const { ToolRuntime } = await import(urlOf('dsh-tools'))

forPlugin(SettingsProvider.prototype, 'register')
Session.prototype.snapshotEvents = Object.getOwnPropertyDescriptor(Session.prototype, 'events').get
forPlugin(Session.prototype, 'events')

wrap(Session.prototype, 'append', function (append, type, data, ...rest) {
  const { kind, plugin } = data.source ?? {}
  if (kind === 'plugin' && /sextant/.test(plugin)) breach('a message has the source kind "plugin"')
  if (type === 'user/message' && !this.snapshotEvents().some((event) => event.type === 'step/start'))
    breach('a message precedes the system prompt, so the session would not load again')
  return append(type, data, ...rest)
})

/** How a listener of the plugin must behave, by event. */
const RULES = {
  // DSH awaits these in turn: a failure fails the agent, and a result ends the round.
  'agent/created'(listener, payload) {
    try {
      if (listener({ ...payload, source: 'startup' }) !== undefined) breach('agent/created returned something')
    } catch (error) {
      breach(`agent/created threw ${error}`)
    }
  },
  // The loader starts a row without waiting for these.
  'loader/patch-context'(listener, row, next) {
    let passed = false
    const result = listener(row, () => {
      passed = true
      return next()
    })
    if (!passed && !/mcp-client/.test(row.options.name)) breach('loader/patch-context held up a row')
    return result
  },
}

wrap(EventsService.prototype, 'on', function (on, event, listener, options) {
  if (late && event === 'internal/listener') forPlugin(this.ctx, 'root', () => breach('ctx.root was read'))
  if (this.ctx.fiber?.entry?.options.id !== 'sextant') return on(event, listener, options)
  return on(event, RULES[event]?.bind(null, listener) ?? listener, options)
})

if (late) {
  forPlugin(ToolRuntime.prototype, 'schemas')
  const web = import.meta.resolve('./web.mjs')
  await import(web)
  registerHooks({
    resolve: (name, context, next) => next(name === '@deepseek-ai/dsh-web' ? web : name, context),
  })
}
