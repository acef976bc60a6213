import { describe, expect, test } from '@jest/globals';
import { parseConfig } from '../../src/options/config-file.js';
import { parseOptions, withDefaults } from '../../src/options/parse.js';
import { OPTION_LIST } from '../../src/options/table.js';

describe('options are read as people type them', () => {
  test.each([
    [{ 'Severity-Threshold': ' BLOCKING ' }, { severityThreshold: 'high' }],
    [
      { dry_run: 'Yes', approve: 'off', enforce: false },
      { dryRun: true, approve: false, enforce: false },
    ],
    [
      { maxCost: ' 0 ', timeout: '2.5' },
      { maxCost: 0, timeout: 2.5 },
    ],
    [{ model: ' Opaque/ID ', mode: '  ', prompt: null }, { model: 'Opaque/ID' }],
    [{ exclude: '*.{js,css}, docs/**,\r\n- "a b.md"\n# A note\n' }, { exclude: ['*.{js,css}', 'docs/**', 'a b.md'] }],
    [{ 'skip-authors': ['dependabot[bot], renovate[bot]'] }, { skipAuthors: ['dependabot[bot]', 'renovate[bot]'] }],
  ])('%j', (given, parsed) => {
    expect(parseOptions(given)).toEqual(parsed);
  });

  test.each([
    [{ exlude: 'a' }, /Unknown option "exlude". Did you mean "exclude"\?/],
    [{ temperature: '' }, /docs\/options.md/],
    [{ mode: 'Agentik' }, /not "Agentik". Did you mean "agentic"\?/],
    [{ enforce: 'maybe' }, /true or false/],
    [{ concurrency: '2.5' }, /whole number from 1/],
    [{ 'max-cost': '$5' }, /max-cost must be a plain number/],
    [{ 'max-diff-size': '25,000' }, /plain whole number/],
    [{ model: ['a', 'b'] }, /single value/],
    [{ 'dry-run': true, dryRun: false }, /given twice/],
  ])('%j is refused with its remedy', (given, message) => {
    expect(() => parseOptions(given)).toThrow(message);
  });

  test('later layers win over earlier ones and the defaults', () => {
    const options = withDefaults({ mode: 'agentic', approve: false }, { mode: 'quick' });
    expect(options).toMatchObject({ mode: 'quick', approve: false, enforce: true, severityThreshold: 'high' });
  });
});

describe('a config file', () => {
  test.each(['', '# Nothing yet\n', '---\n', 'exclude:\n'])('%j sets nothing', async (content) => {
    expect(await parseConfig('c.yml', content)).toEqual({});
  });

  test('may hold a list with a blank item', async () => {
    expect(await parseConfig('c.yml', 'exclude:\n  - dist\n  - # build\n')).toEqual({ exclude: ['dist'] });
  });

  test.each([
    ['exclude: *.md', /^c.yml is not valid YAML: .* quote globs.*$/],
    ['exclude:\n\t- a', /^c.yml is not valid YAML: .* Indent with spaces.*$/],
    ['mode: quick\nmode: agentic', /not valid YAML/],
    ['- mode', /must hold lines of/],
    ['mode: slow', /mode in c.yml/],
  ])('%j is refused in one line', async (content, message) => {
    await expect(parseConfig('c.yml', content)).rejects.toThrow(message);
  });

  test('sets no credential, endpoint, command, file or budget', async () => {
    const reserved = OPTION_LIST.filter(({ operatorOnly }) => operatorOnly).map(({ name }) => name);
    expect(reserved).toEqual(expect.arrayContaining(['api-key', 'base-url', 'test-command', 'audit-log', 'max-cost']));
    for (const name of reserved) await expect(parseConfig('c.yml', `${name}: 1`)).rejects.toThrow(/for the operator/);
  });
});
