/** Sample result pages in each scraped engine's markup. */

export const escapeHtml = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`)

const ANGLES = [
  'an introduction',
  'the reference',
  'common questions',
  'a worked example',
  'what changed',
  'a comparison',
  'pitfalls',
  'a checklist',
  'in depth',
  'further reading',
]

/** Ten made-up rows about `query`, on the hosts that its `site:` operators (or `hosts`) name. */
export function sampleRows(query, hosts = []) {
  const sites = [...hosts, ...[...query.matchAll(/(?<!-)site:([^\s)]+)/g)].map((match) => match[1])]
  const topic = query.replace(/\(?-?site:\S+( OR)?/g, '').trim()
  const slug = encodeURIComponent(topic.toLowerCase().replace(/\s+/g, '-').slice(0, 40).toWellFormed())
  return ANGLES.map((angle, at) => ({
    title: `${topic}: ${angle}`,
    url: `https://${sites[at % sites.length] ?? `site${at + 1}.example`}/${slug}/${at + 1}`,
    snippet: `Sample data, not a real page: ${angle} to ${topic}, with notes on where to go next.`,
  }))
}

export const decoyRows = () =>
  ANGLES.map((_, at) => ({
    title: `Parcel tracking counter ${at + 1}`,
    url: `https://parcels.example/counter/${at + 1}`,
    snippet: 'Follow a parcel, book a courier or print a postage label. 包裹追踪，预约快递员上门取件，打印邮资标签。',
  }))

const script = (kilobytes) =>
  `<script>${'var turnstile="<li class=b_algo>";if(a<b)load("</ol>".length);\n'.repeat(kilobytes * 16)}</script>`
const filler = (kilobytes) =>
  `<style>${'.b_algo>h2{margin:0 0 4px;font:400 20px/24px sans-serif;color:#111}\n'.repeat(kilobytes * 15)}</style>`

/** About 100 KB, with the rows ending two thirds of the way in, as on the real page. */
const bingFrame = (main) =>
  `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Search</title>${filler(56)}${script(2)}</head><body><main>${main}</main>${filler(32)}</body></html>`

const bingLink = (url) =>
  `https://www.bing.com/ck/a?!&amp;&amp;p=0f3a&amp;u=a1${Buffer.from(url).toString('base64url')}&amp;ntb=1`

const bingRow = ({ title, url, snippet, date }) =>
  `<li class="b_algo" data-id iid=SERP.1><div class="b_tpcn"><a class="tilk" href="${bingLink(url)}"><div class="tptt">site</div></a></div>` +
  `<h2><a href="${bingLink(url)}">${escapeHtml(title)}</a></h2><div class="b_caption"><p class="b_lineclamp2">` +
  `${date ? `<span class="news_dt">${date}</span>&nbsp;&#0183;&#32;` : ''}${escapeHtml(snippet)}</p></div></li>`

const bingAdvert =
  '<li class="b_ad"><ul><li><h2><a href="https://www.bing.com/aclick?ld=1">Advert</a></h2></li></ul></li>'

export const bingPage = (rows) =>
  bingFrame(
    `<ol id="b_results">${rows.length ? bingAdvert + rows.map(bingRow).join('') : '<li class="b_no"><h1>Nothing</h1></li>'}<li class="b_pag"></li></ol>`,
  )

export const bingCaptcha = () => bingFrame('<div class="captcha"><div id="turnstile-widget"></div></div>')

export const bingFeed = (rows) =>
  `<?xml version="1.0" encoding="utf-8" ?><rss version="2.0"><channel><title>Results</title><link>https://feed.example/</link>${rows
    .map(
      ({ title, url, snippet }) =>
        `<item><title>${escapeHtml(title)}</title><link>${escapeHtml(url)}</link><description>${escapeHtml(snippet)}</description><pubDate>Mon, 02 Nov 2026 05:42:00 GMT</pubDate></item>`,
    )
    .join('')}</channel></rss>`

const duckRow = ({ title, url, snippet }) =>
  `<div class="result web-result"><h2><a class="result__a" href="//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=1">${escapeHtml(title)}</a></h2><a class="result__snippet">${escapeHtml(snippet)}</a></div>`

export const duckPage = (rows) =>
  `<html><body><div id="links">${rows.map(duckRow).join('') || '<div class="result result--no-result"></div>'}</div></body></html>`

export const duckCaptcha = () => '<html><body><form id="challenge-form"></form></body></html>'

const so360Row = ({ title, url, snippet }) =>
  `<li class="res-list"><h3 class="res-title"><a href="https://www.so.com/link?m=1" data-mdurl="${escapeHtml(url)}">${escapeHtml(title)}</a></h3><p class="res-desc">${escapeHtml(snippet)}</p></li>`

export const so360Page = (rows) =>
  `<html><body>${rows.length ? `<ul class="result">${rows.map(so360Row).join('')}</ul>` : '<div id="no-result"></div>'}<div id="page"></div></body></html>`

export const so360Captcha = () => '<html><head><title>访问异常页面</title></head></html>'
