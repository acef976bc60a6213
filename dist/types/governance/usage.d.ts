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
export declare const NOTHING_SPENT: Readonly<Spent>;
/** Money is counted in whole billionths of a dollar, so that sums do not drift. */
export declare function toNanodollars(dollars: number): number;
export declare function addDollars(a: number, b: number): number;
export declare function addSpent(a: Spent, b: Spent): Spent;
/** Counts one more run of `name` among `siblings`, and returns its tally. */
export declare function countRun(siblings: AgentUsage[], name: string): AgentUsage;
