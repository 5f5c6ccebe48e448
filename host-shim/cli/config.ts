/** `dsh-sextant config`. */

import { type Command, UsageError } from './command.ts'

export const config: Command = {
  usage: [
    ['config get [KEY]', 'Show a setting, such as search.order, or all of them'],
    ['config set KEY VALUE', 'Save a setting; a running DSH follows at once'],
    ['config unset KEY', "Go back to the row's config or the default"],
    ['config reset', 'Drop every saved setting, keeping a copy of the file'],
  ],
  async run({ core, net, args }) {
    const [action, path = '', text = null] = args
    if (action === 'reset' && args.length === 1) {
      const kept = core.call('settings.reset', null)
      return { json: { kept }, text: kept ? `The settings were reset. The old file is ${kept}` : 'Nothing was saved.' }
    }
    let value: unknown
    if (action === 'get' && args.length <= 2) value = core.call('config.get', path)
    else if (action === 'set' && /^network\.proxy$/i.test(path) && text !== null && args.length === 3)
      value = await net.setProxy(text)
    else if (action === 'set' && path && args.length === 3) value = core.call('config.set', { path, text })
    else if (action === 'unset' && path && args.length === 2) value = core.call('config.set', { path, text: null })
    else throw new UsageError('config takes get [KEY], set KEY VALUE, unset KEY or reset')
    return { json: { key: path, value }, text: typeof value === 'string' ? value : JSON.stringify(value, null, 2) }
  },
}
