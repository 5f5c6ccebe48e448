import type { Mode } from '#types'
import { defineText } from '../kit/text.ts'

export const MODES: Mode[] = ['off', 'auto', 'always']

export const modeText = defineText(
  {
    language: 'en' as 'en' | 'zh',
    title: 'Web search',
    name: { off: 'Off', auto: 'Auto', always: 'Always' },
    chip: { off: 'Web off', auto: 'Web auto', always: 'Web always' },
    meaning: {
      off: 'No web searches in this session',
      auto: 'The model searches when it needs to',
      always: 'The model writes a query, and it is searched before each answer',
    },
    locked: 'Switch session modes on in Sextant’s settings to change this.',
    failed: (why: string) => `The mode was not changed: ${why}`,
    notSent: (why: string) => `Your message was not sent, because this mode could not be saved: ${why}`,
    row: {
      writing: 'Preparing a web search…',
      searching: 'Searching the web…',
      stopped: 'Web search stopped',
      failed: 'Web search failed',
    },
    found: (count: number) => `Web search, ${count || 'no'} ${count === 1 ? 'result' : 'results'}`,
  },
  {
    language: 'zh',
    title: '联网搜索',
    name: { off: '关闭', auto: '自动', always: '始终' },
    chip: { off: '关闭联网', auto: '自动联网', always: '始终联网' },
    meaning: { off: '本会话不进行联网搜索', auto: '由模型按需搜索', always: '每次回答前，先由模型拟定搜索词并搜索' },
    locked: '如需更改，请先在 Sextant 设置中开启会话模式。',
    failed: (why) => `模式未更改：${why}`,
    notSent: (why) => `未能保存此模式，因此消息没有发送：${why}`,
    row: { writing: '准备搜索网页…', searching: '正在搜索网页…', stopped: '网页搜索已停止', failed: '网页搜索失败' },
    found: (count) => (count ? `已搜索网页，${count} 条结果` : '已搜索网页，没有结果'),
  },
)
