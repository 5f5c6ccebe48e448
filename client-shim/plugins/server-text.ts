import { defineText } from '../kit/text.ts'

const MOMENT = { dateStyle: 'medium', timeStyle: 'short' } as const

export const text = defineText(
  {
    states: {
      starting: 'Starting',
      installing: 'Installing dependencies',
      running: 'Connected',
      failed: 'Not connected',
      waiting: 'Needs a key',
      unauthorized: 'Needs sign-in',
      row: 'Run by DSH',
      unknown: 'Not started',
    },
    restart: 'Restart',
    crashed: (at: Date, why: string) => `Last crash, ${at.toLocaleString('en', MOMENT)}. ${why}`,
    signedIn: 'Signed in',
    signIn: 'Sign in',
    signOut: 'Sign out',
    forServer: (action: string, name: string) => `${action}: ${name}`,
    finishInBrowser: 'Finish signing in in your browser.',
    open: (host: string) => `Open ${host}`,
    pasteHint: 'If your browser ends on a page that cannot be reached, paste its address here.',
    address: 'Address that the browser ended on',
    finish: 'Finish',
    cancel: 'Cancel',
  },
  {
    states: {
      starting: '启动中',
      installing: '正在安装依赖',
      running: '已连接',
      failed: '未连接',
      waiting: '需要密钥',
      unauthorized: '需要登录',
      row: '由 DSH 运行',
      unknown: '未启动',
    },
    restart: '重启',
    crashed: (at, why) => `上次崩溃：${at.toLocaleString('zh', MOMENT)}。${why}`,
    signedIn: '已登录',
    signIn: '登录',
    signOut: '退出登录',
    forServer: (action, name) => `${action}：${name}`,
    finishInBrowser: '请在浏览器中完成登录。',
    open: (host) => `打开 ${host}`,
    pasteHint: '如果浏览器最后停在无法访问的页面，请把它的地址粘贴到这里。',
    address: '浏览器最后停留的地址',
    finish: '完成',
    cancel: '取消',
  },
)
