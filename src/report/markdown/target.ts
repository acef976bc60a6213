import type { Issue } from '../report.js';

/** Where a piece of Markdown will be shown. */
export interface MarkdownTarget {
  dialect: 'github' | 'bitbucket';
  /** Links go only to addresses under this one. Without it, a model's text has no links. */
  repositoryUrl?: string;
  /** The address of a finding's lines. */
  linkTo?: (issue: Issue) => string | undefined;
  /** Whether `/ai-review` commands work there. False for a local run. */
  commands: boolean;
}
