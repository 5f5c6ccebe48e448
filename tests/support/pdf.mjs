/** Writes small PDFs. */

const FONTS = { serif: 'Times-Roman', bold: 'Times-Bold', mono: 'Courier' }
const literal = (text) => `(${text.replace(/[\\()]/g, '\\$&')})`
const utf16 = (text) => `<FEFF${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`

/** A picture that covers the page. */
export const PICTURE = { draw: 'q 612 0 0 792 0 0 cm /Picture Do Q' }

function drawn({ draw, text, x = 72, y, size = 10, font = 'serif', invisible = false }) {
  return draw ?? `BT /${font} ${size} Tf ${invisible ? 3 : 0} Tr ${x} ${y} Td ${literal(text)} Tj ET`
}

/**
 * A page is a text, whose lines run down from the top, or a list of `PICTURE` and `{ text, x, y, size, font, invisible }`.
 * Text is ASCII. `created` is `YYYY-MM-DD`. With `password`, the file claims one that nobody knows.
 */
export function makePdf(pages, { title, created, password } = {}) {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', '']
  const add = (object) => `${objects.push(object)} 0 R`
  const stream = (content, more = '') => add(`<< /Length ${content.length} ${more} >>\nstream\n${content}\nendstream`)
  const fonts = Object.entries(FONTS).map(
    ([name, base]) =>
      `/${name} ${add(`<< /Type /Font /Subtype /Type1 /BaseFont /${base} /Encoding /WinAnsiEncoding >>`)}`,
  )
  const picture = stream('U', '/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8')
  const resources = `<< /Font << ${fonts.join(' ')} >> /XObject << /Picture ${picture} >> >>`
  const kids = pages.map((page) => {
    const marks = Array.isArray(page) ? page : page.split('\n').map((text, at) => ({ text, y: 740 - 12 * at }))
    const contents = stream(marks.map(drawn).join('\n'))
    return add(`<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${resources} /Contents ${contents} >>`)
  })
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`
  const about = [
    title && `/Title ${utf16(title)}`,
    created && `/CreationDate (D:${created.replaceAll('-', '')}120000Z)`,
  ]
  const info = add(`<< ${about.filter(Boolean).join(' ')} >>`)
  const hash = `<${'ab'.repeat(32)}>`
  const lock = password ? `/Encrypt ${add(`<< /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >>`)}` : ''

  let file = '%PDF-1.4\n'
  const offsets = objects.map((object, at) => {
    const offset = file.length
    file += `${at + 1} 0 obj\n${object}\nendobj\n`
    return `${String(offset).padStart(10, '0')} 00000 n \n`
  })
  const size = objects.length + 1
  const trailer = `<< /Size ${size} /Root 1 0 R /Info ${info} /ID [${hash} ${hash}] ${lock} >>`
  const index = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n${trailer}\n`
  return Buffer.from(`${file}${index}startxref\n${file.length}\n%%EOF\n`, 'latin1')
}
