import type { AttemptRole, Outcome, ReadOutcome, SearchState, Tone } from '#types'
import { defineText, say } from '../kit/text.ts'

/** The core's tones, and one for what is under way. */
export type Shade = Tone | 'busy'

const SHADES: Partial<Record<Outcome | ReadOutcome, Shade>> = {
  running: 'busy',
  results: 'good',
  passages: 'good',
  given: 'good',
  doubtful: 'doubt',
  empty: 'doubt',
  slow: 'doubt',
  offTopic: 'idle',
  outOfRange: 'idle',
  overtaken: 'idle',
  cancelled: 'idle',
}

export const shadeOf = (outcome: Outcome | ReadOutcome): Shade => SHADES[outcome] ?? 'bad'

export const isServing = (state: SearchState): boolean => state.serving === 'sextant'

const outcome: Record<Outcome, string> = {
  running: 'Asking…',
  results: 'Answered',
  doubtful: 'Doubtful results',
  empty: 'Nothing found',
  decoy: 'Unrelated results',
  blocked: 'Blocked',
  unreadable: 'Unreadable reply',
  unreachable: 'Unreachable',
  proxy: 'Proxy failed',
  timeout: 'Timed out',
  rateLimited: 'Rate limited',
  quota: 'Out of quota',
  badKey: 'Access refused',
  rejected: 'Request refused',
  serverError: 'Service error',
  overtaken: 'Not waited for',
  cancelled: 'Cancelled',
}

const readOutcome: Record<ReadOutcome, string> = {
  passages: 'Page read',
  given: 'Text from the engine',
  offTopic: 'Page is off topic',
  outOfRange: 'Outside the dates',
  slow: 'Page too slow',
  failed: 'Page not read',
}

const role: Record<AttemptRole, string> = { turn: '', hedge: 'asked as a backup', trial: 'checked for recovery' }

export const searchText = defineText(
  {
    title: 'Web search',
    outcome,
    readOutcome,
    role,
    duration: (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`),
    loading: 'Loading…',
    resetSettings: 'Reset settings',
    keptAs: (path: string) => `The settings were reset. The old file is kept as ${path}`,
    close: 'Close',
    query: 'Query',
    placeholder: 'Search (try site: or after:), or paste an address',
    addressHint: 'A page or a PDF. End the address with #find=words, an #anchor or #page=7 for only that.',
    route: 'Search with',
    routes: { auto: 'Auto', http: 'No browser', browser: 'Browser' },
    search: 'Search',
    cancel: 'Cancel',
    searching: 'Searching…',
    switchedOff: 'Search is switched off in Sextant’s settings.',
    filters: { site: 'site', excluded: 'not site', from: 'from', to: 'to' },
    preview: 'Preview',
    order: 'Order',
    noEngine: 'No engine is available',
    degraded: 'ignores a filter',
    cooling: 'failed lately',
    servedBy: (tool: string, provider: string | null) =>
      `${tool} is served by ${provider ?? 'the provider that DSH picks'}`,
    browser: (found: boolean): string => (found ? 'Browser found' : 'No browser found'),
    recheck: 'Re-check',
    attempts: 'Attempts',
    won: 'Used',
    filteredOut: (count: number) => `${count} removed by filters`,
    results: 'Results',
    count: (count: number) => (count === 1 ? '1 result' : `${count} results`),
    from: (engines: string[]) => `from ${engines.join(', ')}`,
    cached: 'cached',
    allFailed: 'Every engine failed.',
    passages: 'Passages',
    copy: 'Copy',
    copyOne: (title: string) => `Copy as Markdown: ${title}`,
    copyAll: 'Copy as Markdown',
    copied: 'Copied',
    notCopied: 'The browser did not allow copying',
    read: 'Read',
    readOne: (title: string) => `Read here: ${title}`,
    reading: 'Reading the page…',
    back: 'Back to results',
    retry: 'Try again',
    find: 'Find in this page',
    outline: 'Outline',
    toPage: 'Page',
    pageNumber: (number: number) => `Page ${number}`,
    pageCount: (count: number) => (count === 1 ? '1 page' : `${count} pages`),
    part: (number: number) => `Part ${number}`,
    previous: 'Previous',
    next: 'Next',
    ways: { whole: 'From the start', all: 'Show all text', main: 'Main text only' },
    picture: 'Picture',
    engineCount: (count: number) => `${count} engines`,
    dropHint:
      'Drop a PDF, a saved page or a result page here to read it. A PDF goes to DSH; the others stay in your browser.',
    chooseFile: 'Choose a file',
    readAs: 'Read as',
    anyPage: 'A page',
  },
  {
    title: '联网搜索',
    outcome: {
      running: '请求中…',
      results: '已返回',
      doubtful: '结果存疑',
      empty: '没有结果',
      decoy: '结果无关',
      blocked: '被拦截',
      unreadable: '响应无法解析',
      unreachable: '无法连接',
      proxy: '代理出错',
      timeout: '超时',
      rateLimited: '被限流',
      quota: '额度用尽',
      badKey: '访问被拒绝',
      rejected: '请求被拒绝',
      serverError: '服务出错',
      overtaken: '未等待其返回',
      cancelled: '已取消',
    },
    readOutcome: {
      passages: '已读取网页',
      given: '正文来自引擎',
      offTopic: '网页与搜索词无关',
      outOfRange: '不在日期范围内',
      slow: '网页太慢',
      failed: '未能读取网页',
    },
    role: { turn: '', hedge: '作为备选', trial: '检查是否恢复' },
    duration: (ms) => (ms < 1000 ? `${Math.round(ms)} 毫秒` : `${(ms / 1000).toFixed(1)} 秒`),
    loading: '加载中…',
    resetSettings: '重置设置',
    keptAs: (path) => `设置已重置，原文件保留为 ${path}`,
    close: '关闭',
    query: '搜索词',
    placeholder: '搜索（可用 site:、after:），或粘贴网址',
    addressHint: '网页或 PDF 均可。在网址末尾加上 #find=关键词、#锚点 或 #page=7，可只读取那一部分。',
    route: '搜索方式',
    routes: { auto: '自动', http: '不用浏览器', browser: '浏览器' },
    search: '搜索',
    cancel: '取消',
    searching: '搜索中…',
    switchedOff: '搜索功能已在 Sextant 设置中关闭。',
    filters: { site: '站点', excluded: '排除', from: '起', to: '止' },
    preview: '预览',
    order: '顺序',
    noEngine: '没有可用的引擎',
    degraded: '不支持部分筛选',
    cooling: '最近失败过',
    servedBy: (tool, provider) => (provider ? `${tool} 由 ${provider} 提供` : `${tool} 的提供方由 DSH 自动选择`),
    browser: (found) => (found ? '已找到浏览器' : '未找到浏览器'),
    recheck: '重新检测',
    attempts: '尝试记录',
    won: '已采用',
    filteredOut: (count) => `${count} 条被筛除`,
    results: '搜索结果',
    count: (count) => `${count} 条结果`,
    from: (engines) => `来自 ${engines.join('、')}`,
    cached: '缓存',
    allFailed: '所有引擎都失败了。',
    passages: '正文摘录',
    copy: '复制',
    copyOne: (title) => `复制为 Markdown：${title}`,
    copyAll: '复制为 Markdown',
    copied: '已复制',
    notCopied: '浏览器不允许复制',
    read: '阅读',
    readOne: (title) => `在此阅读：${title}`,
    reading: '正在读取网页…',
    back: '返回结果',
    retry: '重试',
    find: '在此页中查找',
    outline: '目录',
    toPage: '页码',
    pageNumber: (number) => `第 ${number} 页`,
    pageCount: (count) => `共 ${count} 页`,
    part: (number) => `第 ${number} 部分`,
    previous: '往前',
    next: '往后',
    ways: { whole: '从头阅读', all: '显示全部文字', main: '只看正文' },
    picture: '图片',
    engineCount: (count) => `${count} 个引擎`,
    dropHint: '把 PDF、保存的网页或搜索结果页拖到这里即可阅读。PDF 会交给 DSH 处理，其他文件不会离开浏览器。',
    chooseFile: '选择文件',
    readAs: '解析方式',
    anyPage: '普通网页',
  },
)

export function engineName(state: SearchState, id: string): string {
  const engine = state.engines.find((engine) => engine.id === id)
  return engine ? say(engine.name) : id
}

export const servingText = (state: SearchState, tool: 'web_search' | 'web_fetch' = 'web_search'): string => {
  const provider = tool === 'web_search' ? state.serving : state.fetching
  return searchText.now().servedBy(tool, provider === 'sextant' ? 'Sextant' : provider)
}

/** An address's host, as it is written there. */
export const hostOf = (url: string): string => url.split(/[/?#]/)[2]?.split('@').at(-1) ?? ''

/** The parts that there are, in one line. */
export const facts = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ')
