/** What the section shows, and its requests. They go one at a time, so no answer overtakes a later one. */

import { useCallback, useEffect, useRef, useState } from 'react'
import type { PluginApproval, PluginPage, PluginSwitch, Refusal, SettingsView } from '#types'
import { api } from '../kit/api.ts'

/** While a server is starting, the open section asks again after this long. */
const STARTING_MS = 1500

interface Shown {
  view?: SettingsView
  /** Absent while the feature is off. */
  page?: PluginPage
  error?: Refusal
}

export interface Actions {
  refresh(): void
  set(option: string, value: boolean): void
  flip(choice: PluginSwitch): void
  approve(seen: PluginApproval): void
}

async function load(): Promise<Shown> {
  const view = await api('GET settings', null)
  return { view, page: view.settings.plugins.enabled ? await api('GET plugins', null) : undefined }
}

export function usePackages(): [Shown, Actions] {
  const [shown, setShown] = useState<Shown>({})
  const queue = useRef<Promise<unknown>>(Promise.resolve())
  const run = useCallback((work: () => Promise<Shown>) => {
    queue.current = queue.current
      .then(work)
      .catch(async (error: Refusal) => ({ ...(await load().catch(() => ({}))), error }))
      .then((news) => setShown((shown) => ({ ...shown, error: undefined, ...news })))
  }, [])
  const refresh = useCallback(() => run(load), [run])

  useEffect(() => {
    refresh()
    // The user is back from a terminal or a file manager.
    window.addEventListener('focus', refresh)
    return () => window.removeEventListener('focus', refresh)
  }, [refresh])
  useEffect(() => {
    if (!Object.values(shown.page?.health ?? {}).some((health) => health?.state === 'starting')) return
    const timer = setTimeout(refresh, STARTING_MS)
    return () => clearTimeout(timer)
  }, [shown.page, refresh])

  const set: Actions['set'] = (option, value) =>
    run(async () => {
      const { revision } = await api('GET settings', null)
      await api('POST mutate', { revision, ops: [{ path: `plugins.${option}`, value }] })
      return load()
    })
  const flip: Actions['flip'] = (choice) => run(async () => ({ page: await api('POST plugins.switch', choice) }))
  const approve: Actions['approve'] = (seen) => run(async () => ({ page: await api('POST plugins.approve', seen) }))
  return [shown, { refresh, set, flip, approve }]
}
