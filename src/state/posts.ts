import type { Finding } from '../findings/finding.js';
import { type Memory, storedFinding, storedMemory } from './format-v1.js';
import type { Observation, PostedReview, Stance, Thread } from '../forges/forge.js';
import { type Instance, readMarker } from './markers.js';

export interface OwnThread {
  thread: Thread;
  finding: Finding;
}

/** What this instance has left on the pull request, as far as it can be trusted. */
export interface OwnRecord {
  /** Oldest first. */
  reviews: PostedReview[];
  /** The last review with its memory, when that can be trusted. */
  latest?: { review: PostedReview; memory: Memory };
  /** The last review's memory, then those of runs that overlapped with it, by review id. */
  memories: Map<string, Memory>;
  threads: OwnThread[];
  stances: Stance[];
  tampered: boolean;
  /** Of the instances that post under the same account with another name. */
  others: {
    /** One of them blocks, or fails at this commit. The account has one stance, so we must not approve. */
    object: boolean;
    findings: Set<string>;
    threads: Set<string>;
  };
}

export function readRecord({ reviews, threads, stances, pullRequest }: Observation, instance: Instance): OwnRecord {
  const marked = reviews
    .filter((review) => review.ours)
    .map((review) => ({ review, marker: readMarker('state', instance, review.body, storedMemory) }));
  // An editor can remove or rename a marker, so a bot's review that someone edited counts as ours, and as tampered.
  const own = marked
    .filter(({ review, marker }) => marker?.mine === true || (review.editedByOther && review.bot && !marker?.value))
    .map(({ review, marker }) => ({ review, memory: review.editedByOther ? undefined : marker?.value }));

  const last = own.at(-1);
  const latest = last?.memory && { review: last.review, memory: last.memory };
  const overlapping = latest ? own.slice(own.findIndex(({ review }) => review.id === latest.memory.after) + 1) : [];
  const others = marked.flatMap(({ review, marker }) =>
    marker?.mine === false && marker.value && !review.folded && !review.dismissed ? [marker.value] : [],
  );
  const otherBlocks = others.some(({ told }) => told.event === 'REQUEST_CHANGES');
  const isOthers = ({ first }: Thread): boolean =>
    first.ours && readMarker('finding', instance, first.body, storedFinding)?.mine === false;
  const isOwn = ({ reviewId, event }: Stance): boolean =>
    reviewId === undefined
      ? !(otherBlocks && event === 'REQUEST_CHANGES')
      : own.some(({ review }) => review.id === reviewId);

  return {
    reviews: own.map(({ review }) => review),
    latest,
    memories: new Map(overlapping.reverse().flatMap(({ review, memory }) => (memory ? [[review.id, memory]] : []))),
    threads: threads.flatMap((thread) => ownThread(thread, instance) ?? []),
    stances: stances.filter(isOwn),
    tampered: last?.review.editedByOther ?? false,
    others: {
      object: otherBlocks || others.some(({ told, commit }) => !told.passed && commit === pullRequest.head),
      findings: new Set(others.flatMap(({ findings }) => findings.map(({ id }) => id))),
      threads: new Set(threads.filter(isOthers).map(({ id }) => id)),
    },
  };
}

function ownThread(thread: Thread, instance: Instance): OwnThread | undefined {
  const marker = thread.first.ours ? readMarker('finding', instance, thread.first.body, storedFinding) : undefined;
  if (!marker?.mine || !marker.value) return undefined;
  // An edited comment may still tell us of a fault, but not that it is settled.
  const settled = thread.first.editedByOther ? { fixedBy: undefined, waiver: undefined } : {};
  return { thread, finding: { ...marker.value, ...settled, commented: true } };
}
