import type { Outcome, SearchState } from '#types'
import { defineText } from '../kit/text.ts'

export type Tone = 'good' | 'busy' | 'doubt' | 'bad' | 'idle'

const TONES: Partial<Record<Outcome, Tone>> = {
  running: 'busy',
  results: 'good',
  doubtful: 'doubt',
  empty: 'doubt',
  overtaken: 'idle',
  cancelled: 'idle',
}

export const toneOf = (outcome: Outcome): Tone => TONES[outcome] ?? 'bad'

export const duration = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : ms < 100_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`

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
  timeout: 'Timed out',
  rateLimited: 'Rate limited',
  quota: 'Out of quota',
  badKey: 'Access refused',
  rejected: 'Request refused',
  serverError: 'Service error',
  overtaken: 'Overtaken',
  cancelled: 'Cancelled',
}

export const searchText = defineText(
  {
    title: 'Web search',
    /** Engines and vendors that go by another name in this language. */
    names: {} as Record<string, string>,
    outcome,
    loading: 'Loading…',
    offline: (why: string) => `Sextant could not be reached: ${why}`,
    close: 'Close',
    query: 'Query',
    placeholder: 'Search the web; try site:, -site:, after: or before:',
    route: 'Search with',
    routes: { auto: 'Auto', http: 'HTTP only', browser: 'Browser' },
    search: 'Search',
    cancel: 'Cancel',
    searching: 'Searching…',
    switchedOff: 'Search is switched off in Sextant’s settings.',
    filters: { site: 'site', excluded: 'not site', from: 'from', to: 'to' },
    preview: 'Preview',
    order: 'Order',
    noEngine: 'No engine is available',
    degraded: 'ignores a filter',
    cooling: 'cooling down',
    servedBy: (provider: string | null) => `web_search is served by ${provider ?? 'the provider that DSH picks'}`,
    ready: (count: number) => (count === 1 ? '1 engine ready' : `${count} engines ready`),
    browser: (found: boolean): string => (found ? 'Browser found' : 'No browser found'),
    recheck: 'Re-check',
    attempts: 'Attempts',
    won: 'Used',
    role: { turn: '', hedge: 'hedge', trial: 'recovery trial' },
    results: 'Results',
    count: (count: number) => (count === 1 ? '1 result' : `${count} results`),
    from: (engine: string) => `from ${engine}`,
    cached: 'cached',
    allFailed: 'Every engine failed.',
    copy: 'Copy',
    copyOne: (title: string) => `Copy as Markdown: ${title}`,
    copyAll: 'Copy as Markdown',
    copied: 'Copied',
    notCopied: 'The browser did not allow copying',
    dropHint: 'Drop a saved result page here to see how Sextant reads it. It stays in your browser.',
    chooseFile: 'Choose a file',
    readAs: 'Read as',
  },
  {
    title: '联网搜索',
    names: {
      Yuanbao: '元宝',
      Doubao: '豆包',
      Bocha: '博查',
      '360 Search': '360 搜索',
      Browser: '浏览器',
      'Tencent Cloud': '腾讯云',
      Volcengine: '火山引擎',
      'your SearXNG instance': '你的 SearXNG 实例',
    },
    outcome: {
      running: '请求中…',
      results: '已返回',
      doubtful: '结果存疑',
      empty: '没有结果',
      decoy: '结果无关',
      blocked: '被拦截',
      unreadable: '响应无法解析',
      unreachable: '无法连接',
      timeout: '超时',
      rateLimited: '被限流',
      quota: '额度用尽',
      badKey: '访问被拒绝',
      rejected: '请求被拒绝',
      serverError: '服务出错',
      overtaken: '其他引擎先返回',
      cancelled: '已取消',
    },
    loading: '加载中…',
    offline: (why) => `无法连接 Sextant：${why}`,
    close: '关闭',
    query: '搜索词',
    placeholder: '搜索网页，可用 site:、-site:、after:、before:',
    route: '搜索方式',
    routes: { auto: '自动', http: '仅 HTTP', browser: '浏览器' },
    search: '搜索',
    cancel: '取消',
    searching: '搜索中…',
    switchedOff: '搜索功能已在 Sextant 设置中关闭。',
    filters: { site: '站点', excluded: '排除', from: '起', to: '止' },
    preview: '预览',
    order: '顺序',
    noEngine: '没有可用的引擎',
    degraded: '不支持部分筛选',
    cooling: '冷却中',
    servedBy: (provider) => `web_search 由 ${provider ?? 'DSH 自选的服务'} 提供`,
    ready: (count) => `${count} 个引擎就绪`,
    browser: (found) => (found ? '已找到浏览器' : '未找到浏览器'),
    recheck: '重新检测',
    attempts: '尝试记录',
    won: '已采用',
    role: { turn: '', hedge: '并行备选', trial: '恢复试探' },
    results: '搜索结果',
    count: (count) => `${count} 条结果`,
    from: (engine) => `来自 ${engine}`,
    cached: '缓存',
    allFailed: '所有引擎都失败了。',
    copy: '复制',
    copyOne: (title) => `复制为 Markdown：${title}`,
    copyAll: '复制为 Markdown',
    copied: '已复制',
    notCopied: '浏览器不允许复制',
    dropHint: '把保存的搜索结果页拖到这里，查看 Sextant 的解析结果。文件不会离开浏览器。',
    chooseFile: '选择文件',
    readAs: '解析方式',
  },
)

export const localName = (name: string): string => searchText.now().names[name] ?? name

export const engineName = (state: SearchState, id: string): string =>
  localName(state.engines.find((engine) => engine.id === id)?.name ?? id)

export const servingText = (state: SearchState): string =>
  searchText.now().servedBy(isServing(state) ? 'Sextant' : state.serving)
