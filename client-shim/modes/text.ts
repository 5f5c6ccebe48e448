import type { Mode } from '#types'
import { defineText } from '../kit/text.ts'

export const MODES: Mode[] = ['off', 'auto', 'always']

export const modeText = defineText(
  {
    title: 'Web search',
    name: { off: 'Off', auto: 'Auto', always: 'Always' },
    chip: { off: 'Web off', auto: 'Web auto', always: 'Web always' },
    meaning: {
      off: 'No web searches in this session',
      auto: 'The model searches when it needs to',
      always: 'Search for each message before answering',
    },
    locked: 'Switch session modes on in Sextant’s settings to change this.',
    failed: (why: string) => `The mode was not changed: ${why}`,
  },
  {
    title: '联网搜索',
    name: { off: '关闭', auto: '自动', always: '始终' },
    chip: { off: '关闭联网', auto: '自动联网', always: '始终联网' },
    meaning: { off: '本会话不进行联网搜索', auto: '由模型按需搜索', always: '每次回答前先搜索你的消息' },
    locked: '如需更改，请先在 Sextant 设置中开启会话模式。',
    failed: (why) => `模式未更改：${why}`,
  },
)
