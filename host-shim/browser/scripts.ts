/** What is run inside a page, apart from the page's own scripts. Both see open shadow roots as the user does. */

const CHILDREN_OF = `const childrenOf = (node) => {
  const assigned = node.assignedNodes?.()
  return assigned?.length ? assigned : (node.shadowRoot ?? node).childNodes
}`

/** Gives the length of the page's text. */
export const TEXT_LENGTH = `{
  ${CHILDREN_OF}
  const lengthOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim().length
    if (['script', 'style', 'noscript'].includes(node.localName)) return 0
    let length = 0
    for (const child of childrenOf(node)) length += lengthOf(child)
    return length
  }
  document.body ? lengthOf(document.body) : 0
}`

/** Gives the page's status, and its HTML unless that is over `maxBytes`. The copy is made in a document that loads nothing. */
export const snapshot = (maxBytes: number): string => `{
  ${CHILDREN_OF}
  const inert = document.implementation.createHTMLDocument()
  const copyOf = (node) => {
    const copy = inert.importNode(node, node.localName === 'template')
    for (const child of childrenOf(node)) if (child.localName !== 'noscript') copy.appendChild(copyOf(child))
    return copy
  }
  const html = '<!DOCTYPE html>' + (document.documentElement ? copyOf(document.documentElement).outerHTML : '')
  const status = performance.getEntriesByType('navigation')[0]?.responseStatus || 200
  ;({ status, html: new TextEncoder().encode(html).length > ${maxBytes} ? null : html })
}`
