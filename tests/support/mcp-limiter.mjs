/** A plugin that limits each agent in a folder named `limited` to one tool, as DSH limits a subagent that has a list. */

export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => {
    if (agent.session.header.cwd?.endsWith('limited')) agent.ctx.get('tools').restrict({ allow: ['mcp__own__report'] })
  })
}
