import { posix } from 'node:path';
import { codeNamesIn, enclosingDefinition, nameDefinedBy, wordsIn } from '../plan/names.js';
import type { Piece } from '../plan/pieces.js';
import type { Plan } from '../plan/plan.js';
import type { Finding } from './finding.js';

const IMPORT = /\b(import|require|from|use|include)\b/;

/**
 * Tells whether a new piece may hold a finding's fix: it is in a file that the finding rests on, names or imports, or it
 * has a name from the finding or of the function that holds it.
 */
export async function bearingOn(finding: Finding, plan: Plan): Promise<(piece: Piece) => boolean> {
  const lines = (await plan.change.head.read(finding.file))?.split('\n') ?? [];
  const imported = new Set(lines.filter((line) => IMPORT.test(line)).flatMap((line) => line.match(/[\w-]+/g) ?? []));
  const holder = finding.place?.side === 'head' ? enclosingDefinition(lines, finding.place.line - 1) : undefined;
  const told = [finding.quote, finding.title, finding.detail, finding.fix].join('\n');
  const names = new Set([...codeNamesIn(told), nameDefinedBy(lines[holder ?? -1] ?? '')]);
  const files = new Set([...finding.causes, ...finding.watched.map(([path]) => path)]);

  return ({ file: { path }, hunk }) =>
    files.has(path) ||
    told.includes(posix.basename(path)) ||
    imported.has(posix.parse(path).name) ||
    hunk.lines.some((line) => wordsIn(line).some((word) => names.has(word)));
}
