/** The PDF module's text against PDFium's, on the manuals that Debian's packages hold. Needs Python, for `pypdfium2`. */

import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { bindings } from '../pkg/pdf.js'
import { root, run } from '../scripts/shell.mjs'
import { needTools, python, tools } from '../scripts/tools.mjs'
import { table } from './support/measure.mjs'

/** Each file with its package, and whether the layout's rules were written while looking at it. */
const MANUALS = [
  ['/usr/share/R/doc/manual/R-exts.pdf', 'r-doc-pdf', true],
  ['/usr/share/debian-reference/debian-reference.zh-cn.pdf', 'debian-reference-zh-cn', true],
  ['/usr/share/doc/valgrind/valgrind_manual.pdf.gz', 'valgrind', false],
  ['/usr/share/doc/nettle-dev/nettle.pdf.gz', 'nettle-dev', false],
  ['/usr/share/doc/bzip2/manual.pdf.gz', 'bzip2', false],
  ['/usr/share/doc/fontconfig/fontconfig-user.pdf.gz', 'fontconfig', false],
  ['/usr/share/doc/shared-mime-info/shared-mime-info-spec.pdf', 'shared-mime-info', false],
  ['/usr/share/doc/maint-guide-zh-cn/maint-guide.zh-cn.pdf', 'maint-guide-zh-cn', false],
]
const PDFIUM = `import sys, pypdfium2
pages = pypdfium2.PdfDocument(sys.stdin.buffer.read())
sys.stdout.buffer.write("\\n".join(page.get_textpage().get_text_range() for page in pages).encode(errors="replace"))`
const RUN = 16

/** How often each pair of neighbouring words occurs. A Chinese character is a word; U+FFFE is PDFium's hyphen at a break. */
function pairsOf(text) {
  const plain = text.replaceAll('\uFFFE', '').normalize('NFKC').toLowerCase()
  const words = plain.match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? []
  return Map.groupBy(words.slice(1), (word, at) => `${words[at]} ${word}`)
}

function agreement(ours, theirs) {
  const total = (counts) => counts.reduce((sum, count) => sum + count, 0)
  const shared = total([...ours].map(([pair, { length }]) => Math.min(length, theirs.get(pair)?.length ?? 0)))
  return (2 * shared) / total([...ours.values(), ...theirs.values()].map(({ length }) => length))
}

needTools('python')
const library = join(tools, 'pypdfium2')
if (!existsSync(library)) run(python, ['-m', 'pip', 'install', '--quiet', '--target', library, 'pypdfium2'])
const wasm = bindings()
wasm.initSync({ module: readFileSync(join(root, 'pkg/pdf.wasm')) })

const rows = []
for (const [file, debian, tuned] of MANUALS) {
  if (!existsSync(file)) {
    console.log(`Skipped ${basename(file)}: install Debian's ${debian}.`)
    continue
  }
  const input = file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file)
  const started = performance.now()
  const pdf = new wasm.Pdf(input)
  const pages = []
  while (pages.length < pdf.pages) pages.push(...pdf.markdown(pages.length + 1, pages.length + RUN))
  const elapsed = performance.now() - started
  const env = { ...process.env, PYTHONPATH: library }
  const theirs = run(python, ['-c', PDFIUM], { input, env, stdio: 'pipe', maxBuffer: 1 << 28 })
  const score = agreement(pairsOf(pages.join('\n')), pairsOf(theirs))
  rows.push([debian, tuned ? 'yes' : 'no', pdf.pages, score, elapsed / pdf.pages])
}
table('PDFs', ["Debian's manual", 'Tuned on', 'Pages', 'Agreement with PDFium', 'ms a page'], rows)
