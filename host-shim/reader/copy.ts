/** A page as it was read once, from which every fragment is answered. */

import { randomUUID } from 'node:crypto'
import type { Page, ReadFindings, ReadJob, ReadPurpose, Received } from '#types'
import type { Core } from '../core.ts'
import type { JobOptions, Threads } from './threads.ts'
import type { PdfFile } from './worker.ts'

export interface Tools {
  core: Core
  threads: Threads
}

export interface Asking extends JobOptions {
  purpose: ReadPurpose
  fragment: string
  /** By `performance.now()`. */
  askedAt: number
}

export interface Copy {
  findings: ReadFindings
  /** The page with as much text as is asked for. */
  page(asking: Asking): Promise<Page>
}

/** `bodies` has one for each of the job's replies. */
export function readCopy(tools: Tools, job: ReadJob, bodies: Uint8Array[], options: JobOptions): Promise<Copy> {
  const [reply, bytes] = [job.replies[0] as Received, bodies[0] as Uint8Array]
  if (job.isPdf) return readPdf(tools, { key: randomUUID(), bytes }, reply.url, options)
  return tools.threads
    .run('readReplies', [job.replies, bodies, false], options)
    .then(({ page, findings }) => textCopy(tools, page, findings, findings.keepsBody ? { reply, bytes } : undefined))
}

function textCopy(
  { core, threads }: Tools,
  main: Page,
  findings: ReadFindings,
  source?: { reply: Received; bytes: Uint8Array },
): Copy {
  let all: Page | undefined
  return {
    findings,
    async page(asking) {
      if (!source || !core.call('reader.needs', asking.fragment).all) return main
      all ??= (await threads.run('readReplies', [[source.reply], [source.bytes], true], asking)).page
      return all
    },
  }
}

async function readPdf({ core, threads }: Tools, file: PdfFile, url: string, options: JobOptions): Promise<Copy> {
  const { page: about, findings } = await threads.run('readPdf', [file, url], options)
  const texts = new Array<string>(about.pageCount ?? 0).fill('')
  const sizes = new Array<number | null>(texts.length).fill(null)
  return {
    findings,
    async page(asking) {
      const { purpose, fragment, askedAt } = asking
      for (;;) {
        const elapsedMs = Math.round(performance.now() - askedAt)
        const step = core.call('reader.pdfStep', { purpose, fragment, sizes, elapsedMs })
        const { first, last } = step
        if (step.kind === 'show') {
          const page = await threads.run('pdfPage', [about, first, texts.slice(first - 1, last)], asking)
          return step.note ? { ...page, notes: [step.note] } : page
        }
        const converted = await threads.run('convertPdf', [file, first, last], asking)
        if (!Array.isArray(converted)) core.call('reader.check', converted)
        for (let at = first - 1; at < last; at++) {
          const text = (converted as string[])[at - first + 1] ?? ''
          texts[at] = text
          sizes[at] = Buffer.byteLength(text)
        }
      }
    },
  }
}
