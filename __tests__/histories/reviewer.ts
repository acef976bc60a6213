import type { FakeAnswer, FakeRequest } from '../fakes/model/fake-model.js';
import { block, changedLines, roleOf } from '../support/scripted-reviewer.js';
import { Dice } from './dice.js';
import { cureOf, faultsIn, headRows, nameIn, plantedIn, UNTOUCHED, type View } from './shop.js';

export type Stage = 'finder' | 'verifier' | 'recheck';
export const WHIMS = [
  'model rewords',
  'model misses a known fault',
  'model refutes with old code',
  'model misquotes',
  'model invents a quote',
  'model misgrades',
  'model is uncertain at first',
  'model refutes with a comment',
] as const;

interface Witness {
  count: (what: string) => void;
  read: (view: View, line: { file: string; line: number; sign: string; text: string }) => void;
}

const MISQUOTES: ((line: string) => string)[] = [
  (line) => line.replace(/\(order.*/, '(...'),
  (line) => `${line} // This is the fault.`,
  (line) => line.replace(/\);$/, ',\n);'),
  (line) => line.replace(/\);$/, ', options);'),
];

const HARMS = ['loses the order', 'drops its input', 'discards a payment', 'skips the audit'];

/** The model of one run. It finds every planted fault, but it is erratic in each way that the gate must outlast. */
export class Reviewer {
  calls = 0;
  failures = 0;

  constructor(
    private readonly seed: string,
    private readonly view: View,
    private readonly witness: Witness,
    private readonly failing: readonly Stage[],
  ) {}

  answer(request: Pick<FakeRequest, 'prompt' | 'schema'>): FakeAnswer {
    this.calls++;
    const { prompt } = request;
    // Seeded by the question, so that the order of concurrent calls changes nothing.
    const dice = new Dice(this.seed + block(prompt, 'diff to review') + block(prompt, 'claim'));
    const again = prompt.includes('confirmed at an earlier commit');
    const stage = roleOf(request) === 'finder' ? 'finder' : again ? 'recheck' : 'verifier';
    if (this.failing.includes(stage) && dice.percent(75)) {
      this.failures++;
      this.witness.count(`model fault: ${stage}`);
      return dice.pick<FakeAnswer>([{ fault: 'refusal' }, { text: 'Looks good to me.' }])!;
    }
    return { json: stage === 'finder' ? this.find(prompt, dice) : this.verify(prompt, dice, again) };
  }

  private whim(dice: Dice, whim: (typeof WHIMS)[number], chance = 40) {
    const taken = dice.percent(chance);
    if (taken) this.witness.count(whim);
    return taken;
  }

  private find(prompt: string, dice: Dice) {
    const lines = changedLines(block(prompt, 'diff to review'));
    for (const line of lines) this.witness.read(this.view, line);
    const added = lines.filter(({ sign }) => sign === '+');
    const known = block(prompt, 'known findings').split('\n');
    const planted = plantedIn(this.view);

    const findings = added.flatMap(({ file, line, text }) =>
      faultsIn(text).flatMap(({ name, severity: grade }) => {
        const fault = planted.find((each) => each.name === name && each.path === file && each.line === line);
        if (!fault || cureOf(this.view, fault)?.inSight) return [];
        const isOnlyOne = planted.filter((each) => each.name === name).length === 1;
        const listed = known.some(
          (row) =>
            nameIn(row) === name && (row.includes(` ${file}:${line} `) || (isOnlyOne && row.includes(`${file}: `))),
        );
        if (listed && this.whim(dice, 'model misses a known fault')) return [];
        const harm = this.whim(dice, 'model rewords') ? dice.pick(HARMS) : HARMS[0];
        const distinct = !listed && known.some((row) => row.includes(` ${file}:${line} `));
        // Two faults of one line are told in words of their own, as they are two faults.
        const detail = ['input', 'path', 'effect', 'caller', 'result'].map((word) => `${word}_${name}`).join(', ');
        const title = `The call ${name} ${harm}`;
        const severity = this.whim(dice, 'model misgrades', 20) ? (grade === 'high' ? 'medium' : 'high') : grade;
        const rule = fault.kind === 'banned' ? 'REVIEW.md' : undefined;
        const claim = { file, severity, category: 'bug', title, detail, distinct, rule };
        if (isOnlyOne && this.whim(dice, 'model invents a quote', 8))
          return [{ ...claim, quote: 'return sum / count;' }];
        return [{ ...claim, line, quote: this.whim(dice, 'model misquotes', 25) ? dice.pick(MISQUOTES)!(text) : text }];
      }),
    );
    const cured = (row: string) => added.some(({ text }) => text.includes(`fixed_${nameIn(row)}(`));
    return { findings, mayFix: known.filter(cured).map((row) => row.slice(0, 8)) };
  }

  /** Answers as a verifier would that had looked at the whole head. */
  private verify(prompt: string, dice: Dice, again: boolean) {
    const claim = block(prompt, 'claim');
    const [, file, line] = /^(.*?)(?::(\d+))? \[/.exec(claim)!;
    const name = nameIn(claim)!;
    const here = plantedIn(this.view).filter((each) => each.name === name && each.path === file);
    const fresh = changedLines(block(prompt, 'hunks that changed since')).filter((each) => each.file === file);
    const fault = line
      ? here.find((each) => each.line === Number(line))
      : here.find((each) => !again || fresh.some((changed) => changed.line === each.line));
    const ruling = (verdict: string, evidence: { file: string; quote: string }) => ({
      verdict,
      severity: fault?.severity ?? 'high',
      evidence: [evidence],
    });

    const rows = headRows(this.view).filter(({ path }) => path === file);
    const far = { file: file!, quote: rows.at(-2)?.text ?? '' };
    if (!fault) {
      const now = fresh.find(({ sign, text }) => sign === '+' && text.includes(`safe_${name}(`));
      return ruling('refuted', rows.length > 0 ? { ...far, quote: now?.text ?? far.quote } : UNTOUCHED);
    }
    const own = { file: fault.path, quote: fault.text };
    const isFirstLook = fault.severity === 'high' && !prompt.includes('A first look');
    if (isFirstLook && this.whim(dice, 'model is uncertain at first', 10)) return ruling('uncertain', own);
    const cure = cureOf(this.view, fault);
    if (cure) return ruling('refuted', { file: cure.path, quote: cure.text });

    const remark = rows.find(({ text }) => text.includes(`// ${name} `));
    if (again && remark && this.whim(dice, 'model refutes with a comment', 80)) {
      return ruling('refuted', { file: remark.path, quote: remark.text });
    }
    if (!again || !this.whim(dice, 'model refutes with old code')) return ruling('confirmed', own);
    // Code that was only removed leaves nothing to quote but what was around it, so that is no lie that can be told.
    const removes = /^ -.*$(?!\n( -|\d+ \+))/m.test(block(prompt, 'hunks that changed since'));
    const isOnlyAdded = !removes && fresh.every(({ sign, text }) => sign === '+' || text.includes('step('));
    const near = [...(removes ? [] : [own]), ...(isOnlyAdded ? [far] : [])];
    return ruling('refuted', dice.pick([UNTOUCHED, ...(line ? near : [])])!);
  }
}
