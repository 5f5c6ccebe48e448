/** `dsh-sextant read`. */

import { existsSync } from 'node:fs'
import type { Page } from '#types'
import { Pages } from '../reader/pages.ts'
import { joined } from '../reader/transfer.ts'
import { type Command, type Invocation, UsageError } from './command.ts'
import { readInput } from './input.ts'

/** A file's own name may hold a `#`, so the fragment starts at the first one that leaves the name of a file. */
function splitFile(source: string): [string, string] {
  if (existsSync(source)) return [source, '']
  const cuts = [...source.matchAll(/#/g)].map(({ index }) => index)
  const at = cuts.find((at) => existsSync(source.slice(0, at)))
  return at === undefined ? [source, ''] : [source.slice(0, at), source.slice(at + 1)]
}

async function readFile({ core }: Invocation, pages: Pages, source: string): Promise<Page> {
  const [file, fragment] = splitFile(source)
  // One byte over the limit tells the reader that there was more.
  const bytes = await readInput(file, core.call('reader.limits', null).fileBytes + 1)
  return pages.showFile(await pages.openFile(file, joined([bytes])), fragment)
}

function whole({ notes, title, published, text, plain, leftOut, truncated }: Page): string {
  const sections = [
    ...notes.map((note) => `[${note.en}]`),
    // A file is printed as it is, so that it can be saved.
    !plain && title && !text.trimStart().startsWith(`# ${title}`) && `# ${title}`,
    published && `Published: ${published}`,
    text,
    leftOut > 0 && `[About ${leftOut} characters around the main text were left out. Add #all for them.]`,
    truncated && '[The page is over the size limit, and its end was not read.]',
  ]
  return sections.filter(Boolean).join('\n\n')
}

export const read: Command = {
  usage: [
    ['read URL|FILE[#FRAGMENT]', 'Print a page or PDF, or what #find=WORDS, #ID, #page=7, #part=2 or #all chooses'],
    ['read URL|FILE --query Q', 'Print the passages that answer a query; FILE may be -'],
  ],
  options: { query: { type: 'string' } },
  async run(invocation) {
    const [source, ...extra] = invocation.args
    const { query } = invocation.flags
    if (!source || extra.length > 0) throw new UsageError('read needs one address or file')
    const pages = new Pages(invocation.core, invocation.net, invocation.keys)
    const page = await (/^[a-z]{2,}:\/\//i.test(source) ? pages.show(source) : readFile(invocation, pages, source))
    if (typeof query !== 'string') return { json: page, text: page.view ?? whole(page) }
    const view = await pages.view(page, `find=${encodeURIComponent(query)}`)
    return { json: { ...page, passages: view.found ? view.content : null }, text: view.content }
  },
}
