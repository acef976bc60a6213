import { shortId } from '../text/digest.js';
import { clip } from '../text/phrases.js';
import { oneLine } from '../text/printable.js';
import type { Observation, Post } from '../forges/forge.js';
import { ownLines } from './own-lines.js';
import type { OurPosts } from './posts.js';

export type Command =
  | { verb: 'review' | 'full' }
  | { verb: 'waive'; finding: string; reason: string }
  | { verb: 'accept'; commit: string; reason: string }
  | { verb: 'invalid'; usage: string };

/** `key` tells it from the other commands of its comment, whatever their order. */
export type PostedCommand = Command & { post: Post; key: string };

const COMMAND_START = /^\s*\/ai-review(?=\s|$)/i;

const WAIVE_USAGE = "Write `/ai-review waive <reason>` in the finding's thread, or `/ai-review waive <id> <reason>`.";
const ACCEPT_USAGE = "Write `/ai-review accept <commit> <reason>`, with at least 7 characters of the commit's id.";

export function asksForReview({ verb }: Command): boolean {
  return verb === 'review' || verb === 'full';
}

/**
 * Only a comment that starts with a command has any, so that talk of one is not one. Each runs up to the next.
 * `threadFinding` is the thread's finding.
 */
export function parseCommands(body: string, threadFinding?: string): Command[] {
  if (!COMMAND_START.test(body)) return [];
  const lines = body.trimStart().split(/\r\n?|\n/);
  const starts = ownLines(lines).filter((index) => COMMAND_START.test(lines[index] ?? ''));
  return starts.map((start, index) => parseCommand(lines.slice(start, starts[index + 1]), threadFinding));
}

function parseCommand([first = '', ...more]: string[], threadFinding: string | undefined): Command {
  const line = first.replace(COMMAND_START, '');
  const [verb = '', ...words] = oneLine(line.trim() === '' ? '' : [line, ...more].join('\n')).split(' ');
  const target = (words[0] ?? '').toLowerCase().replace(/^`|[`:,]+$/g, '');
  const reasonIn = (given: string[]): string => clip(given.join(' ').replace(/^<reason>$/, ''), 300);

  switch (verb.toLowerCase()) {
    case '':
      return { verb: 'review' };
    case 'full':
      return { verb: 'full' };
    case 'waive': {
      const named = /^[\da-f]{8}$/.test(target);
      const [finding, reason] = named ? [target, reasonIn(words.slice(1))] : [threadFinding, reasonIn(words)];
      return finding && reason ? { verb: 'waive', finding, reason } : { verb: 'invalid', usage: WAIVE_USAGE };
    }
    case 'accept': {
      const reason = reasonIn(words.slice(1));
      const valid = /^[\da-f]{7,64}$/.test(target) && reason;
      return valid ? { verb: 'accept', commit: target, reason } : { verb: 'invalid', usage: ACCEPT_USAGE };
    }
    default:
      return {
        verb: 'invalid',
        usage: 'The commands are `/ai-review`, and that followed by `full`, `waive` or `accept`.',
      };
  }
}

/** The commands that people wrote themselves, oldest first, outside other instances' threads. Permissions are not checked. */
export function commandsIn({ comments, threads }: Observation, ours: OurPosts): PostedCommand[] {
  const findings = new Map(ours.threads.map(({ thread, finding }) => [thread.id, finding.id]));
  const posts = [
    ...comments.map((post) => ({ post, finding: undefined })),
    ...threads
      .filter(({ id }) => !ours.others.threads.has(id))
      .flatMap(({ id, first, replies }) => [first, ...replies].map((post) => ({ post, finding: findings.get(id) }))),
  ];
  return posts
    .filter(({ post }) => !post.bot && !post.editedByOther)
    .flatMap(({ post, finding }) => {
      const byKey = parseCommands(post.body, finding).map((each) => [shortId(JSON.stringify(each)), each] as const);
      return [...new Map(byKey)].map(([key, command]) => ({ ...command, post, key: `${post.id}#${key}` }));
    })
    .sort((a, b) => Date.parse(a.post.createdAt) - Date.parse(b.post.createdAt));
}
