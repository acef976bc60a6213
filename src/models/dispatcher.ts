import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReviewError } from '../errors.js';
import { Denied, type Agent } from '../governance/agent.js';
import type { Options } from '../options/table.js';
import type { Redactor } from '../text/redactor.js';
import { CacheWarming } from './cache-warming.js';
import { conversationOf, resumed, type Conversation } from './conversation.js';
import { diagnose } from './faults.js';
import { meteredCall } from './metered-call.js';
import { ModelFailure, type Model, type ModelRequest, type Reply } from './model.js';
import { OutageWatch } from './outage.js';
import { priceOf, type Price } from './prices.js';
import { FEATURES, type Call, type Completion, type Feature, type Send } from './provider.js';
import { replyOf } from './reply.js';
import { Throttle } from './throttle.js';

const ATTEMPTS = 5;
const FIRST_BACK_OFF_MS = 500;
/** Four of these stay within 30 seconds. */
const LONGEST_BACK_OFF_MS = 7000;
const MOST_PAUSED_TURNS = 3;

export interface DispatchSettings {
  options: Options;
  signal: AbortSignal;
  redactor: Redactor;
  note: (text: string) => void;
  connect: () => Promise<Send>;
}

/** What a run knows of one model. */
interface ModelFacts {
  id: string;
  price: Price;
  /** Those that it has not refused. */
  features: Set<Feature>;
  /** Lowered when the provider says that the model writes no more than this. */
  outputLimit: number;
}

/** One `ask`, across its attempts. */
interface Job {
  agent: Agent;
  request: ModelRequest;
  model: ModelFacts;
  effort: Options['effort'];
  failedAttempts: number;
  pausedTurns: number;
  paused?: Conversation;
  releaseFollowers: (() => void) | undefined;
}

/** The queue and the retry loop that every call of a run goes through, whatever the provider. */
export class Dispatcher implements Model {
  /** Aborted, with the ModelFailure to give, once no call can succeed. */
  private readonly halt = new AbortController();
  private readonly models = new Map<string, ModelFacts>();
  private readonly outage = new OutageWatch();
  private readonly warming = new CacheWarming();
  private readonly throttle: Throttle;
  private hasUnknownUsage = false;
  private connection: Promise<Send> | undefined;

  constructor(private readonly settings: DispatchSettings) {
    const { options, signal } = settings;
    setMaxListeners(0, this.halt.signal);
    this.throttle = new Throttle(options.concurrency, this.halt.signal);
    const expire = (): void => this.halt.abort(timedOut(this.throttle.isPaused));
    if (signal.aborted) expire();
    else signal.addEventListener('abort', expire, { once: true });
  }

  async ask(agent: Agent, request: ModelRequest): Promise<Reply> {
    const ticket = this.throttle.ticket(request.urgent ?? false);
    const send = await (this.connection ??= this.settings.connect());
    const { options } = this.settings;
    const model = this.factsOf(request.model ?? options.model);
    const effort = request.effort ?? options.effort;
    // OpenAI's first token can follow minutes of reasoning, which is too long to hold other calls back.
    const warms = options.provider !== 'openai';
    const releaseFollowers = warms
      ? await this.warming.leadOrFollow({ ...request, model: model.id, effort })
      : undefined;
    const job: Job = { agent, request, model, effort, failedAttempts: 0, pausedTurns: 0, releaseFollowers };
    try {
      for (;;) {
        const reply = await this.throttle.run(ticket, () => this.persist(send, job));
        if (reply) return reply;
      }
    } finally {
      releaseFollowers?.();
    }
  }

  private factsOf(id: string): ModelFacts {
    const known = this.models.get(id);
    if (known) return known;
    const { options, note } = this.settings;
    const price = priceOf({ ...options, model: id });
    if (!price.known) {
      note(`${id} has no listed price, so it is charged at the highest known rate. Give its price in prices.`);
    }
    const facts = { id, price, features: new Set(FEATURES), outputLimit: Infinity };
    this.models.set(id, facts);
    return facts;
  }

  /**
   * Tries until there is a reply, or a rate limit sends the job back to the queue. It keeps its slot while it backs
   * off, so that a struggling provider is not sent the rest of the queue.
   */
  private async persist(send: Send, job: Job): Promise<Reply | undefined> {
    const { redactor, note } = this.settings;
    const { model, effort } = job;
    const { signal } = this.halt;
    const recordExhaustion = this.outage.watchCall();
    for (;;) {
      signal.throwIfAborted();
      this.outage.throwIfDown();
      const features = new Set(model.features);
      const sent = job.paused ?? conversationOf(job.request, redactor, !features.has('structured output'));
      const maxTokens = Math.min(job.request.maxTokens, model.outputLimit);
      const call = { conversation: sent, model: model.id, effort, maxTokens, features, signal };
      try {
        const completion = await this.attempt(send, job, call);
        this.throttle.succeeded();
        this.outage.succeeded();
        if (completion.stop !== 'paused' || ++job.pausedTurns > MOST_PAUSED_TURNS) return replyOf(completion, sent);
        job.paused = resumed({ sent, content: completion.content });
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof ReviewError)
          throw error instanceof Denied ? failureOf(error, this.hasUnknownUsage) : error;
        const fault = diagnose(error, call, redactor);
        switch (fault.action) {
          case 'stop':
            this.halt.abort(fault.failure);
            throw fault.failure;
          case 'fail':
            throw fault.failure;
          case 'wait':
            this.throttle.rateLimited(fault.retryAfterMs);
            return undefined;
          case 'drop':
            model.features.delete(fault.feature);
            job.paused = undefined;
            if (fault.feature !== 'max_tokens')
              note(`${model.id} refused ${fault.feature}, so the review ran without it.`);
            break;
          case 'shorten':
            model.outputLimit = fault.maxTokens;
            break;
          case 'retry':
            if (++job.failedAttempts === ATTEMPTS) {
              const failure = unavailable(fault.said);
              recordExhaustion(failure);
              throw failure;
            }
            // The loop's next turn reports why the sleep was cut short.
            await sleep(backOff(job.failedAttempts, fault.retryAfterMs), undefined, { signal }).catch(() => undefined);
        }
      }
    }
  }

  private async attempt(send: Send, job: Job, call: Omit<Call, 'progress'>): Promise<Completion> {
    const { note } = this.settings;
    const { price } = job.model;
    const { urgent = false } = job.request;
    let writing = 0;
    const onWriting = (): void => {
      writing++;
      this.outage.writing++;
      job.releaseFollowers?.();
    };
    const onUnknownUsage = (): void => {
      this.hasUnknownUsage = true;
      note('A model call ended without reporting its usage, so the cost counts the most that it could have used.');
    };
    try {
      return await meteredCall(send, call, { agent: job.agent, urgent, price, onWriting, onUnknownUsage });
    } finally {
      this.outage.writing -= writing;
    }
  }
}

function backOff(failedAttempts: number, retryAfterMs: number | undefined): number {
  const doubling = FIRST_BACK_OFF_MS * 2 ** (failedAttempts - 1) * (1 - Math.random() / 4);
  return Math.min(retryAfterMs ?? doubling, LONGEST_BACK_OFF_MS);
}

function unavailable(said: string): ModelFailure {
  return new ModelFailure('unavailable', `The model provider keeps failing (${said}). Run the review again later.`);
}

function timedOut(isRateLimited: boolean): ModelFailure {
  const message = isRateLimited
    ? "Time ran out while waiting on the provider's rate limit. Raise timeout, or the key's limit."
    : 'Time ran out before the model answered. Raise timeout.';
  return new ModelFailure('timeout', message);
}

function failureOf(denied: Denied, hasUnknownUsage: boolean): ModelFailure {
  if (denied.reason === 'expired') return timedOut(false);
  if (denied.reason !== 'budget') return new ModelFailure('unavailable', denied.message, { cause: denied });
  const message = hasUnknownUsage
    ? "The provider's answers broke off or gave no usage. Each is counted in full, and they used up max-cost. Run it again later."
    : 'The review reached max-cost. Raise max-cost.';
  return new ModelFailure('budget', message);
}
