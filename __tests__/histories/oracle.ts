import assert from 'node:assert';
import type { Issue } from '../../src/report/report.js';
import type { People } from './driver.js';
import { blockersIn, diffOf, type Fault, headRows, nameIn, plantedIn, type View } from './shop.js';

interface Waiver {
  id: string;
  name: string;
  /** The line as the writer may have seen it. There are several when a run failed after it had posted. */
  texts: string[];
  /** False once there is a reason why the gate might rightly ask for it again. */
  owed: boolean;
}

const keyOf = ({ head, baseRef }: View) => `${head.id} ${baseRef}`;
const siteOf = ({ name, slot }: Fault) => `${name} ${slot}`;

/** Knows the truth from what was planted, what the model was shown and what people said. It reads no stored state. */
export class Oracle {
  private readonly answered = new Set<string>();
  private readonly accepted = new Set<string>();
  private readonly waivers: Waiver[] = [];
  /** Every place where each fault has been, and so the most comments that it may have. */
  private readonly sites = new Map<string, Set<string>>();
  /** Blockers that a published review named, and that have not left since. */
  private announced = new Set<string>();

  /** The pull request has a new head or base. */
  moveTo(view: View) {
    const [planted, blockers] = [plantedIn(view), blockersIn(view)];
    for (const { name, slot, text, severity } of planted) {
      // A lesser finding closes with its code, so the same fault in other code is a new one.
      this.sites.set(name, (this.sites.get(name) ?? new Set<string>()).add(severity === 'high' ? slot : slot + text));
    }
    this.announced = new Set(blockers.map(siteOf).filter((site) => this.announced.has(site)));
    for (const waiver of this.waivers) {
      waiver.owed &&= blockers.some(({ name, text }) => name === waiver.name && text === waiver.texts[0]);
    }
  }

  read(view: View, { file, line, sign, text }: { file: string; line: number; sign: string; text: string }) {
    const slot = sign === '+' ? headRows(view).find((row) => row.path === file && row.line === line)?.slot : '';
    this.answered.add(`${file} ${slot} ${text}`);
  }

  announce(view: View, issues: Issue[]) {
    for (const fault of blockersIn(view)) {
      const named = issues.some(
        ({ blocking, file, line, title }) =>
          blocking && file === fault.path && line === fault.line && nameIn(title) === fault.name,
      );
      if (named) this.announced.add(siteOf(fault));
    }
  }

  /** `shown` are the views that the pull request may be showing, and `now` is its present one. */
  waive({ id, title }: Issue, shown: View[], now: View) {
    const name = nameIn(title)!;
    const textsIn = (view: View) => plantedIn(view).flatMap((fault) => (fault.name === name ? [fault.text] : []));
    const texts = [...new Set(shown.flatMap(textsIn))];
    const owed = texts.length === 1 && shown.every((view) => keyOf(view) === keyOf(now));
    this.waivers.push({ id, name, texts, owed });
  }

  accept(view: View) {
    this.accepted.add(keyOf(view));
  }

  isAccepted(view: View) {
    return this.accepted.has(keyOf(view));
  }

  /** Our state was damaged. Only findings with a sound comment are sure to outlive that. */
  damage(survivors: (string | undefined)[]) {
    for (const waiver of this.waivers) waiver.owed = false;
    this.announced = new Set([...this.announced].filter((site) => survivors.includes(site.split(' ')[0])));
  }

  /** A comment whose marker was spoilt may have to be made again. */
  spoil(name: string, thread: string) {
    this.sites.get(name)?.add(thread);
    this.announced = new Set([...this.announced].filter((site) => !site.startsWith(`${name} `)));
    for (const waiver of this.waivers) waiver.owed &&= waiver.name !== name;
  }

  private unread(view: View) {
    const { added, removed } = diffOf(view);
    const keys = [...added, ...removed.map((row) => ({ ...row, slot: '' }))];
    return keys.map(({ path, slot, text }) => `${path} ${slot} ${text}`).filter((key) => !this.answered.has(key));
  }

  /** Each waiver covers one copy of a line, and only as it was. */
  private unwaived(blockers: Fault[]) {
    const spent = new Set<string>();
    return blockers.filter(({ name, text }) => {
      const waiver = this.waivers.find(
        (each) => each.name === name && each.texts.includes(text) && !spent.has(each.id),
      );
      if (waiver) spent.add(waiver.id);
      return !waiver;
    });
  }

  checkGreen(view: View) {
    if (!this.isAccepted(view)) return this.checkApproved(view, 'green');
    const known = blockersIn(view).filter((fault) => this.announced.has(siteOf(fault)));
    assert.deepEqual(this.unwaived(known).map(siteOf), [], 'green with an open blocker');
  }

  checkApproved(view: View, state = 'approved') {
    const [unread, open] = [this.unread(view), this.unwaived(blockersIn(view)).map(siteOf)];
    assert(unread.length === 0, `${state} with unread lines: ${unread.join(', ')}`);
    assert(open.length === 0, `${state} with an open blocker: ${open.join(', ')}`);
  }

  /** Whether nothing is left that may block. */
  isFixed(view: View) {
    const isWaived = ({ name }: Fault) => this.waivers.some((waiver) => waiver.name === name && waiver.owed);
    return blockersIn(view).every((fault) => isWaived(fault) && this.sites.get(fault.name)?.size === 1);
  }

  checkComments(people: People) {
    const names = people.threads().flatMap(({ ours, body }) => (ours ? (nameIn(body) ?? []) : []));
    for (const name of new Set(names)) {
      const posted = names.filter((each) => each === name).length;
      assert(posted <= (this.sites.get(name)?.size ?? 0), `a duplicate comment: ${name} has ${posted}`);
    }
  }
}
