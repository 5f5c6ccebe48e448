/** The one tab that a page is loaded in. */

import type { DevTools } from './devtools.ts'

/** The kinds of request that may bring text. */
const BRINGS_TEXT = ['Document', 'Script', 'XHR', 'Fetch']

interface Frame {
  url: string
  urlFragment?: string
  /** Set when the tab shows the browser's own error page. */
  unreachableUrl?: string
}

interface Evaluated<T> {
  result: { value: T }
  exceptionDetails?: { text: string }
}

export class Tab {
  private readonly devTools: DevTools
  /** Also the id of its main frame. */
  private readonly targetId: string
  private readonly sessionId: string
  private readonly requests = new Set<string>()
  private hasRequested = false
  /** The last address that the main frame asked for, and why that failed if it did. */
  navigation: { requestId?: string; url: string; error?: string } = { url: '' }

  /** In a context of its own, which alone has the proxy: what the browser does outside it has no way out. */
  static async open(devTools: DevTools, proxyServer: string): Promise<Tab> {
    // Without this entry, loopback would go around the proxy.
    const proxy = { proxyServer, proxyBypassList: '<-loopback>' }
    const context = await devTools.send<{ browserContextId: string }>('Target.createBrowserContext', proxy)
    await devTools.send('Browser.setDownloadBehavior', { behavior: 'deny', ...context })
    const target = await devTools.send<{ targetId: string }>('Target.createTarget', { url: 'about:blank', ...context })
    const session = await devTools.send<{ sessionId: string }>('Target.attachToTarget', { ...target, flatten: true })
    const tab = new Tab(devTools, target.targetId, session.sessionId)
    await Promise.all([tab.send('Page.enable'), tab.send('Network.enable')])
    return tab
  }

  private constructor(devTools: DevTools, targetId: string, sessionId: string) {
    this.devTools = devTools
    this.targetId = targetId
    this.sessionId = sessionId
    devTools.on('Network.requestWillBeSent', ({ requestId, type, frameId, request, loaderId }) => {
      // The end of a worker's or another frame's request may be reported elsewhere.
      if (frameId !== targetId || !loaderId || !BRINGS_TEXT.includes(type)) return
      if (type === 'Document') {
        this.navigation = { requestId, url: request.url }
        this.requests.clear()
      }
      this.requests.add(requestId)
      this.hasRequested = true
    })
    devTools.on('Network.loadingFinished', ({ requestId }) => this.requests.delete(requestId))
    devTools.on('Network.loadingFailed', ({ requestId, errorText }) => {
      this.requests.delete(requestId)
      if (requestId === this.navigation.requestId) this.navigation.error = errorText
    })
    // An open dialog stops the page's scripts.
    devTools.on('Page.javascriptDialogOpening', () => {
      this.send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {})
    })
  }

  /** Resolves once the document begins to arrive, or to why it does not. */
  async navigate(url: string): Promise<string | undefined> {
    return (await this.send<{ errorText?: string }>('Page.navigate', { url })).errorText
  }

  /** Whether it has waited for anything since the last call. */
  wasLoading(): boolean {
    const was = this.hasRequested || this.requests.size > 0
    this.hasRequested = false
    return was
  }

  async frame(): Promise<Frame> {
    return (await this.send<{ frameTree: { frame: Frame } }>('Page.getFrameTree')).frameTree.frame
  }

  /** In a world that the page's scripts cannot alter. Rejects if the page goes elsewhere meanwhile. */
  async evaluate<T>(expression: string): Promise<T> {
    const world = { frameId: this.targetId, worldName: 'sextant' }
    const made = await this.send<{ executionContextId: number }>('Page.createIsolatedWorld', world)
    const params = { expression, contextId: made.executionContextId, returnByValue: true }
    const { result, exceptionDetails } = await this.send<Evaluated<T>>('Runtime.evaluate', params)
    if (exceptionDetails) throw new Error(exceptionDetails.text)
    return result.value
  }

  private send<Result>(method: string, params?: object): Promise<Result> {
    return this.devTools.send(method, params, this.sessionId)
  }
}
