# Needs two secured repository variables: ANTHROPIC_API_KEY and BB_TOKEN. See docs/bitbucket.md.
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
