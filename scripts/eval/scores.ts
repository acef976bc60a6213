import type { Result } from './arms.js';
import type { Case } from './cases.js';
import type { Audit } from './judges.js';

export interface Scored extends Result {
  case: Case;
  /** For each known defect. */
  found: boolean[];
  /** For each blocker. */
  audits: Audit[];
}

function share(marks: boolean[]): string {
  const count = marks.filter(Boolean).length;
  return marks.length === 0 ? 'none' : `${count}/${marks.length} (${Math.round((100 * count) / marks.length)}%)`;
}

function mean(results: Scored[], measure: (result: Scored) => number, digits: number): string {
  return (results.reduce((sum, result) => sum + measure(result), 0) / results.length).toFixed(digits);
}

function blocks({ issues }: Scored): boolean {
  return issues.some(({ blocking }) => blocking);
}

function foundIn(results: Scored[], chosen: (each: Case) => boolean): string {
  return share(results.filter((result) => chosen(result.case)).flatMap(({ found }) => found));
}

const MEASURES: Record<string, (results: Scored[]) => string> = {
  'Defects found': (all) => foundIn(all, () => true),
  '… in the known set': (all) => foundIn(all, ({ set }) => set === 'known'),
  '… in the hard set': (all) => foundIn(all, ({ set }) => set === 'hard'),
  '… in its held-out part': (all) => foundIn(all, ({ heldOut }) => heldOut),
  'Faulty changes blocked': (all) => share(all.filter((each) => each.case.set !== 'clean').map(blocks)),
  'Clean changes blocked': (all) => share(all.filter((each) => each.case.set === 'clean').map(blocks)),
  'Blockers that the audit finds real': (all) => share(all.flatMap(({ audits }) => audits.map(({ real }) => real))),
  '… and grades high or critical': (all) => share(all.flatMap(({ audits }) => audits.map(({ upheld }) => upheld))),
  'Incomplete reviews': (all) => share(all.map(({ complete }) => !complete)),
  'Findings a change': (all) => mean(all, ({ issues }) => issues.length, 1),
  'Calls a change': (all) => mean(all, ({ usage }) => usage.calls, 1),
  'Tokens a change': (all) => mean(all, ({ usage }) => usage.tokens, 0),
  'US dollars a change': (all) => mean(all, ({ usage }) => usage.cost, 3),
};

/** A Markdown table with a column for each arm. */
export function scoreTable(arms: Map<string, Scored[]>): string {
  const rows = [
    ['', ...arms.keys()],
    ['---', ...[...arms].map(() => '---')],
    ...Object.entries(MEASURES).map(([name, measure]) => [name, ...[...arms.values()].map(measure)]),
  ];
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  const [first, second] = [arms.get('quick'), arms.get('quick-again')];
  if (!first || !second) return table;
  const agreed = first.map((result, index) => blocks(result) === blocks(second[index]));
  return `${table}\n\nThe two quick runs agree on block or pass for ${share(agreed)} of changes.`;
}
