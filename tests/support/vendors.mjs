/**
 * Each engine's side of the contract. `read` checks a request as the vendor would, throwing on what it would
 * reject, and returns the query and hosts asked for, or the body of a `followUp`. `reply` renders rows; the rest are its
 * ways to refuse.
 */

import assert from 'node:assert/strict'
import * as pages from './pages.mjs'

export const KEY = 'test-key-0123456789'
const DAY = String.raw`\d{4}-\d\d-\d\d`

const at = (request, method, path) => assert.equal(`${request.method} ${request.path}`, `${method} ${path}`)
const between = (value, min, max) =>
  assert.ok(Number.isInteger(value) && value >= min && value <= max, `${value} is out of range`)
const optional = (value, pattern) => value === undefined || assert.match(value, new RegExp(`^(${pattern})$`))
const onlyFields = (body, names) =>
  assert.deepEqual(
    Object.keys(body).filter((name) => !names.split(' ').includes(name)),
    [],
  )
const hostList = (hosts, max) => {
  assert.ok(hosts.length <= max && hosts.every((host) => /^[a-z0-9.-]+$/.test(host)), `bad hosts: ${hosts}`)
  return hosts
}
const split = (text) => text?.split('|') ?? []
const noDates = (query) => assert.doesNotMatch(query, /\b(after|before):\d{4}-/)
const plain = (query, max) => {
  between([...query].length, 1, max)
  noDates(query)
  return query
}
const pastRange = (range, separator) => {
  if (range === undefined) return
  const [from, to] = range.split(separator)
  optional(from, DAY)
  assert.ok('1970-01-01' <= from && from <= to && Date.parse(to) <= Date.now() + 14 * 3_600_000, `bad range: ${range}`)
}
const bearer = ({ headers }) => headers.authorization?.replace('Bearer ', '')

function readBing(request) {
  at(request, 'GET', '/search')
  const { q, mkt, filters } = request.params
  optional(request.params.adlt, 'off|strict')
  optional(filters, String.raw`ex1:"ez5_\d+_\d+"`)
  assert.match(request.headers['user-agent'], /Mozilla(?!.*Headless)/)
  assert.ok(request.headers['accept-language'].startsWith(mkt))
  const shaped =
    request.engine !== 'bing' || (request.headers.cookie?.includes('MUID=') && request.params.form === 'QBRE')
  const junk = !shaped || 'count' in request.params || (/\p{sc=Han}/u.test(q) && mkt === 'en-US')
  return { query: plain(q, 600), junk }
}
const bing = { read: readBing, reply: pages.bingPage, captcha: [200, pages.bingCaptcha()] }

const tencentError = (Code) => [200, { Response: { Error: { Code, Message: 'refused' } } }]
const volcError = (CodeN, Code = String(CodeN)) => [
  200,
  { ResponseMetadata: { Error: { CodeN, Code, Message: 'refused' } }, Result: null },
]
const braveError = (status, code, headers) => [
  status,
  { type: 'ErrorResponse', error: { status, code, detail: 'refused' } },
  headers,
]
const mcp = (result) => `event: message\ndata: ${JSON.stringify({ jsonrpc: '2.0', id: 1, result })}\n\n`
function toolCall(request, name, fields) {
  at(request, 'POST', '/mcp')
  assert.match(request.headers.accept, /application\/json.*text\/event-stream/)
  assert.deepEqual([request.json.method, request.json.params.name], ['tools/call', name])
  onlyFields(request.json.params.arguments, fields)
  return request.json.params.arguments
}
const stackError = (error_id, error_message) => [400, { error_id, error_message }]

export const vendors = {
  bing,
  browser: bing,
  'bing-rss': { ...bing, reply: pages.bingFeed },
  duckduckgo: {
    read(request) {
      at(request, 'POST', '/html/')
      const form = Object.fromEntries(new URLSearchParams(request.text))
      assert.doesNotMatch(form.q, /(^| )!\w/)
      assert.ok(request.headers.referer)
      assert.deepEqual(
        [request.headers['sec-fetch-dest'], request.headers['sec-fetch-site']],
        ['document', 'same-origin'],
      )
      optional(form.kl, '[a-z]{2}-[a-z]{2,3}')
      optional(form.df, '[dwmy]')
      return { query: plain(form.q, 499) }
    },
    reply: pages.duckPage,
    captcha: [202, pages.duckCaptcha()],
  },
  so360: {
    read(request) {
      at(request, 'GET', '/s')
      optional(request.params.adv_t, '[dwmy]')
      return { query: plain(request.params.q, 100) }
    },
    reply: pages.so360Page,
    captcha: [200, pages.so360Captcha()],
  },
  searxng: {
    read(request) {
      at(request, 'GET', '/search')
      assert.equal(request.params.format, 'json')
      assert.match(request.headers.accept, /text\/html/)
      assert.doesNotMatch(request.params.q, /(^| )[!:<]/)
      optional(request.params.time_range, 'day|week|month|year')
      return { query: plain(request.params.q, 2000) }
    },
    reply: (rows) => ({
      results: rows.map(({ title, url, snippet, date }) => ({ title, url, content: snippet, publishedDate: date })),
      unresponsive_engines: [],
    }),
    badKey: [403, 'Forbidden'],
    rateLimited: [429, 'Too Many Requests'],
  },
  yuanbao: {
    key: bearer,
    read(request) {
      at(request, 'POST', '/SearchPro')
      const { Query, Cnt = 10, Site = '', Freshness } = request.json
      onlyFields(request.json, 'Query Cnt Site Freshness')
      between(Buffer.byteLength(Query), 1, 1500)
      assert.ok([10, 20, 30, 40, 50].includes(Cnt))
      pastRange(Freshness, ',')
      if (Site.startsWith('exclude:')) hostList(split(Site.slice(8)), 5)
      return { query: plain(Query, 1500), hosts: Site && !Site.startsWith('exclude:') ? hostList(split(Site), 1) : [] }
    },
    reply: (rows) => ({
      Response: {
        Pages: rows.length
          ? [
              '{"title":"A card"}',
              ...rows.map(({ title, url, snippet, date }) => JSON.stringify({ title, url, passage: snippet, date })),
            ]
          : null,
      },
    }),
    badKey: tencentError('UnauthorizedOperation'),
    quota: tencentError('ResourceUnavailable'),
    rateLimited: tencentError('RequestLimitExceeded'),
  },
  doubao: {
    key: bearer,
    read(request) {
      at(request, 'POST', '/search_api/web_search')
      const { Query, SearchType, Count, TimeRange, Filter } = request.json
      assert.equal(SearchType, 'web')
      between(Count, 1, 50)
      pastRange(TimeRange, '..')
      hostList(split(Filter.BlockHosts), 5)
      return { query: plain(Query, 100), hosts: hostList(split(Filter.Sites), 20) }
    },
    reply: (rows) => ({
      ResponseMetadata: {},
      Result: {
        WebResults: rows.map(({ title, url, snippet, date }) => ({
          Title: title,
          Url: url,
          Snippet: snippet,
          PublishTime: date,
        })),
      },
    }),
    badKey: volcError(700901, 'invalid_api_key'),
    quota: volcError(10406),
    rateLimited: volcError(700429),
  },
  bocha: {
    key: bearer,
    read(request) {
      at(request, 'POST', '/v1/web-search')
      const { query, count, freshness, include, exclude } = request.json
      between(count, 1, 50)
      pastRange(freshness, '..')
      hostList(split(exclude), 20)
      return { query: plain(query, 2000), hosts: hostList(split(include), 20) }
    },
    reply: (rows) => ({
      code: 200,
      data: rows.length
        ? {
            webPages: {
              value: rows.map(({ title, url, snippet, date }) => ({ name: title, url, snippet, datePublished: date })),
            },
          }
        : {},
    }),
    badKey: [200, { code: '401', message: 'Invalid API KEY' }],
    quota: [403, { code: 403, message: 'You do not have enough money' }],
    rateLimited: [429, { code: 429, msg: 'slow down' }],
  },
  brave: {
    key: ({ headers }) => headers['x-subscription-token'],
    read(request) {
      assert.match(`${request.method} ${request.path}`, /^GET \/res\/v1\/(web\/search|llm\/context)$/)
      const { q, count, freshness, search_lang, country } = request.params
      between(q.split(' ').length, 1, 50)
      between(Number(count), 1, 20)
      pastRange(freshness, 'to')
      optional(search_lang, 'zh-han[st]|en-gb|pt-(br|pt)|(?!zh|ja|pt)[a-z]{2}')
      optional(country, '[A-Z]{2}')
      return { query: plain(q, 400) }
    },
    reply(rows, { path }) {
      if (path.endsWith('/context'))
        return {
          grounding: { generic: rows.map(({ title, url, snippet }) => ({ title, url, snippets: [snippet] })) },
          sources: Object.fromEntries(rows.map(({ url, date }) => [url, { age: date ? ['', date, ''] : null }])),
        }
      const result = ({ title, url, snippet, date }) => ({
        title,
        url,
        description: `<strong>${snippet}</strong>`,
        page_age: date,
      })
      return { type: 'search', web: rows.length ? { results: rows.map(result) } : undefined }
    },
    olderPlan: braveError(400, 'OPTION_NOT_IN_PLAN'),
    badKey: braveError(422, 'SUBSCRIPTION_TOKEN_INVALID'),
    quota: braveError(429, 'QUOTA_LIMITED'),
    rateLimited: braveError(429, 'RATE_LIMITED', {
      'x-ratelimit-remaining': '0, 900',
      'x-ratelimit-reset': '1, 1419704',
    }),
  },
  serper: {
    key: ({ headers }) => headers['x-api-key'],
    read(request) {
      at(request, 'POST', '/search')
      between(request.json.num, 1, 10)
      optional(request.json.tbs, String.raw`cdr:1,cd_min:\d+/\d+/\d{4},cd_max:\d+/\d+/\d{4}`)
      return { query: plain(request.json.q, 2000) }
    },
    reply: (rows) => ({ organic: rows.map(({ title, url, snippet, date }) => ({ title, link: url, snippet, date })) }),
    badKey: [403, { message: 'Unauthorized.', statusCode: 403 }],
    quota: [400, { message: 'Not enough credits', statusCode: 400 }],
    rateLimited: [429, { message: 'slow down', statusCode: 429 }],
  },
  perplexity: {
    key: bearer,
    read(request) {
      at(request, 'POST', '/search')
      const { query, max_results, search_domain_filter: domains = [] } = request.json
      between(max_results, 1, 20)
      for (const end of ['after', 'before'])
        optional(request.json[`search_${end}_date_filter`], String.raw`\d\d/\d\d/\d{4}`)
      const allowed = domains.filter((domain) => !domain.startsWith('-'))
      assert.ok(allowed.length === 0 || allowed.length === domains.length, 'allow and deny cannot mix')
      return { query: plain(query, 2000), hosts: hostList(allowed, 20) }
    },
    reply: (rows) => ({ id: '1', results: rows }),
    badKey: [401, '<html>401 Authorization Required</html>'],
    quota: [401, { error: { message: 'no credit', type: 'insufficient_quota', code: 401 } }],
    rateLimited: [429, { error: { message: 'slow down' } }, { 'retry-after': '7' }],
  },
  tavily: {
    key: bearer,
    keyless: ({ headers }) => headers['x-tavily-access-mode'] === 'keyless',
    read(request) {
      at(request, 'POST', '/search')
      const { query, max_results, start_date, end_date, include_domains = [], exclude_domains = [] } = request.json
      between(max_results, 1, 20)
      for (const day of [start_date, end_date]) optional(day, DAY)
      assert.ok(!start_date || start_date !== end_date)
      hostList(exclude_domains, 150)
      return { query: plain(query, 400), hosts: hostList(include_domains, 300) }
    },
    reply: (rows) => ({
      results: rows.map(({ title, url, snippet, date }) => ({ title, url, content: snippet, published_date: date })),
    }),
    badKey: [401, { detail: { error: 'Unauthorized' } }],
    quota: [432, { detail: { error: 'plan limit' } }],
    rateLimited: [429, { error: { code: 'cap', message: 'slow down', window: 'hour', retry_after_seconds: 900 } }],
  },
  exa: {
    key: ({ headers }) => headers['x-api-key'],
    keyless: ({ path }) => path === '/mcp',
    read(request) {
      if (request.path === '/mcp') {
        const { query, objective } = toolCall(request, 'web_search_exa', 'query objective numResults')
        assert.ok(objective)
        return { query: plain(query, 2000) }
      }
      at(request, 'POST', '/search')
      between(request.json.numResults, 1, 100)
      assert.ok(request.json.contents.highlights)
      optional(request.json.startPublishedDate, `${DAY}T.*Z`)
      return { query: plain(request.json.query, 2000), hosts: hostList(request.json.includeDomains ?? [], 1200) }
    },
    reply(rows, { path }) {
      if (path !== '/mcp')
        return {
          results: rows.map(({ title, url, snippet, date }) => ({
            title,
            url,
            highlights: [snippet],
            publishedDate: date,
          })),
        }
      const block = ({ title, url, snippet, date }) =>
        `Title: ${title}\nURL: ${url}\nPublished: ${date ?? 'N/A'}\nAuthor: N/A\nHighlights:\n${snippet}`
      return mcp({
        content: [{ type: 'text', text: rows.map(block).join('\n\n---\n\n') || 'No search results found.' }],
      })
    },
    badKey: [401, { error: 'Invalid API key', tag: 'INVALID_API_KEY' }],
    quota: [402, { error: 'no credits', tag: 'NO_MORE_CREDITS' }],
    rateLimited: [
      200,
      mcp({ isError: true, content: [{ type: 'text', text: "You've hit the free MCP rate limit." }] }),
    ],
  },
  keenable: {
    key: ({ headers }) => headers['x-api-key'],
    keyless: ({ path }) => path === '/v1/search/public',
    read(request) {
      at(request, 'POST', request.headers['x-api-key'] ? '/v1/search' : '/v1/search/public')
      assert.ok(request.headers['x-keenable-title'])
      const {
        query,
        max_results,
        snippet_max_length,
        include_domains = [],
        exclude_domains = [],
        ...rest
      } = request.json
      onlyFields(rest, 'published_after published_before disable_cards moderation')
      between(max_results, 1, 50)
      between(snippet_max_length, 180, 10_000)
      for (const day of [rest.published_after, rest.published_before]) optional(day, DAY)
      for (const host of hostList(exclude_domains, 1000)) assert.match(host, /^[^.].*\.[a-z]/)
      for (const host of include_domains) assert.match(host, /\./)
      return { query: plain(query, 2000), hosts: hostList(include_domains, 50) }
    },
    reply: (rows) => ({
      results: rows.map(({ title, url, snippet, date }) => ({
        title,
        url,
        snippet,
        description: '',
        published_at: date,
      })),
    }),
    badKey: [401, { message: 'Invalid API key' }],
    quota: [451, { error: 'billing' }],
    rateLimited: [429, { detail: 'slow down' }, { 'retry-after': '7' }],
  },
  parallel: {
    key: ({ headers }) => headers['x-api-key'],
    keyless: ({ path }) => path === '/mcp',
    read(request) {
      if (request.path === '/mcp') {
        const { objective, search_queries, session_id } = toolCall(
          request,
          'web_search',
          'objective search_queries session_id',
        )
        assert.ok(objective && session_id)
        return { query: plain(search_queries[0], 200) }
      }
      at(request, 'POST', '/v1/search')
      onlyFields(request.json, 'objective search_queries mode advanced_settings')
      const { max_results, source_policy: policy = {} } = request.json.advanced_settings
      between(max_results, 1, 20)
      onlyFields(policy, 'include_domains exclude_domains after_date')
      optional(policy.after_date, DAY)
      return { query: plain(request.json.search_queries[0], 200), hosts: hostList(policy.include_domains ?? [], 200) }
    },
    reply(rows, { path }) {
      const results = rows.map(({ title, url, snippet, date }) => ({
        title,
        url,
        excerpts: [snippet],
        publish_date: date,
      }))
      return path === '/mcp' ? mcp({ content: [{ type: 'text', text: JSON.stringify({ results }) }] }) : { results }
    },
    badKey: [401, { type: 'error', error: { message: 'Invalid API key' } }],
    quota: [402, { type: 'error', error: { message: 'Insufficient credit' } }],
    rateLimited: [429, { jsonrpc: '2.0', id: 1, error: { code: -32000, message: 'slow down' } }],
  },
  deepseek: {
    key: bearer,
    read(request) {
      at(request, 'POST', '/v1/tools/search')
      onlyFields(request.json, 'query count need_content')
      between([...request.json.query].length, 1, 128)
      between(request.json.count, 1, 50)
      return { query: request.json.query.replace(/ (after|before):\S+/g, '') }
    },
    reply: (rows) => ({ results: rows.map(({ date = null, ...row }) => ({ ...row, summary: row.snippet, date })) }),
    badKey: [401, { error: { message: 'Authentication Fails' } }],
    quota: [402, { error: { message: 'Insufficient Balance' } }],
    rateLimited: [429, { error: { message: 'slow down' } }],
  },
  github: {
    key: bearer,
    keyless: ({ headers }) => !headers.authorization,
    read({ method, path, params, headers }) {
      assert.ok(method === 'GET' && headers['user-agent'])
      const [, released] = /^\/repos\/([^/]+\/[^/]+)\/releases\/latest$/.exec(path) ?? []
      if (released) {
        const html_url = `https://github.com/${released}/releases/tag/v1.2.3`
        return {
          followUp: { tag_name: 'v1.2.3', html_url, body: 'Sample notes.', published_at: '2026-01-05T10:00:00Z' },
        }
      }
      assert.match(path, /^\/search\/(repositories|issues)$/)
      if (path === '/search/issues') assert.match(params.q, /\bis:(issue|pull-request)\b/)
      between(Number(params.per_page), 1, 100)
      const words = params.q.replace(/ ?\b(repo|user|is|created|pushed):\S+/g, '')
      between([...words].length, 0, 256)
      return { query: words }
    },
    reply(rows, { path, params }) {
      const home = /\brepo:(\S+)/.exec(params.q)?.[1] ?? 'sample/project'
      const issue = ({ title, snippet, date }, at) => {
        const html_url = `https://github.com/${home}/issues/${at + 1}`
        return { title, html_url, number: at + 1, state: 'open', body: snippet, created_at: date }
      }
      const repository = ({ snippet }, at) => {
        const full_name = `sample/project${at + 1}`
        return { full_name, html_url: `https://github.com/${full_name}`, description: snippet, stargazers_count: 12 }
      }
      return { total_count: rows.length, items: rows.map(path === '/search/issues' ? issue : repository) }
    },
    rateLimited: [403, { message: 'API rate limit exceeded' }, { 'x-ratelimit-remaining': '0' }],
  },
  stackexchange: {
    read(request) {
      const { site, filter, q, pagesize } = request.params
      assert.ok(site && filter === 'withbody')
      between(Number(pagesize), 1, 100)
      const [, accepted, open] = /^\/2\.3\/(?:answers\/([\d;]+)|questions\/([\d;]+)\/answers)$/.exec(request.path) ?? []
      // An answer's id is its question's, plus 100.
      const answer = (id) => ({
        question_id: id % 100,
        is_accepted: Boolean(accepted),
        score: 3,
        body: `<p>Sample answer to question ${id % 100}.</p>`,
      })
      if (accepted || open) return { followUp: { items: (accepted ?? open).split(';').map(answer) } }
      at(request, 'GET', '/2.3/search/advanced')
      return { query: plain(q, 240) }
    },
    reply: (rows) => ({
      items: rows.map(({ title, snippet }, at) => ({
        question_id: at + 1,
        title: pages.escapeHtml(title),
        link: `https://stackoverflow.com/questions/${at + 1}/sample`,
        body: `<p>${pages.escapeHtml(snippet)}</p>`,
        answer_count: 1,
        accepted_answer_id: at % 2 ? undefined : at + 101,
      })),
    }),
    rateLimited: stackError(502, 'too many requests from this IP, more requests available in 90 seconds'),
  },
}
