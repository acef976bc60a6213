/** Tests hold these two equal to the files in `examples`. */
export const WORKFLOW = `name: AI review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request to review
        required: true

permissions:
  contents: read
  pull-requests: write
  actions: write # to run the check again after an /ai-review command

# The runs that are a pull request's check queue together. Its conversation queues apart, so that it displaces none.
concurrency: >-
  ai-review-\${{ github.event.pull_request.number || github.event.issue.number }}
  \${{ github.event.pull_request && 'check'
  || startsWith(github.event.comment.body, '/ai-review') && 'command' || github.run_id }}

jobs:
  ai-review: # Add no \`if:\` here: GitHub counts a skipped job as a passed check.
    # A conversation comment's run lands on the default branch, where it must not pass as the required check.
    name: \${{ github.event.issue && 'ai-review command' || 'ai-review' }}
    runs-on: ubuntu-latest
    steps:
      - uses: org/ai-review-action@v1
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;

export const PIPELINE = `# Needs two secured repository variables: ANTHROPIC_API_KEY and BB_TOKEN. See docs/bitbucket.md.
# The review fetches the commits itself. With no clone, the pull request's .npmrc and packages cannot steer npx.
pipelines:
  pull-requests:
    '**':
      - step:
          name: AI review
          image: node:24
          clone:
            enabled: false
          script:
            - npx --yes ai-review-action@1
`;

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
