import { numberedLines } from '../change/change.js';
import type { Piece } from '../plan/pieces.js';
import { fileInScope, type Plan } from '../plan/plan.js';
import { shortId } from '../text/digest.js';
import type { Finding } from './finding.js';
import { allInPieces, findInFile, type Spot, squeeze } from './quotes.js';

function neighboursOf({ side, line, endLine, piece }: Spot): string {
  const neighbours = [...(piece ? numberedLines(piece.hunk) : [])].filter(({ sign, oldLine, newLine }) =>
    side === 'head'
      ? sign !== '-' && (newLine === line - 1 || newLine === endLine + 1)
      : sign !== '+' && (oldLine === line - 1 || oldLine === endLine + 1),
  );
  return shortId(...neighbours.map(({ text }) => squeeze(text)));
}

/** Adds what a later run needs to find the code again. */
export function withBearings(finding: Finding, plan: Plan): Finding {
  const { file, quote, origin, place } = finding;
  const planned = plan.files.get(file);
  if (!planned) return finding;
  const { oldPath } = planned.file;
  const own = planned.pieces.filter(({ digest }) => digest === origin);
  const spot = place && allInPieces(quote, own, place.side).find(({ line }) => line === place.line);
  return {
    ...finding,
    oldFile: oldPath === file ? undefined : oldPath,
    ...(spot && { between: neighboursOf(spot), changed: spot.changed || undefined }),
  };
}

/** Gives a finding's files the names that they have now. */
export function followRenames(finding: Finding, plan: Plan): Finding {
  function renamed(path: string): string {
    if (plan.files.has(path)) return path;
    const inBase = path === finding.file ? (finding.oldFile ?? path) : path;
    return plan.change.files.find(({ oldPath }) => oldPath === inBase)?.path ?? inBase;
  }
  return {
    ...finding,
    file: renamed(finding.file),
    causes: finding.causes.map(renamed),
    watched: finding.watched.map(([path, patch]) => [renamed(path), patch]),
  };
}

/**
 * Looks only where the code can have gone, so that a finding never jumps to an unrelated copy of its line, nor to one
 * that has a finding of its own among `peers`.
 */
export async function relocate(
  finding: Finding,
  plan: Plan,
  { arrived, peers }: { arrived: readonly Piece[]; peers: readonly Finding[] },
): Promise<Spot | undefined> {
  const { file, quote, origin, place, causes, between, changed } = finding;
  const own = plan.files.get(file)?.pieces.filter((piece) => piece.digest === origin) ?? [];
  const moved = arrived.filter((piece) => piece.file.path === file || !fileInScope(plan, file));
  const taken = new Set(peers.filter((peer) => peer.quote === quote).map((peer) => peer.between));
  const distance = (spot: Spot): number => Math.abs(spot.line - (place?.line ?? 0));
  const sides = place ? [place.side] : (['head', 'base'] as const);
  const [nearest] = sides
    .flatMap((side) => allInPieces(quote, own.length > 0 ? own : moved, side))
    .filter((spot) => spot.changed || !changed)
    .filter((spot) => spot.file === file || (spot.changed && spot.whole && causes.includes(file)))
    .flatMap((spot) => {
      const neighbours = neighboursOf(spot);
      const merit = (neighbours === between ? 2 : 0) + Number(spot.whole);
      return neighbours === between || !taken.has(neighbours) ? [{ spot, merit }] : [];
    })
    .sort((a, b) => b.merit - a.merit || distance(a.spot) - distance(b.spot));
  return nearest?.spot ?? (origin === '' ? findInFile(plan, file, quote, place?.line) : undefined);
}
