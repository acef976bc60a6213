import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliScript, run, runJson } from '../cli/harness.js';
import { TestRepository } from '../support/repository.js';
import { fault, roleOf, scriptedReviewer } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
let handbook: TestRepository;
beforeAll(() => void (handbook = TestRepository.create({ 'totals.md': 'Totals are in cents.\n' })));
afterAll(() => handbook.remove());

function attaching(server: object) {
  world.push({ 'src/cart.ts': source({ 12: fault('high', 'total') }) });
  const ours = { command: process.execPath, args: [cliScript(), 'mcp'], tools: ['read_file'] };
  world.repository.write({ '.git/servers.json': JSON.stringify({ mcpServers: { docs: { ...ours, ...server } } }) });
  return ['--mcp-servers', '.git/servers.json'];
}

test('agents may call the named tools of an attached server, and no other', async () => {
  const args = attaching({ env: { MCP_REPO_ROOT: '${HANDBOOK}' } });
  const toolCalls = [
    { name: 'docs__read_file', input: { path: 'totals.md' } },
    { name: 'docs__read_file', input: { path: 'none.md' } },
    { name: 'docs__search', input: { query: 'cents' } },
  ];
  world.model.respond = (request) =>
    roleOf(request) === 'verifier' && request.round === 0 ? { toolCalls } : scriptedReviewer(request);
  const { code } = await runJson(world, [...args, '--audit-log', '.git/audit'], { env: { HANDBOOK: handbook.dir } });

  expect(code).toBe(1);
  const { tools, toolResults } = world.asked('verifier').at(-1)!;
  expect(tools.filter((name) => name.startsWith('docs'))).toEqual(['docs__read_file']);
  expect(toolResults).toEqual([
    '1  Totals are in cents.',
    expect.stringContaining('There is no none.md'),
    expect.stringContaining('may not call docs__search'),
  ]);
  const log = readFileSync(join(world.repository.dir, '.git/audit'), 'utf8').split('\n');
  expect(log.filter((line) => line.includes('"mcp.docs.read_file"'))).toHaveLength(2);
  expect(log.find((line) => line.includes('"docs__search"'))).toContain('"denied"');
});

test.each([
  [{ tools: ['read_fil'] }, 'Did you mean "read_file"?'],
  [{ tools: undefined }, 'is not a list of MCP servers'],
  [{ command: 'no-such-program' }, 'The MCP server docs did not start'],
  [{ env: { MCP_REPO_ROOT: 'nowhere' } }, 'There is no folder'],
  [{ env: { MCP_REPO_ROOT: '${HANDBOOK}' } }, 'HANDBOOK, which is not set'],
])('a server with %j fails in one line, before any model call', async (server, message) => {
  const { code, stderr } = await run(world, attaching(server));
  expect(code).toBe(2);
  expect(stderr).toMatch(/^ai-review: .*\n$/);
  expect(stderr).toContain(message);
  expect(world.model.requests).toEqual([]);
});
