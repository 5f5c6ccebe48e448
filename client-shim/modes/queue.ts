/** Requests about modes go one at a time, so that the host sees them in the order that the user acted in. */

let last: Promise<unknown> = Promise.resolve()

export function inTurn<T>(request: () => Promise<T>): Promise<T> {
  const turn = last.then(request, request)
  last = turn
  return turn
}
