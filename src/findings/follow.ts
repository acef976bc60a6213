import { numberedLines } from '../change/change.js';
import type { Piece } from '../plan/pieces.js';
import { fileInScope, type Plan } from '../plan/plan.js';
import { shortId } from '../text/digest.js';
import type { Finding } from './finding.js';
import { placedAt, withoutPlace } from './locate.js';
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
export function withLocator(finding: Finding, plan: Plan): Finding {
  const { file, quote, locator, place } = finding;
  const planned = plan.files.get(file);
  if (!planned) return finding;
  const { oldPath } = planned.file;
  const own = planned.pieces.filter(({ digest }) => digest === locator.pieceDigest);
  const spot = place && allInPieces(quote, own, place.side).find(({ line }) => line === place.line);
  const surroundings = spot && { neighboursDigest: neighboursOf(spot), onChangedLines: spot.changed };
  return { ...finding, locator: { ...locator, oldFile: oldPath === file ? undefined : oldPath, ...surroundings } };
}

/** Gives a finding's files the names that they have now. */
function followRenames(finding: Finding, plan: Plan): Finding {
  function renamed(path: string): string {
    if (plan.files.has(path)) return path;
    const inBase = path === finding.file ? (finding.locator.oldFile ?? path) : path;
    return plan.change.files.find(({ oldPath }) => oldPath === inBase)?.path ?? inBase;
  }
  const { grounds } = finding;
  const evidence =
    grounds.evidence === 'everything'
      ? grounds.evidence
      : grounds.evidence.map((each) => ({ ...each, file: renamed(each.file) }));
  return {
    ...finding,
    file: renamed(finding.file),
    dependsOn: finding.dependsOn.map(renamed),
    grounds: { ...grounds, evidence },
  };
}

/**
 * Looks only where the code can have gone, so that a finding never jumps to an unrelated copy of its line, nor to one
 * that has a finding of its own among `peers`.
 */
async function relocate(
  finding: Finding,
  plan: Plan,
  { arrived, peers }: { arrived: readonly Piece[]; peers: readonly Finding[] },
): Promise<Spot | undefined> {
  const { file, quote, place, dependsOn } = finding;
  const { pieceDigest, neighboursDigest, onChangedLines } = finding.locator;
  const own = plan.files.get(file)?.pieces.filter((piece) => piece.digest === pieceDigest) ?? [];
  const moved = arrived.filter((piece) => piece.file.path === file || !fileInScope(plan, file));
  const taken = new Set(peers.filter((peer) => peer.quote === quote).map((peer) => peer.locator.neighboursDigest));
  const distance = (spot: Spot): number => Math.abs(spot.line - (place?.line ?? 0));
  const sides = place ? [place.side] : (['head', 'base'] as const);
  const [nearest] = sides
    .flatMap((side) => allInPieces(quote, own.length > 0 ? own : moved, side))
    .filter((spot) => spot.changed || !onChangedLines)
    .filter((spot) => spot.file === file || (spot.changed && spot.whole && dependsOn.includes(file)))
    .flatMap((spot) => {
      const neighbours = neighboursOf(spot);
      const merit = (neighbours === neighboursDigest ? 2 : 0) + Number(spot.whole);
      return neighbours === neighboursDigest || !taken.has(neighbours) ? [{ spot, merit }] : [];
    })
    .sort((a, b) => b.merit - a.merit || distance(a.spot) - distance(b.spot));
  return nearest?.spot ?? (pieceDigest === undefined ? findInFile(plan, file, quote, place?.line) : undefined);
}

/** The finding where its code is now, or with no place. `arrived` are the pieces that its run did not have. */
export async function follow(
  earlier: Finding,
  plan: Plan,
  since: { arrived: readonly Piece[]; peers: readonly Finding[] },
): Promise<Finding> {
  const renamed = followRenames(earlier, plan);
  if (earlier.locator.neverPlaced) return withoutPlace(renamed, plan);
  const spot = await relocate(renamed, plan, since);
  const finding = spot ? placedAt(renamed, spot) : withoutPlace(renamed, plan);
  return {
    ...finding,
    dependsOn: finding.dependsOn.map((path) => (path === renamed.file ? finding.file : path)),
    suggestion: finding.quote === earlier.quote ? finding.suggestion : undefined,
  };
}
