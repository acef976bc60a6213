import { FakeGitHub } from '../../__tests__/fakes/github/fake-github.js';
import { git, type RealChange } from './changes.js';
import { action, type Bench, command, peer } from './launches.js';
import { expecting, measure, type Measurement, median, table } from './measure.js';

export interface Prepared extends RealChange {
  repository: string;
  checkout: string;
}

function changedLines(repository: string): string[] {
  return git(repository, 'diff', '-U0', 'main', 'change')
    .split('\n')
    .filter((line) => /^[+-]/.test(line) && !/^(\+\+\+|---) /.test(line) && line.slice(1).trim() !== '')
    .map((line) => line.trimEnd());
}

/** Matched by sign and text, in either reviewer's form of a diff. */
function linesRead(lines: string[], { prompts }: Measurement): number {
  const seen = new Set(
    prompts.flatMap((prompt) => prompt.split('\n')).map((line) => line.replace(/^\d* ?(?=[+-])/, '').trimEnd()),
  );
  return lines.filter((line) => seen.has(line)).length;
}

/** Both reviewers must have reported every planted line. */
function complete({ planted }: Prepared, measurement: Measurement): Measurement {
  const reported = new Set(measurement.output.match(/fault_high_n\d+/g)).size;
  if (reported < planted)
    throw new Error(`Only ${reported} of ${planted} planted lines:\n${measurement.output.slice(-2000)}`);
  return measurement;
}

async function compare(bench: Bench, change: Prepared): Promise<[string, string][]> {
  const { repository, checkout } = change;
  const timed = (status: number, launch: () => Parameters<typeof measure>[0]): Promise<Measurement> =>
    median(bench.runs, async () => complete(change, expecting(status, await measure(launch(), bench.scratch))));
  const github = await FakeGitHub.start({ repoDir: repository });
  const ours = await timed(1, () => {
    github.reset();
    return action(bench, github, checkout);
  });
  await github.close();
  const local = await timed(1, () => command(bench, repository, ['--base-branch', 'main']));
  const theirs = await timed(0, () => peer(bench, repository));

  const lines = changedLines(repository);
  const both = (figure: (each: Measurement) => number, digits = 0): string =>
    `${figure(ours).toFixed(digits)} / ${figure(theirs).toFixed(digits)}`;
  const perLine = (each: Measurement): number => each.inputTokens / linesRead(lines, each);
  const against = ({ seconds }: Measurement): string =>
    `${seconds.toFixed(1)} (${(seconds / theirs.seconds).toFixed(2)}×)`;
  return [
    ['Peer, review step alone, s', theirs.seconds.toFixed(1)],
    ['Our CLI, review step alone, s', against(local)],
    ['Our Action, with fetching and posting, s', against(ours)],
    ['… of which outside waits, s', ours.ownSeconds.toFixed(2)],
    ['Input tokens a line read', `${both(perLine)} (${(perLine(ours) / perLine(theirs)).toFixed(2)}×)`],
    ['Changed lines read, %', both((each) => (100 * linesRead(lines, each)) / lines.length)],
    ['Serial round trips', both(({ roundTrips }) => roundTrips)],
    ['Input read from the cache, %', both((each) => (100 * each.cacheReadTokens) / each.inputTokens)],
    ['Cost, US dollars', both(({ cost }) => cost, 2)],
    ['Peak memory, MB', both(({ peakMegabytes }) => peakMegabytes)],
    ['Forge API calls', String(ours.forgeCalls)],
  ];
}

export async function againstPeer(bench: Bench, changes: Prepared[]): Promise<string> {
  const columns: [string, string][][] = [];
  for (const change of changes) columns.push(await compare(bench, change));
  const rows = columns[0].map(([name], row) => [name, ...columns.map((column) => column[row][1])]);
  return table([['Ours / peer', ...changes.map(({ name }) => name)], ...rows]);
}
