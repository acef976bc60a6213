import { randomUUID } from 'node:crypto';
import type { BudgetRequest } from './budget.js';
import { computeChildBudget, covers, detectCycle, intersectScopes, MAX_DEPTH, type Chain, type Link } from './chain.js';
import { Denied } from './denied.js';
import type { Gate, Work } from './gate.js';
import { PROFILES, type Profile, type ProfileId } from './profiles.js';
import { countRun, type AgentUsage } from './usage.js';

export { Denied };

/** Each field can only take away from what the parent and the profile allow. */
export interface Narrowing {
  /** Shown in the agent tree and the audit log. Defaults to the profile. */
  name?: string | undefined;
  /** Epoch milliseconds. */
  expiresAt?: number | undefined;
  tools?: readonly string[] | undefined;
}

export interface ModelCall extends BudgetRequest {
  model: string;
  /** What the audit log shows of the call. */
  args: unknown;
}

const MODEL_SCOPE = 'model.call';

/** The authority to act for the person at the start of its chain. */
export class Agent {
  private readonly profile: Profile;
  private readonly link: Link;
  private readonly tally: AgentUsage;
  private readonly links: readonly Link[];

  /** Use `startRun` or `delegate`. */
  constructor(
    private readonly gate: Gate,
    private readonly above: Chain,
    siblings: AgentUsage[],
    profileId: ProfileId,
    { name = profileId, expiresAt = Infinity, tools }: Narrowing,
  ) {
    this.profile = PROFILES[profileId];
    const parent = above.links.at(-1);
    const held = [...this.profile.tools, ...(this.profile.handsDown ?? [])];
    const wanted = intersectScopes(held, tools ?? held);
    const scopes = this.profile.model ? [MODEL_SCOPE] : [];
    const effectiveScopes = intersectScopes(parent?.effectiveScopes ?? scopes, scopes);
    this.link = {
      agentProfileId: profileId,
      agentRunId: randomUUID(),
      agentName: name || profileId,
      effectiveScopes,
      effectiveTools: intersectScopes(parent?.effectiveTools ?? wanted, wanted),
      remainingBudgetCents: computeChildBudget(
        Math.min(gate.budget.remainingCents, parent?.remainingBudgetCents ?? Infinity),
        covers(effectiveScopes, MODEL_SCOPE) ? Infinity : 0,
      ),
      delegatedAt: new Date().toISOString(),
      vendorExtensions: {
        'ai-review.expiresAt': Math.min(expiresAt, parent?.vendorExtensions['ai-review.expiresAt'] ?? Infinity),
      },
    };
    this.links = [...above.links, this.link];
    this.tally = countRun(siblings, this.link.agentName);
  }

  get chain(): Chain {
    return { originSub: this.above.originSub, links: this.links, depth: this.links.length };
  }

  /** An expired agent can still delegate, but its child is expired too. */
  delegate(profileId: ProfileId, narrowing: Narrowing = {}): Agent {
    const { chain } = this;
    this.gate.admit({ chain, tool: 'delegate', args: { profile: profileId } }, () => {
      const refusal = `The ${this.link.agentName} agent may not start a ${profileId} agent`;
      if (!Object.hasOwn(PROFILES, profileId)) throw new Denied('scope', `${refusal}: there is no such profile.`);
      if (detectCycle(chain, profileId)) throw new Denied('cycle', `${refusal}: its chain already has one.`);
      if (chain.depth >= MAX_DEPTH) throw new Denied('depth', `${refusal}: a chain has at most ${MAX_DEPTH} links.`);
    });
    return new Agent(this.gate, chain, this.tally.children, profileId, narrowing);
  }

  /** Whether the tool is in its scope. Time is checked by the call itself. */
  mayCall(tool: string): boolean {
    return covers(this.link.effectiveTools, tool) && covers(this.profile.tools, tool);
  }

  call<T>(tool: string, args: unknown, run: () => Promise<T>): Promise<T> {
    const check = (): void => this.require(this.mayCall(tool), tool);
    return this.gate.pass({ chain: this.chain, tool, args, check, tally: this.tally }, () => run());
  }

  /** Waits until `most` can be reserved. With nothing else in flight it takes what is left, down to `least`. */
  callModel<T>({ model, args, ...price }: ModelCall, run: Work<T>): Promise<T> {
    const check = (): void => this.require(covers(this.link.effectiveScopes, MODEL_SCOPE), 'a model');
    return this.gate.pass({ chain: this.chain, tool: MODEL_SCOPE, model, args, check, tally: this.tally, price }, run);
  }

  private require(inScope: boolean, target: string): void {
    const name = this.link.agentName;
    if (!inScope) throw new Denied('scope', `The ${name} agent may not call ${target}.`);
    const live = !this.gate.closed && Date.now() < this.link.vendorExtensions['ai-review.expiresAt'];
    if (!live) throw new Denied('expired', `The ${name} agent ran out of time. Raise timeout.`);
  }
}
