import { type FileChange, type NumberedLine, numberedLines, type Tree } from '../../change/change.js';
import { listSome } from '../../text/phrases.js';
import type { CheckClaim } from '../../findings/finding.js';

/** The host of a URL, past any user name, or of an address such as `git@host:path`. */
const HOST = /:\\?\/\\?\/(?:[^\s/\\"'?#]{0,300}@)?([^\s/\\"'?#:,;)}\]]{1,255})|\bgit@([\w.-]{1,255}):/g;
/** Keys whose links no installer follows. */
const LINK_KEY =
  /^\s*"?(?:funding|homepage|support|authors?|bugs|deprecated|description|documentation|license|notification-url|_readme|\$schema)"?\s*[:=]/;
const COMMENT = /^\s*#/;
/** These count even under a link key, since indentation can lie. */
const DOWNLOAD_KEY = /\b(?:resolved|resolution|tarball|dist)"?\s*:/;

/** Compares the hosts on a lock file's added lines with those that its base version downloads from. */
export async function findNewHosts(
  file: FileChange,
  base: Tree,
): Promise<{ claim?: CheckClaim; concern: string } | undefined> {
  const named = new Map<string, NumberedLine>();
  for (const hunk of file.hunks) {
    const isLink = linkTracker();
    for (const line of numberedLines(hunk)) {
      if (line.sign === '-' || isLink(line.text) || line.sign !== '+') continue;
      for (const host of hostsIn(line.text)) if (!named.has(host)) named.set(host, line);
    }
  }
  if (named.size === 0) return undefined;
  if (file.status === 'added') {
    return { concern: `The new lock file ${file.path} downloads from ${listSome([...named.keys()], 10)}.` };
  }

  // The hunks stand in for a base version that is too large to read, or that a bare diff lacks.
  const before =
    (await base.read(file.oldPath))?.split('\n') ??
    file.hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith('+')).map((line) => line.slice(1)));
  const isLink = linkTracker();
  for (const line of before) if (!isLink(line)) for (const host of hostsIn(line)) named.delete(host);

  const [first] = named.values();
  if (!first) return undefined;
  const hosts = listSome([...named.keys()], 10);
  return {
    concern: `${file.path} downloads from ${hosts}, which it did not before.`,
    claim: {
      check: 'lock-file/new-host',
      file: file.path,
      line: first.newLine,
      quote: first.text.slice(0, 300),
      severity: 'medium',
      category: 'security',
      title: 'Lock file names a new host',
      detail: `Every install will now fetch code from ${hosts}.`,
      fix: 'Check that the host is meant. If it is a local mirror, write the lock file again without it.',
    },
  };
}

function hostsIn(line: string): string[] {
  return [...line.matchAll(HOST)].map((match) => (match[1] ?? match[2] ?? '').toLowerCase());
}

/** Says, line after line, whether it is a comment or lies in the value of a link key. */
function linkTracker(): (line: string) => boolean {
  let linkIndent = Infinity;
  return (line) => {
    const indent = line.search(/\S|$/);
    if (indent <= linkIndent) linkIndent = LINK_KEY.test(line) ? indent : Infinity;
    return !DOWNLOAD_KEY.test(line) && (linkIndent !== Infinity || COMMENT.test(line));
  };
}
