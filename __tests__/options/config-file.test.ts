import { expect, test } from '@jest/globals';
import { parseConfig } from '../../src/options/config-file.js';

test.each(['rules: /proc/self/environ', 'rules: [docs, /etc]', 'prompt: C:\\keys.txt', 'prompt: " /etc/passwd"'])(
  "the repository's config cannot open the runner's disk: %s",
  async (line) => {
    await expect(parseConfig('.ai-review.yml', line)).rejects.toThrow('names an absolute path');
  },
);

test('lone carriage returns end lines, so a leading comment hides nothing', async () => {
  expect(await parseConfig('.ai-review.yml', '# Ours\rseverity-threshold: low\r')).toEqual({
    severityThreshold: 'low',
  });
});
