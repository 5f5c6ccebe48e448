/** An MCP tool as DSH's registry takes it. */

import type { Context } from '../../cordis.ts'
import { messageOf } from '../../core.ts'
import { MCP_CLIENT } from '../services.ts'
import { fromHost } from './sdk.ts'

interface Route {
  provider?: string
  model?: string
}

export interface Execution {
  signal: AbortSignal
  agent?: { options: Route; session: { requestHeader(): { config: Route } | undefined } }
}

export interface ToolParts {
  name: string
  rawName: string
  description: string
  inputSchema: unknown
  outputSchema?: unknown
  taskRequired: boolean
  call(args: Record<string, unknown>, execution: Execution): Promise<unknown>
}

export type DefineTool = (ctx: Context, parts: ToolParts) => object

interface Block {
  type: string
  text?: string
  name?: string
  uri?: string
  data?: string
  mimeType?: string
}

interface Result {
  content: Block[]
  structuredContent?: unknown
  isError?: boolean
}

interface Models {
  resolveModelInfo(provider?: string, model?: string, signal?: AbortSignal): Promise<{ inputModalities?: string[] }>
}

interface Attachments {
  saveImages(images: { data: Buffer; mediaType?: string }[]): Promise<unknown[]>
}

/** DSH's own adapter, so that results look as those of its own servers do. DSH 0.1 does not export one. */
export const toolDefiner = async (ctx: Context): Promise<DefineTool> =>
  (await fromHost<DefineTool>(ctx, MCP_CLIENT, 'createMcpToolDefinition')) ?? defineTool

function inWords({ type, text, name, uri, mimeType }: Block): string {
  if (type === 'resource_link') return `Resource link: ${name} (${uri})`
  return text ?? `[${mimeType ?? type} content is not shown]`
}

/** The content with its images stored as attachments. Throws if the session's model cannot see them. */
async function withImages(ctx: Context, content: Block[], { agent, signal }: Execution): Promise<object[]> {
  const { provider, model } = { ...agent?.options, ...agent?.session.requestHeader()?.config }
  const about = await ctx.get<Models>('llm')?.resolveModelInfo(provider, model, signal)
  const attachments = ctx.get<Attachments>('attachments')
  if (!attachments || !about?.inputModalities?.includes('image')) throw new Error('this model takes no images')
  const images = content.filter(({ type }) => type === 'image')
  const saved = await attachments.saveImages(
    images.map(({ data = '', mimeType }) => ({ data: Buffer.from(data, 'base64'), mediaType: mimeType })),
  )
  return content.map((block) =>
    images.includes(block)
      ? { type: 'image', attachment: saved[images.indexOf(block)] }
      : { type: 'text', text: inWords(block) },
  )
}

const defineTool: DefineTool = (ctx, { name, description, inputSchema, call }) => {
  const textOf = ({ content }: Result): string => content.map(inWords).join('\n') || '(no content)'
  const shown = new WeakMap<Execution, { instead: string; content: object[] }>()
  return {
    name,
    description,
    parameters: inputSchema,
    output: {
      schema: { type: 'object', properties: { content: { type: 'array', items: {} }, structuredContent: {} } },
      render: (_: unknown, result: Result) => [{ type: 'text', text: textOf(result) }],
    },
    async execute(args: Record<string, unknown> | null, execution: Execution): Promise<Result> {
      const result = (await call(args ?? {}, execution)) as Result
      const [text, { content, structuredContent }] = [textOf(result), result]
      if (result.isError) throw new Error(text)
      if (content.some(({ type }) => type === 'image')) {
        const explained = (error: unknown): object[] => [{ type: 'text', text: `${text}\n(${messageOf(error)})` }]
        shown.set(execution, { instead: text, content: await withImages(ctx, content, execution).catch(explained) })
      }
      return structuredContent === undefined ? { content } : { content, structuredContent }
    },
    /** A result that another plugin has replaced is left as it is. */
    finalizeContent(execution: Execution, { content }: Result): object[] | undefined {
      const ours = shown.get(execution)
      return content.length === 1 && content[0]?.text === ours?.instead ? ours?.content : undefined
    },
  }
}
