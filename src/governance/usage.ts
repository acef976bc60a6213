/** One kind of agent under its parent, with all its runs added up. */
export interface AgentUsage {
  name: string;
  runs: number;
  /** Model, tool and forge calls that the gate let through. */
  calls: number;
  /** Its own, without its children's. */
  cost: number;
  children: AgentUsage[];
}

/** What one model call used. */
export interface Spent {
  /** All input, cached or not. */
  inputTokens: number;
  cacheReadTokens: number;
  outputTokens: number;
  /** US dollars. */
  cost: number;
}

export interface Usage extends Spent {
  /** Model calls. */
  calls: number;
  tokens: number;
}

export const NOTHING_SPENT: Readonly<Spent> = { inputTokens: 0, cacheReadTokens: 0, outputTokens: 0, cost: 0 };

/** Money is counted in whole billionths of a dollar, so that sums do not drift. */
export function toNanodollars(dollars: number): number {
  return Math.round(dollars * 1e9);
}

export function addDollars(a: number, b: number): number {
  return (toNanodollars(a) + toNanodollars(b)) / 1e9;
}

export function addSpent(a: Spent, b: Spent): Spent {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cost: addDollars(a.cost, b.cost),
  };
}

/** Counts one more run of `name` among `siblings`, and returns its tally. */
export function countRun(siblings: AgentUsage[], name: string): AgentUsage {
  let tally = siblings.find((each) => each.name === name);
  if (!tally) siblings.push((tally = { name, runs: 0, calls: 0, cost: 0, children: [] }));
  tally.runs++;
  return tally;
}
