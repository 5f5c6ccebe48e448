/** Many searches at once, against engines that misbehave. */

const FAULTS = ['reset', 'stall', 'trickle', 'loop', 'endless', 'garbled', 'badGzip', 'hang', 429, 500]

/** Short timeouts and no gaps, so that thousands of searches fit in a minute. */
export function hastyConfig(engines) {
  const unpaced = Object.fromEntries(Object.keys(engines.config.search.engines).map((id) => [id, { gapMs: 0 }]))
  const timeouts = { html: 300, rss: 300, api: 300, browser: 300, total: 3000 }
  return { ...engines.configWith(unpaced, { timeouts }), reader: { passages: false } }
}

/** Makes one request in ten go wrong, by a seeded choice. Bing also serves decoys. */
export function misbehave(engines) {
  let seed = 1
  engines.set('*', ({ engine }) => {
    engines.requests.length = 0
    seed = (seed * 48_271) % 2_147_483_647
    return FAULTS[seed % 100] ?? (seed % 100 > 96 && engine.startsWith('bing') ? 'decoy' : 'ok')
  })
}

/** Runs `count` searches, 50 at once; every hundredth is aborted. Returns how they ended, and the slowest time. */
export const flood = (dsh, from, count) =>
  dsh.inside(
    async (ctx, _, { from, count }) => {
      const ends = {}
      let [next, slowest] = [from, 0]
      const worker = async () => {
        for (let at = next++; at < from + count; at = next++) {
          const signal = at % 100 === 0 ? AbortSignal.timeout(2) : undefined
          const right = ({ sources }) => (sources[0]?.title.startsWith(`harbour tides ${at}:`) ? 'right' : 'wrong')
          const began = performance.now()
          const search = ctx.web.search({ query: `harbour tides ${at}`, maxResults: 8 }, signal)
          const end = await search.then(right, (error) => error.code)
          slowest = Math.max(slowest, performance.now() - began)
          ends[end] = (ends[end] ?? 0) + 1
        }
      }
      await Promise.all(Array.from({ length: 50 }, worker))
      return { ends, slowest }
    },
    { from, count },
  )
