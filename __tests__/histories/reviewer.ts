import type { FakeAnswer, FakeRequest } from '../fakes/model/fake-model.js';
import { block, changedLines, roleOf } from '../support/scripted-reviewer.js';
import { Dice } from './dice.js';
import { cureOf, faultsIn, fileOf, headRows, nameIn, plantedIn, UNTOUCHED, type View } from './shop.js';

export type Stage = 'finder' | 'verifier' | 'recheck';
export const WHIMS = ['model rewords', 'model misses a known fault', 'model refutes with old code'] as const;

interface Witness {
  count: (what: string) => void;
  read: (view: View, line: { file: string; line: number; sign: string; text: string }) => void;
}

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

  private whim(dice: Dice, whim: (typeof WHIMS)[number]) {
    const taken = dice.percent(40);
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
      faultsIn(text).flatMap(({ name, severity }) => {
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
        return [{ file, line, quote: text, severity, category: 'bug', title, detail, distinct }];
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
    const ruling = (verdict: string, evidence: { file: string; quote: string }) => ({
      verdict,
      severity: 'high',
      evidence: [evidence],
    });

    const cure = cureOf(this.view, name);
    if (cure) return ruling('refuted', { file: cure.path, quote: cure.text });
    const rows = headRows(this.view).filter(({ path }) => path === file);
    const fresh = changedLines(block(prompt, 'hunks that changed since')).filter((each) => each.file === file);
    const here = plantedIn(this.view).filter((each) => each.name === name && each.path === file);
    const fault = line
      ? here.find((each) => each.line === Number(line))
      : here.find((each) => fresh.some((changed) => changed.line === each.line));
    if (!fault) {
      const now = fresh.find(({ sign, text }) => sign === '+' && text.includes(`safe_${name}(`));
      return ruling('refuted', rows.length > 0 ? { file: file!, quote: (now ?? rows.at(-1)!).text } : UNTOUCHED);
    }

    const own = { file: fault.path, quote: fault.text };
    if (!again || !this.whim(dice, 'model refutes with old code')) return ruling('confirmed', own);
    // Where code was only taken back, restored lines are the one proof there is, so they are no lie that can be told.
    const far = { file: fault.path, quote: `step('${fileOf(fault.slot)}:35');` };
    return ruling(
      'refuted',
      dice.pick([UNTOUCHED, ...(line ? [own] : []), ...(line && fresh.length > 0 ? [far] : [])])!,
    );
  }
}
