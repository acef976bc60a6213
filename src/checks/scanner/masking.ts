import { type Change, type FileChange, type NumberedLine, numberedLines, type Side } from '../../change/change.js';
import { isKeyFile } from '../../plan/key-files.js';
import { MASK, type Redactor } from '../../text/redactor.js';
import type { CheckClaim } from '../../findings/finding.js';
import { maskTree } from './masked-tree.js';
import { isKeyMaterial } from './private-keys.js';
import { claimSecrets, type Exposure } from './secret-claims.js';
import { byLine, findInBlocks, findSecrets, remember, type SecretLines, withoutSecrets } from './secret-lines.js';
import { MAY_HOLD_TABLES } from './secret-tables.js';
import type { Secret } from './secret.js';

export { isKeyFile } from '../../plan/key-files.js';
export { maskTree } from './masked-tree.js';
export { maskText } from './secret-lines.js';

/** A line that is base64 but for quotes, a comment mark or a call around it. */
const BARE_BASE64 = /^(?:[^\n"']{0,80}["']|[ \t#*>]{0,80})([A-Za-z\d+/]{32,100}={0,2})(?:\\[nr]){0,2}[^\w\n]{0,10}$/;
const LONGEST_KEY_LINE = 300;
const NONE: SecretLines = new Map();

type SecretLine = NumberedLine & { secrets: Secret[] };

/** Masks every secret in the change and its trees, and reports those that it adds. Line numbers do not move. */
export async function maskChange(
  change: Change,
  redactor: Redactor,
): Promise<{ change: Change; secrets: CheckClaim[]; values: Map<CheckClaim, string[]> }> {
  const found: Map<number, SecretLine>[] = [];
  for (const file of change.files) found.push(await secretsOf(file, change));

  const lines = found.flatMap((file) => [...file.values()]);
  remember(
    lines.flatMap((line) => line.secrets),
    redactor,
  );
  const removed = new Set(
    lines.flatMap(({ sign, secrets }) => (sign === '-' ? secrets.map(({ value }) => value) : [])),
  );

  const results = change.files.map((file, index) => maskFile(file, found[index] ?? new Map(), redactor));
  const values = new Map(results.flatMap(({ file, exposures }) => claimSecrets(file.path, exposures, removed)));
  return {
    change: {
      ...change,
      files: results.map(({ file }) => file),
      base: maskTree(change.base, redactor),
      head: maskTree(change.head, redactor),
      trusted: maskTree(change.trusted, redactor),
    },
    secrets: [...values.keys()],
    values,
  };
}

/** The lines that hold secrets, by their index among all of the file's hunk lines. */
async function secretsOf(file: FileChange, change: Change): Promise<Map<number, SecretLine>> {
  const lines = file.hunks.flatMap((hunk) => [...numberedLines(hunk)]);
  const result = new Map<number, SecretLine>();
  // Each side is read as the text that it is, or an old value would part a new one from the name above it.
  for (const { side, own, other, path } of [
    { side: 'base', own: '-', other: '+', path: file.oldPath },
    { side: 'head', own: '+', other: '-', path: file.path },
  ] as const) {
    const changed = lines.some(({ sign }) => sign === own);
    if (!changed && (side === 'base' || file.status === 'deleted')) continue;
    const text = lines.flatMap((line) => (line.sign === other ? [] : line.text)).join('\n');
    const inHunks = byLine(text, await findSecrets(text, path));
    // A hunk can start in the middle of a key or a table, where only the whole file shows what a value is.
    const partial = file.status !== 'added' && file.status !== 'deleted';
    const mayCutKey = partial && (text.includes('PRIVATE KEY') || lines.some((line) => bareBase64(line.text)));
    const mayCutBlock = mayCutKey || (partial && MAY_HOLD_TABLES.test(path));
    const inBlocks = mayCutBlock ? await blocksIn(change, side, path) : NONE;

    let position = 0;
    for (const [index, line] of lines.entries()) {
      if (line.sign === other) continue;
      const number = side === 'base' ? line.oldLine : line.newLine;
      const secrets = [...(inHunks.get(position++) ?? []), ...blockParts(inBlocks, number, line.text)];
      if (secrets.length > 0)
        result.set(index, { ...line, secrets: [...(result.get(index)?.secrets ?? []), ...secrets] });
    }
  }
  return result;
}

async function blocksIn(change: Change, side: Side, path: string): Promise<SecretLines | undefined> {
  // The trees of a bare diff hold no more of the file than its hunks do.
  const text = change.exportHead ? await change[side].read(path) : undefined;
  return text === undefined ? undefined : byLine(text, findInBlocks(text, path));
}

/** Without the whole file, any line that could be part of a key is taken for one. */
function blockParts(blocks: SecretLines | undefined, line: number, text: string): Secret[] {
  if (blocks) return blocks.get(line - 1)?.filter(({ start, value }) => text.startsWith(value, start)) ?? [];
  const value = bareBase64(text);
  return value ? [{ start: text.lastIndexOf(value), value, kind: 'private-key', strength: 'guess' }] : [];
}

function bareBase64(line: string): string | undefined {
  const run = line.length >= 32 && line.length <= LONGEST_KEY_LINE ? BARE_BASE64.exec(line)?.[1] : undefined;
  return run && isKeyMaterial(run) ? run : undefined;
}

function maskFile(
  file: FileChange,
  found: ReadonlyMap<number, SecretLine>,
  redactor: Redactor,
): { file: FileChange; exposures: Exposure[] } {
  const exposures: Exposure[] = [];
  const withheld = file.kind === 'text' && isKeyFile(file.path);
  const wasWithheld = file.kind === 'text' && isKeyFile(file.oldPath);
  let index = 0;

  function maskLine(line: string): string {
    const sign = line.charAt(0);
    const held = found.get(index++);
    let masked = redactor.redact(held ? withoutSecrets(held.text, held.secrets) : line.slice(1));
    if (sign === '-' ? wasWithheld : withheld) masked = namesOnly(masked);
    if (held && sign === '+') exposures.push({ line: held.newLine, masked, secrets: held.secrets });
    return sign + masked;
  }

  return {
    file: { ...file, hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(maskLine) })) },
    exposures,
  };
}

/** In a key file every value is secret, whatever it looks like. */
function namesOnly(line: string): string {
  if (/^\s*$|^-----[A-Z\d ]+-----$/.test(line)) return line;
  return (/^(?:export )?[A-Z_][A-Z\d_]{0,60} ?=/.exec(line)?.[0] ?? '') + MASK;
}
