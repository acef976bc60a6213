import { createHash } from 'node:crypto';

/** Random choices that depend on the seed alone. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  below(limit: number) {
    return createHash('md5').update(`${this.seed} ${this.rolls++}`).digest().readUInt32LE() % limit;
  }

  percent(chance: number) {
    return this.below(100) < chance;
  }

  /** Undefined when there is nothing to pick. */
  pick<T>(items: readonly T[]): T | undefined {
    return items.length > 0 ? items[this.below(items.length)] : undefined;
  }

  weighted<Name extends string>(weights: Record<Name, number>): Name {
    return this.pick(Object.entries<number>(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
  }
}
