import type { SetUp } from '../set-up.js';

const WORKFLOW = `name: AI review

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

export const SET_UP: SetUp = {
  ciFile: { path: '.github/workflows/ai-review.yml', text: WORKFLOW },
  ciPaths: /^\.github\/workflows\/[^/]+\.ya?ml$/,
  runsReview: /^[^#\n]*\buses:[^#\n]*\/ai-review-action\b/m,
  configPath: '.github/ai-review.yml',
  firstSteps: [
    'Add your model key as a secret: gh secret set ANTHROPIC_API_KEY',
    'Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests".',
  ],
  howToRequire: 'When you trust it, require the status check "ai-review" in Settings > Rules > Rulesets.',
};
