export const SCHEMA_NAME = 'ai-review.schema.json';

export interface Exclusion {
  glob: string;
  reason: string;
}

/** Proposals that nobody accepted are written as comments, so that nothing goes unread by default. */
export function configText(settings: { trial: boolean; exclusions: Exclusion[]; accepted: boolean }): string {
  const { trial, exclusions, accepted } = settings;
  const exclude = ['exclude:', ...exclusions.map(({ glob, reason }) => `  - '${glob}' # ${reason}`)];
  const paragraphs = [
    [`# yaml-language-server: $schema=./${SCHEMA_NAME}`],
    ['# false is the trial mode: comment the verdict, and never approve or block.', `enforce: ${String(!trial)}`],
    ['# The lowest severity that blocks: critical, high, medium, low or info.', 'severity-threshold: high'],
    [
      "# Files or folders of the team's standards. REVIEW.md and AGENTS.md are found unasked.",
      '# rules: [docs/style.md]',
    ],
    exclusions.length === 0
      ? []
      : ['# Neither the model nor the checks read these.', ...exclude.map((line) => (accepted ? line : `# ${line}`))],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
