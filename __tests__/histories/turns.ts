import type { Dice } from './dice.js';

/** Interleaves runs at their forge calls. One goes on only when all are waiting, so the seed decides the order. */
export class Turns {
  /** The calls that each live run is waiting to make. */
  private readonly waiting = new Set<(() => void)[]>();
  private current: (() => void)[] | undefined;
  private wake = () => {};

  /** The chance that a run keeps the lead. Where it is high, one run overtakes the other. */
  private readonly stamina: number;

  constructor(private readonly dice: Dice) {
    this.stamina = dice.pick([0, 60, 100])!;
  }

  start<T>(run: (turn: () => Promise<void>) => Promise<T>): Promise<T> {
    const calls: (() => void)[] = [];
    this.waiting.add(calls);
    this.current = calls;
    const turn = () =>
      new Promise<void>((resume) => {
        calls.push(resume);
        this.wake();
      });
    const running = run(turn).finally(() => {
      this.waiting.delete(calls);
      for (const resume of calls) resume();
      this.wake();
    });
    // The caller gets the failure when it awaits the run, after the last turn.
    running.catch(() => {});
    return running;
  }

  /** Grants turns until the runs have ended, or `most` are used. */
  async grant(most = Infinity) {
    for (let granted = 0; ; granted++) {
      while ([...this.waiting].some((calls) => calls.length === 0))
        await new Promise<void>((wake) => (this.wake = wake));
      if (granted === most || this.waiting.size === 0) return;
      const stays = this.current && this.waiting.has(this.current) && this.dice.percent(this.stamina);
      if (!stays) this.current = this.dice.pick([...this.waiting]);
      this.current!.shift()!();
    }
  }
}
