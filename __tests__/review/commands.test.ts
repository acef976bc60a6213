import { describe, expect, test } from '@jest/globals';
import { parseCommands } from '../../src/state/commands.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const NO_KEY = { env: { ANTHROPIC_API_KEY: undefined } };
const FIRST = '/ai-review waive 0000aaaa One';
const SECOND = '/ai-review waive 0000bbbb Two';

describe('a second command line', () => {
  test.each([
    `\n${SECOND}`,
    `\r\n\r\n${SECOND}\r\n`,
    `\n  ${SECOND}`,
    `\n    ${SECOND}`,
    `\n> Why?\n\n${SECOND}`,
    `\n\`\`\`js\nrun();\n\`\`\`\n${SECOND}`,
    `\n\`\`\`run()\`\`\` is safe in a \`<pre>\`\n${SECOND}`,
    `\n<!-- aside -->\n${SECOND}`,
  ])('counts in %j', (rest) => {
    expect(parseCommands(FIRST + rest)).toMatchObject([
      { finding: '0000aaaa' },
      { finding: '0000bbbb', reason: 'Two' },
    ]);
  });

  test.each([
    ` ${SECOND}`,
    `\n> ${SECOND}`,
    `\n> Eve wrote:\n${SECOND}`,
    `\n\`${SECOND}\``,
    `\n\`\`\`\n${SECOND}\n\`\`\``,
    `\n~~~\n\`\`\`\n\n${SECOND}`,
    `\n\`\`\`\`md\n\`\`\`\n${SECOND}\n\`\`\`\n\`\`\`\``,
    `\n- \`\`\`\n  ${SECOND}\n  \`\`\``,
    `\n\n    run();\n    ${SECOND}`,
    `\n<blockquote>\n\n${SECOND}\n</blockquote>`,
    `\n<!--\n${SECOND}\n-->`,
  ])('is only text in %j', (rest) => {
    expect(parseCommands(FIRST + rest)).toMatchObject([{ finding: '0000aaaa' }]);
  });

  test('is only text where the comment starts with something else', () => {
    expect(parseCommands(`You could write:\n${FIRST}\n${SECOND}`)).toEqual([]);
  });
});

describe('a comment with several commands', () => {
  async function twoBlockers() {
    world.push({ 'src/cart.ts': source({ 5: fault('high', 'total'), 30: fault('high', 'rate') }) });
    return (await world.review()).issues.map(({ id }) => id);
  }

  test('waives each finding with its own reason', async () => {
    const [one, two] = await twoBlockers();
    const report = await world.command(`/ai-review waive ${one} Kept\nupstream\n/ai-review waive ${two} Unused`);
    const issues = [{ waiver: { reason: 'Kept upstream' } }, { waiver: { reason: 'Unused' } }];
    expect(report).toMatchObject({ exitCode: 0, issues });
  });

  test('has each carried out once, though one must wait', async () => {
    const [one] = await twoBlockers();
    const head = world.push({ 'a.ts': 'run();\n' });
    const lines = [
      `waive ${one} Known`,
      'waive 0123abcd Not found yet',
      'please',
      'please',
      `accept ${head} Down`,
      'full',
    ];
    const first = await world.command(lines.map((line) => `/ai-review ${line}`).join('\n'), NO_KEY);
    expect(first.issues.map(({ status }) => status)).toEqual(['confirmed', 'waived']);
    expect(first.concerns).toEqual([expect.stringContaining('accepted')]);

    world.push({ 'a.ts': 'walk();\n' });
    await world.review();
    world.push({ 'a.ts': 'crawl();\n' });
    expect((await world.review()).files.map(({ state }) => state)).toEqual(['reviewed', 'reused']);
    expect(world.github.ourComments()).toEqual([
      expect.stringMatching(/^That command was not understood[^\n]*$/),
      expect.stringMatching(/^Nothing was waived[^\n]*$/),
    ]);
  });

  test('starts a review from any line', async () => {
    const [one] = await twoBlockers();
    world.push({ 'a.ts': 'run();\n' });
    await world.command(`/ai-review waive ${one} Known\n/ai-review`);
    expect(world.asked('finder')).toHaveLength(1);
  });

  test('stays wholly obeyed once the state lists its id, as that of 1.0.0 does', async () => {
    const [one, two] = await twoBlockers();
    await world.command(`/ai-review waive ${one} Known`);
    world.github.state.comments.at(-1)!.body += `\n/ai-review waive ${two} Known too`;
    expect((await world.review()).issues).toMatchObject([{ id: two, blocking: true }, { status: 'waived' }]);
  });
});
