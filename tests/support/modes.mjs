/** What the tests of session modes share. */

import { basename } from 'node:path'
import { systemOf, textOf, toolResultOf } from './model.mjs'
import { until } from './net.mjs'

/** Scripts the call in which the model writes a query for Always. Returns the list of those calls. */
export function writeQueries(model, reply) {
  const calls = []
  model.aside = (request) => {
    if (!systemOf(request).startsWith('You write one web search query')) return 'Sample session'
    const conversation = JSON.parse(textOf(request.messages.at(-1)))
    calls.push({ ...request, conversation })
    return reply(conversation.at(-1).text)
  }
  return calls
}

export const setMode = (dsh, sessionId, mode) => dsh.route('mode', { sessionId, mode })
export const viewOf = async (dsh, sessionId) => (await dsh.route(`mode?sessionId=${sessionId}`)).body

export const chip = (page, mode = '(off|auto|always)') =>
  page.getByRole('button', { name: new RegExp(`^(Web ${mode}|..联网)$`, 'i') })
export const composer = (page) => page.locator('textarea, [contenteditable=true]').first()
export const searchRow = (page) => page.locator('.sx-turn-search')

export async function choose(page, mode) {
  await chip(page).click()
  await page.getByRole('menuitemradio', { name: new RegExp(`^${mode}`) }).click()
  await chip(page, mode).waitFor()
}

export async function pickWorkspace(page, folder) {
  await page.getByRole('button', { name: 'Choose workspace' }).click()
  await page.getByRole('menu').getByText(basename(folder)).click()
}

export async function send(page, text) {
  await composer(page).fill(text)
  await composer(page).press('Enter')
}

/** Has the session start a subagent, and resolves to its id once both have finished. */
export async function runSubagent(dsh, session) {
  const parent = [{ calls: [['subagent', { description: 'Look it up', prompt: 'find the tides' }]] }]
  const isChild = ({ messages }) => messages.map(textOf).join().includes('You are a delegated subagent')
  dsh.model.script = (request) => (isChild(request) ? 'Found.' : (parent.shift() ?? 'Done.'))
  const requests = await dsh.turn(session, 'go on')
  await until(async () => {
    const events = await dsh.events(session)
    const told = events.findLastIndex(({ type, data }) => type === 'user/message' && textOf(data).includes('Found.'))
    return told >= 0 && events.findLastIndex(({ type }) => type === 'turn/end') > told
  })
  dsh.model.play()
  return /[\w-]*[0-9a-f]{8}-[0-9a-f-]{27}/.exec(toolResultOf(requests.filter((request) => !isChild(request))[1]))[0]
}
