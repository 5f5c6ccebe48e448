/** The made-up web of the offline demo: result rows, and the pages behind them, clutter included. */

import { listen } from './net.mjs'
import { escapeHtml, sampleRows } from './pages.mjs'
import { makePdf } from './pdf.mjs'

const ARTICLES = {
  'noon-sight': {
    title: 'Finding latitude with a sextant: the noon sight',
    teaser: 'Our skippers share how they find latitude with a sextant. Sign up for the full course…',
    body: `<p>Long before satellites, a navigator fixed a ship's position with an angle, a clock and a book of tables.</p>
      <h2>Taking the sight</h2>
      <p>To find latitude with a sextant, follow the Sun around local noon until it stops rising, and read that highest
      altitude. Subtract it from 90° to get the zenith distance.</p>
      <h2>Working out the latitude</h2>
      <p>Add the Sun's declination to the zenith distance if you are on the same side of the equator and nearer the pole
      than the Sun. The sum is your latitude.</p>
      <table><tr><th>Step</th><th>Angle</th></tr><tr><td>Corrected altitude</td><td>52° 10′</td></tr>
      <tr><td>Zenith distance</td><td>37° 50′</td></tr><tr><td>Declination</td><td>12° 30′ N</td></tr>
      <tr><td>Latitude</td><td>50° 20′ N</td></tr></table>
      <h2>In code</h2>
      <pre><code class="language-python">def latitude(altitude, declination):\n    return 90 - altitude + declination</code></pre>`,
  },
  polaris: {
    title: 'Latitude by Polaris, with a sextant at twilight',
    teaser: 'Everything about the sextant, latitude and the stars, in one place. Read on to find out more…',
    body: `<p>Twilight is the one time when both the stars and the horizon can be seen, and it lasts under an hour.</p>
      <h2>The quick way north of the equator</h2>
      <p>Polaris stands within a degree of the celestial pole, so its altitude on a sextant is almost your latitude. A
      small correction from the almanac lets you find it to within a mile or two.</p>`,
  },
  corrections: {
    title: 'Three corrections to a sextant before you trust a latitude',
    teaser: 'Can you find your latitude? Ten sextant tips that nobody tells beginners…',
    body: `<p>One minute of arc is one nautical mile, so small errors in an angle become large ones on the chart.</p>
      <h2>Index error, dip and refraction</h2>
      <p>Before you find a latitude, correct the sextant's reading for the error of its mirrors, for your height above
      the sea, and for the bending of light in the air, which is greatest near the horizon.</p>`,
  },
}

const harbour = (at) => `<h2 id="harbour-${at}">Harbour ${at}</h2>
  <p>Keep the green buoys to starboard, and call the harbour office on channel ${at} before you pass the mole.
  ${'Visitors lie alongside the inner pontoon, where there is water and shore power. '.repeat(6)}</p>`

/** A page that is too long for one part, with one section unlike the others. */
const PILOT = {
  title: 'A pilot book of the coast',
  body: Array.from({ length: 150 }, (_, at) => harbour(at + 1))
    .with(
      120,
      `<h2 id="skerry">Skerry</h2><p>The depth over the bar at Skerry changes with the tide.</p>
      <table><tr><th>Tide<th>Depth over the bar<tr><td>Low water<td>0.8 m<tr><td>High water<td>4.6 m</table>`,
    )
    .join(''),
}

const declinations = [
  ['Date', 'Declination', 'Noon at Greenwich'],
  ['20 March', '0.0', '12:07'],
  ['21 June', '23.4 N', '12:02'],
  ['21 December', '23.4 S', '11:58'],
]
const ALMANAC = makePdf(
  [
    'Sample data, not for navigation.',
    [
      { text: 'The Sun through the year', y: 740, size: 16, font: 'bold' },
      ...declinations.flatMap((row, line) => row.map((text, at) => ({ text, x: 72 + 120 * at, y: 700 - 16 * line }))),
    ],
  ],
  { title: 'A short almanac', created: '2026-01-01' },
)

/** The page behind a row on any other topic. */
const placeholder = (title) => ({
  title,
  body: `<p>This page is made up as you ask for it, since the demo reaches no real site and knows a single subject.</p>
    <h2>The part that answers</h2>
    <p>A real page would explain ${escapeHtml(title)} here. Sextant passes over the menu, the banner and the footer, and
    gives the model the passages that match the query.</p>`,
})

const page = ({ title, body }) =>
  `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>${escapeHtml(title)}</title>
  <meta property="article:published_time" content="2026-03-20T12:00:00Z"></head><body>
  <nav><a href="/">Home</a> <a href="/">Courses</a> <a href="/">Shop</a> <a href="/">Sign in</a></nav>
  <div class="cookie-banner">We use cookies. <button>Accept all</button></div>
  <main><article><h1>${escapeHtml(title)}</h1>${body}</article></main>
  <footer>Sample data, not a real page.</footer></body></html>`

export async function startSite() {
  const site = await listen((req, res) => {
    const { pathname, searchParams } = new URL(req.url, site.url)
    if (pathname === '/almanac.pdf') return res.writeHead(200, { 'content-type': 'application/pdf' }).end(ALMANAC)
    const article =
      { ...ARTICLES, pilot: PILOT }[pathname.slice(1)] ?? placeholder(searchParams.get('title') ?? 'Sample page')
    res.writeHead(200, { 'content-type': 'text/html' }).end(page(article))
  })
  const articleRows = Object.entries(ARTICLES).map(([path, { title, teaser }]) => ({
    title,
    url: `${site.url}/${path}`,
    snippet: teaser,
  }))
  const onSite = (row) => ({ ...row, url: `${site.url}/page?${new URLSearchParams({ title: row.title })}` })
  const rowsFor = (query) =>
    /sextant.*latitude|latitude.*sextant/i.test(query) ? articleRows : sampleRows(query).map(onSite)
  return Object.assign(site, { rowsFor })
}
