/** `dsh-sextant read`. */

import { extname } from 'node:path'
import type { Page } from '#types'
import { Pages } from '../reader/pages.ts'
import { type Command, type Invocation, UsageError } from './command.ts'
import { readInput } from './input.ts'

/** The core tells the type of any other file from its start. */
const TYPES: Record<string, string> = { '.html': 'text/html', '.htm': 'text/html', '.md': 'text/markdown' }

async function readFile({ core }: Invocation, pages: Pages, file: string): Promise<Page> {
  const type = TYPES[extname(file).toLowerCase()] ?? ''
  const bytes = await readInput(file, core.call('reader.body', type).maxBytes + 1)
  // A small `Buffer` shares its memory with others, which must stay.
  return pages.thread.run('readPage', '', type, new Uint8Array(bytes))
}

export const read: Command = {
  usage: [['read URL|FILE [--query Q]', "Print a page's main text, or its passages for a query; FILE may be -"]],
  options: { query: { type: 'string' } },
  async run(invocation) {
    const [source, ...extra] = invocation.args
    const { query } = invocation.flags
    if (!source || extra.length > 0) throw new UsageError('read needs one address or file')
    const pages = new Pages(invocation.core, invocation.net)
    const page = await (/^[a-z]{2,}:\/\//i.test(source) ? pages.read(source) : readFile(invocation, pages, source))
    const passages = typeof query === 'string' ? ((await pages.passages(query, page)) ?? null) : undefined
    const text = passages === null ? 'Nothing in this page is about the query.' : (passages ?? page.text)
    const sections = [
      page.title && !text.trimStart().startsWith(`# ${page.title}`) && `# ${page.title}`,
      page.published && `Published: ${page.published}`,
      text,
      page.truncated && '[The page is over the size limit, and its end was not read.]',
    ]
    return { json: { ...page, passages }, text: sections.filter(Boolean).join('\n\n') }
  },
}
