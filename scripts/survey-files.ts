/**
 * Plans the review of the latest commits of local repositories, as `explain` does, and counts those that would go red
 * with no model's finding and those that spend much on data. It calls no model.
 * Usage: tsx scripts/survey-files.ts [--commits 100] REPOSITORY...
 */
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { scanFiles } from '../src/checks/scanner/scan.js';
import { BYTES_A_TOKEN } from '../src/cli/commands/explain/estimate.js';
import { explainPlan } from '../src/cli/commands/explain/explanation.js';
import { inSession } from '../src/cli/commands/in-session.js';
import { messageOf } from '../src/errors.js';
import { atLeast } from '../src/findings/finding.js';
import type { Plan } from '../src/plan/plan.js';
import { prepare } from '../src/run/prepare.js';
import { openSource } from '../src/run/source.js';
import { clip } from '../src/text/phrases.js';
import { oneLine, printable } from '../src/text/printable.js';
import { mergedCommits } from './merged-commits.js';

interface Outcome {
  /** Why the check would fail. */
  red: string[];
  /** Files that were read in part, and are left for a person. */
  doubted: string[];
  /** By the diff, before anything is left out. */
  hasLargeData: boolean;
  isOnlyData: boolean;
  tokens: number;
  dataTokens: number;
  mostData: string;
}

// Data is told by name here, so that the product's own judgement is not its measure.
const DATA_FILE =
  /\.(\w*json|jsonl|[ct]sv|svg|sql|snap|pot?|xlf|xliff|arb|resx|strings|stringsdict|xcstrings|tscn|tres|import|obj|anim|mat|gltf|unity|prefab|asset|meta|xib|storyboard)$|\/values[^/]*\/strings\.xml$/i;
const CONFIG_FILE = /(^|\/)(\.[^/]*|package|composer|[^/]*(config|schema|manifest)[^/]*)\.json$|(^|\/)\.\w+\//i;
/** Bytes of data in a commit's diff, above which it is large. */
const LARGE_DATA = 8_000;
/** XML and YAML are mostly config, and count as data only where one file's diff has this many lines. */
const HUGE_LINES = 5_000;
const BLOB = /[A-Za-z\d+/]{200,}|[\d\s.,[\]-]{200,}/g;

function isDataIn(plan: Plan, path: string): boolean {
  const lines = sum(plan.files.get(path)?.file.hunks.map((hunk) => hunk.lines.length) ?? []);
  return (DATA_FILE.test(path) || (/\.(xml|ya?ml)$/.test(path) && lines > HUGE_LINES)) && !CONFIG_FILE.test(path);
}

function dataBytes(line: string, isData: boolean): number {
  return isData ? Buffer.byteLength(line) + 1 : (line.match(BLOB) ?? []).join('').length;
}

function survey(root: string, commit: string): Promise<Outcome> {
  const request = { repoRoot: root, baseBranch: `${commit}^`, headRef: commit, env: { PATH: process.env.PATH } };
  return inSession(request, async (session) => {
    const source = await openSource(session);
    const change = await source.opening;
    // As in a pull request, rules and marks come from the base.
    const opening = Promise.resolve({ ...change, trusted: change.base });
    const prepared = await prepare(session, { ...source, opening });
    const { plan } = prepared.state;
    const known = new Map<string, boolean>();
    const isDataFile = (path: string): boolean =>
      known.get(path) ?? known.set(path, isDataIn(plan, path)).get(path) === true;

    const spent = new Map<string, number>();
    const { files, estimate } = await explainPlan(plan, source.description, (prompt) => {
      let [path, isDiff] = ['', false];
      for (const line of prompt.split('\n')) {
        if (/^<\/?data-/.test(line)) [path, isDiff] = ['', line.includes('diff to review')];
        else if (line.startsWith('### ')) path = line.slice(4).replace(/ \((added|modified|deleted|renamed).*/, '');
        else if (path && !/^(@@|\\ )/.test(line)) {
          const isCells = isDiff && plan.files.get(path)?.reading?.reason.startsWith('notebook');
          const isData = isDataFile(path) || (path.endsWith('.ipynb') && !isCells);
          spent.set(path, (spent.get(path) ?? 0) + dataBytes(line, isData));
        }
      }
    });

    const read = [...plan.files.values()].filter(({ omission }) => !omission).map(({ file }) => file);
    const inDiff = read.flatMap(({ path, hunks }) =>
      hunks.flatMap(({ lines }) => lines.map((line) => dataBytes(line, isDataFile(path)))),
    );
    const { claims } = await scanFiles(plan.change.files, plan.change.base);
    const blockers = [...prepared.claims, ...claims].filter(({ severity }) => atLeast(severity, 'high'));
    return {
      red: [
        ...files.filter(({ action }) => action === 'unreadable').map(({ path, reason }) => `${path}: ${reason}`),
        ...blockers.map(({ file, line, check }) => `${file}:${line}: ${check}`),
        ...(estimate.low > estimate.maxCost ? ['over max-cost'] : []),
      ],
      doubted: [...plan.files].flatMap(([path, { reading }]) => (reading?.needsPerson ? path : [])),
      hasLargeData: sum(inDiff) > LARGE_DATA,
      isOnlyData: read.length > 0 && read.every(({ path }) => isDataFile(path)),
      tokens: estimate.inputTokens,
      dataTokens: Math.ceil(sum([...spent.values()]) / BYTES_A_TOKEN),
      mostData: [...spent].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '',
    };
  });
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function isDear({ tokens, dataTokens }: Outcome): boolean {
  return dataTokens > tokens / 10;
}

function figuresOf(outcomes: Outcome[]): object {
  return {
    commits: outcomes.length,
    red: outcomes.filter(({ red }) => red.length > 0).length,
    'left for a person': outcomes.filter(({ doubted }) => doubted.length > 0).length,
    'over a tenth': outcomes.filter(isDear).length,
    'most data tokens': Math.max(0, ...outcomes.map(({ dataTokens }) => dataTokens)),
    'data tokens': sum(outcomes.map(({ dataTokens }) => dataTokens)),
    tokens: sum(outcomes.map(({ tokens }) => tokens)),
  };
}

const { values, positionals: roots } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '100' } },
});
const outcomes: Outcome[] = [];
let unopened = 0;
for (const root of roots) {
  for (const commit of mergedCommits(root, Number(values.commits))) {
    const print = (text: string): void =>
      console.log(printable(`${basename(root)} ${commit.slice(0, 10)} ${clip(oneLine(text), 200)}`));
    try {
      const outcome = await survey(root, commit);
      const { red, doubted, hasLargeData, isOnlyData, tokens, dataTokens, mostData } = outcome;
      outcomes.push(outcome);
      if (red.length > 0) print(`red: ${red.join('; ')}`);
      if (doubted.length > 0) print(`left for a person: ${doubted.join(', ')}`);
      if (hasLargeData && isDear(outcome)) {
        print(`${isOnlyData ? 'only data' : 'mixed'}: ${dataTokens} of ${tokens} tokens, most on ${mostData}`);
      }
    } catch (error) {
      unopened++;
      print(`not opened: ${messageOf(error)}`);
    }
  }
}

const group = (isOnlyData: boolean, hasLargeData: boolean): object =>
  figuresOf(outcomes.filter((each) => each.isOnlyData === isOnlyData && each.hasLargeData === hasLargeData));
console.table({
  'code, with small data or none': group(false, false),
  'code, with large data': group(false, true),
  'only small data': group(true, false),
  'only large data': group(true, true),
  all: figuresOf(outcomes),
});
console.log(`Not opened: ${unopened}`);
if (outcomes.length === 0) process.exitCode = 2;
