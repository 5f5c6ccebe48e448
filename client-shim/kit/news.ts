/** Tells the rest of this page that its settings page has saved something, so that nothing has to poll. */

const listeners = new Set<() => void>()

export function onSettingsSaved(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export function settingsSaved(): void {
  for (const listener of [...listeners]) listener()
}
