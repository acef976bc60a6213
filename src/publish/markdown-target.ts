import { fileUrl, repositoryUrl } from '../forges/address.js';
import type { PullRequestAddress } from '../forges/forge.js';
import { dialectOf } from '../forges/registry.js';
import type { MarkdownTarget } from '../report/markdown/target.js';

export function markdownTarget(address: PullRequestAddress, commit: string | null): MarkdownTarget {
  return {
    dialect: dialectOf(address),
    repositoryUrl: repositoryUrl(address),
    commands: true,
    linkTo: ({ file, side, line, endLine }) =>
      commit && file && line && side === 'head' ? fileUrl(address, commit, file, line, endLine ?? line) : undefined,
  };
}
