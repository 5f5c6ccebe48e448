/** `doctor --online`: tests the engines that the core names, all at once. */

import type { Finding, OnlineReport, OnlineRequest } from '#types'
import type { Driver } from './driver.ts'
import { findKeys, type KeyAccess } from './keys.ts'

/** `findings` are those of the offline check. */
export async function checkOnline(
  access: KeyAccess,
  driver: Driver,
  request: OnlineRequest,
  findings: Finding[],
  signal?: AbortSignal,
): Promise<OnlineReport> {
  const keys = await findKeys(access)
  const tested = access.core.call('online.engines', { input: request, keys })
  await Promise.all(tested.map((engine) => driver.test({ engine }, signal)))
  return access.core.call('online.report', { input: { tested, findings }, keys })
}
