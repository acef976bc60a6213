import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { z } from 'zod';
import { maskText } from '../checks/scanner/masking.js';
import { messageOf, ReviewError } from '../errors.js';
import type { Environment } from '../options/table.js';
import { readTextFile } from '../text/decode.js';
import { clip, didYouMean } from '../text/phrases.js';
import { reveal } from '../text/printable.js';
import type { Redactor } from '../text/redactor.js';
import type { Tool } from './tools.js';

interface Surroundings {
  env: Environment;
  root: string;
  signal: AbortSignal;
  redactor: Redactor;
}

const serverShape = z.object({
  command: z.string(),
  args: z.array(z.string()).default([]),
  env: z.record(z.string(), z.string()).default({}),
  tools: z.array(z.string()).min(1),
});
const fileShape = z.object({ mcpServers: z.record(z.string().regex(/^[\w-]{1,24}$/), serverShape) });

const LONGEST_RESULT = 16_000;
const LONGEST_REASON = 500;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW/i;

async function readServers(path: string): Promise<z.infer<typeof fileShape>['mcpServers']> {
  const text = await readTextFile(path, 'mcp-servers');
  try {
    return fileShape.parse(JSON.parse(text)).mcpServers;
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : 'it is not JSON';
    throw new ReviewError('input', `${path} is not a list of MCP servers (${problem}). See docs/mcp.md.`);
  }
}

async function attach(
  client: Client,
  [name, server]: [string, z.infer<typeof serverShape>],
  { env, root, signal, redactor }: Surroundings,
): Promise<Tool[]> {
  // Beside PATH, HOME and the like, a server gets only what its entry names. `${NAME}` keeps a value out of the file.
  const expand = (text: string): string =>
    text.replace(/\$\{(\w+)\}/g, (_match, variable: string) => {
      const value = env[variable];
      if (value === undefined)
        throw new ReviewError('input', `The MCP server ${name} needs ${variable}, which is not set. Set it.`);
      if (SECRET_NAME.test(variable)) redactor.add(value);
      return value;
    });
  const variables = Object.entries(server.env).map(([key, text]): [string, string] => [key, expand(text)]);
  for (const [key, value] of variables) if (SECRET_NAME.test(key)) redactor.add(value);
  const transport = new StdioClientTransport({
    command: expand(server.command),
    args: server.args.map(expand),
    env: Object.fromEntries(variables),
    cwd: root,
    stderr: 'pipe',
  });
  let lastWords = '';
  transport.stderr?.on('data', (data: Buffer) => (lastWords = (lastWords + data.toString()).slice(-LONGEST_RESULT)));
  const { tools: offered } = await client
    .connect(transport, { signal })
    .then(() => client.listTools(undefined, { signal }))
    .catch(async (cause: unknown) => {
      const reason = clip(await maskText(lastWords.trim() || messageOf(cause), redactor), LONGEST_REASON);
      throw new ReviewError('input', `The MCP server ${name} did not start (${reason}). Check its command.`);
    });

  return [...new Set(server.tools)].map((wanted): Tool => {
    const tool = offered.find((each) => each.name === wanted);
    if (!tool) {
      const hint = didYouMean(
        wanted,
        offered.map((each) => each.name),
      );
      throw new ReviewError(
        'input',
        `The MCP server ${name} has no tool ${wanted}.${hint || ' Remove it from tools.'}`,
      );
    }
    return {
      name: `${name}__${wanted}`.replace(/[^\w-]/g, '_').slice(0, 64),
      scope: `mcp.${name}.${wanted}`,
      description: clip(tool.description ?? '', 1_000),
      inputSchema: tool.inputSchema,
      async run(input) {
        const result = await client.callTool({ name: wanted, arguments: input as Record<string, unknown> }, { signal });
        const said = result.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
        const shown = said || JSON.stringify(result.structuredContent ?? 'The result has no text.');
        const text = reveal(clip(await maskText(shown, redactor), LONGEST_RESULT));
        if (result.isError) throw new ReviewError('input', text);
        return text;
      },
    };
  });
}

/** Starts the operator's stdio MCP servers, and offers agents only the tools that the operator named. */
export async function attachServers(
  path: string,
  surroundings: Surroundings,
): Promise<{ tools: Tool[]; close: () => Promise<void> }> {
  const servers = Object.entries(await readServers(resolve(surroundings.root, path))).map((server) => ({
    server,
    client: new Client({ name: 'ai-review', version: '1' }),
  }));
  async function close(): Promise<void> {
    await Promise.allSettled(servers.map(({ client }) => client.close()));
  }
  try {
    const tools = await Promise.all(servers.map(({ client, server }) => attach(client, server, surroundings)));
    return { tools: tools.flat(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
