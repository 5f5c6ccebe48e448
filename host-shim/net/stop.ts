/** Why a connection was not made. It travels as a field, since `fetch` wraps the error and two bundles share no class. */

export interface Stop {
  kind: 'private' | 'down' | 'login' | 'refused'
  detail: string
}

export const stopped = (kind: Stop['kind'], detail: string): Error =>
  Object.assign(new Error(detail), { stop: { kind, detail } })
