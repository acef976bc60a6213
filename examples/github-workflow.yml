name: AI review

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

# One review of a pull request at a time. Other events queue apart, so that they never displace a waiting review.
concurrency:
  group: >-
    ai-review-${{ github.event.pull_request.number || github.event.issue.number || inputs.pr-number || github.sha }}-${{
    github.event_name == 'pull_request' || github.run_id }}

jobs:
  ai-review: # Add no `if:` here: GitHub counts a skipped job as a passed check.
    runs-on: ubuntu-latest
    steps:
      - uses: org/ai-review-action@v1
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
