import { plural } from '../../text/phrases.js';

/** What is left out last comes first. */
const PRIORITIES = [
  'first-reasons',
  'blockers',
  'reasons',
  'summary',
  'findings',
  'first-paths',
  'blocker-details',
  'details',
  'notes',
  'paths',
  'extras',
] as const;

/** A whole piece of Markdown, which is shown or left out but never cut. */
export interface Piece {
  priority: (typeof PRIORITIES)[number];
  /** What to call it when it is left out. */
  noun: 'finding' | 'explanation' | 'file name' | 'remark';
  /** Called only if there may be room. It starts with the line breaks that part it from what comes before. */
  render: () => string;
}

/** Fixed text, or pieces in a frame. The frame always shows, since its title counts them. */
export type Part = string | { pieces: Piece[]; frame: (body: string) => string };

export interface Room {
  limit: number;
  measure: (markdown: string) => number;
  /** Says where to find what was left out. */
  elsewhere: string;
}

const NOTICE_ROOM = 250;

/** Joins the parts and the footer, with as many pieces as fit. Nothing shows while a piece that matters more does not. */
export function fit(parts: readonly Part[], footer: string, { limit, measure, elsewhere }: Room): string {
  const shown = new Map<Piece, string>();
  const leftOut = new Map<string, number>();

  function assemble(): string {
    const counts = [...leftOut].map(([noun, count]) => plural(count, noun)).join(', ');
    const notice = counts && `*Left out for lack of space: ${counts}. ${elsewhere}*`;
    const texts = parts.map((part) =>
      typeof part === 'string' ? part : part.frame(part.pieces.flatMap((piece) => shown.get(piece) ?? []).join('')),
    );
    return [...texts, notice, footer].filter(Boolean).join('\n\n');
  }

  let left = limit - measure(assemble()) - NOTICE_ROOM;
  const pieces = parts.flatMap((part) => (typeof part === 'string' ? [] : part.pieces));
  for (const piece of pieces.sort((a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority))) {
    const text = left >= 0 ? piece.render() : '';
    left -= measure(text);
    if (left >= 0) shown.set(piece, text);
    else leftOut.set(piece.noun, (leftOut.get(piece.noun) ?? 0) + 1);
  }
  return assemble();
}
