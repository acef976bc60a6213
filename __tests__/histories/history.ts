import type { Report } from '../../src/report/report.js';
import { Dice } from './dice.js';
import type { Driver } from './driver.js';
import { Oracle } from './oracle.js';
import { type Commit, type Edits, filesOf, type View, withTrunk } from './shop.js';

export const [AUTHOR, WRITER, OUTSIDER] = ['alice', 'wendy', 'mallory'];

/** How often each operation, mishap and verdict occurred. */
export type Tally = Map<string, number>;

/** The state of one pull request's life. */
export class History {
  readonly dice: Dice;
  readonly oracle = new Oracle();
  readonly log: string[] = [];
  readonly commits: Commit[] = [];
  /** For each fix, the edits that take it back. */
  readonly fixes: Record<string, string[] | undefined>[] = [];
  /** Our threads whose markers someone edited. */
  readonly spoilt = new Set<string>();
  readonly maxDiffSize: number;
  view: View;
  main: Commit['trunk'];
  /** The last report that was published in full. */
  report: Report | undefined;
  /** The view of that report, then those of the runs since, which may have posted before they failed. */
  shown: View[] = [];
  /** Whether a healthy run has ended, and nothing that matters has happened since. */
  settled = false;
  /** The comment that starts the next run. */
  command: { body: string; authorId: string; bot: boolean } | undefined;
  private serial = 0;

  constructor(
    readonly seed: number,
    readonly driver: Driver,
    private readonly tally: Tally,
  ) {
    this.dice = new Dice(String(seed));
    this.maxDiffSize = this.dice.pick([1_000, 25_000])!;
    driver.reset();
    for (const login of [AUTHOR, WRITER]) driver.people.setPermission(login, 'write');
    driver.people.setPermission(OUTSIDER, 'read');
    this.main = { id: driver.commit(filesOf({ edits: {}, paths: {} })), edits: {} };
    driver.setBranch('release', this.main.id);
    this.advanceMain({ 'tax:24': [this.dice.percent(50) ? '  fault_high_f0(order);' : '  tidy_f0(order);'] });
    this.view = {
      head: { ...this.main, edits: {}, paths: {}, trunk: this.main },
      baseRef: 'main',
      main: this.main.edits,
    };
  }

  count(what: string) {
    this.tally.set(what, (this.tally.get(what) ?? 0) + 1);
  }

  /** A name that no line has had yet. */
  newName() {
    return `f${++this.serial}`;
  }

  advanceMain(more: Edits) {
    const edits = { ...this.main.edits, ...more };
    this.main = { id: this.driver.commit(filesOf({ edits, paths: {} }), this.main.id), edits };
    this.driver.setBranch('main', this.main.id);
  }

  /** An edit that is undefined gives its slot the base's line back. */
  push(changes: Record<string, string[] | undefined>, more: Partial<Pick<Commit, 'paths' | 'trunk'>> = {}) {
    const { head } = this.view;
    const edits = Object.fromEntries(Object.entries({ ...head.edits, ...changes }).filter(([, lines]) => lines));
    const version = { ...head, ...more, edits: edits as Edits };
    const id = this.driver.commit(filesOf(withTrunk(version)), more.trunk?.id ?? head.id);
    this.commits.push({ ...version, id });
    this.moveTo({ ...this.view, head: { ...version, id } });
    const said = Object.entries(changes).map(
      ([slot, lines]) => `${slot} = ${lines?.join('').trim() ?? 'as in the base'}`,
    );
    return `${said.join(', ')} -> ${id.slice(0, 7)}`;
  }

  moveTo({ head, baseRef }: Omit<View, 'main'>) {
    const view = { head, baseRef, main: this.main.edits };
    this.view = view;
    this.driver.people.setPullRequest({ head: view.head.id, baseRef: view.baseRef });
    this.oracle.moveTo(view);
    this.settled = false;
    this.command = undefined;
  }

  /** Posts a command, in a thread or on the pull request. */
  say(login: string, body: string, thread?: string) {
    if (thread) this.driver.people.reply(login, thread, body);
    else this.driver.people.comment(login, body);
    // Only GitHub starts a run for a comment.
    if (this.driver.people.address.platform === 'github') this.command = { body, authorId: login, bot: false };
    if (login !== OUTSIDER) this.settled = false;
    return `${login}: ${body}`;
  }
}
