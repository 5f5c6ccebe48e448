/** All that needs the MCP SDK. Built as `pkg/mcp.js`, and loaded when the first server starts. */

export { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
export { Connection } from './connection.ts'
export { authorize, refresh, revoke } from './oauth.ts'
export { Program } from './program.ts'
