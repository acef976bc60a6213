import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FakeGitHub } from '../../__tests__/fakes/github/fake-github.js';
import { cached, git } from './changes.js';
import { action, type Bench } from './launches.js';
import { expecting, measure, median, table } from './measure.js';

type Files = Record<string, string>;

interface Trial {
  name: string;
  base: () => Files;
  change: () => Files;
  exit: number;
}

/** Modules that call one another, in folders of a hundred. Every tenth line changes in the second version. */
function modules(count: number, lines: number, version: number): Files {
  const entries = Array.from({ length: count }, (_, file) => {
    const body = Array.from({ length: lines }, (_, line) => {
      const amount = line % 10 === 5 ? version : 0;
      return `  total += weighPart${(file + line) % count}(basket, ${line}, ${amount});\n`;
    });
    return [
      `src/group${Math.floor(file / 100)}/part${file}.ts`,
      `export function weighPart${file}(basket) {\n${body.join('')}}\n`,
    ];
  });
  return Object.fromEntries(entries) as Files;
}

function editing(name: string, count: number, lines: number, exit = 0): Trial {
  return { name, base: () => modules(count, lines, 1), change: () => modules(count, lines, 2), exit };
}

function adding(name: string, change: () => Files, exit: number, base: () => Files = () => modules(3, 10, 1)): Trial {
  return { name, base, change, exit };
}

const smallEdit = (): Files => ({ 'src/group0/part1.ts': modules(3, 10, 2)['src/group0/part1.ts'] });
const withConfig = (config: string) => (): Files => ({ ...modules(3, 10, 1), '.ai-review.yml': config });
const aliasBomb = Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} [${`${n ? `*a${n - 1}` : 'x'},`.repeat(9)}]`);

const TRIALS = [
  editing('300 files', 300, 30),
  editing('3,000 files', 3_000, 30),
  editing('300 files with ten times the lines', 300, 300),
  editing('10,000 files', 10_000, 30),
  editing('10,001 files, refused', 10_001, 10, 2),
  adding(
    '110 MB of diff, refused',
    () => ({ 'data.sql': `${'insert into t values (1);'.repeat(4)}\n`.repeat(1_100_000) }),
    2,
  ),
  adding('One line of 50 MB', () => ({ 'app.js': 'a();'.repeat(12_500_000) }), 2),
  adding('A small change in 3 files', smallEdit, 0),
  adding('The same in 100,000 files', smallEdit, 0, () => modules(100_000, 10, 1)),
  adding(
    'A pathological glob, refused',
    smallEdit,
    2,
    withConfig(`exclude: '${'{a,b}'.repeat(30)}${'*a'.repeat(40)}'`),
  ),
  adding('A YAML alias bomb, refused', smallEdit, 2, withConfig(aliasBomb.join('\n'))),
  adding('2 MB of nested Markdown', () => ({ 'notes.md': `${'> *[_'.repeat(400)}\n`.repeat(1_000) }), 0),
];

function commit(repository: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    writeFileSync(join(repository, path), content);
  }
  git(repository, 'add', '--all');
  git(repository, 'commit', '--quiet', '--message', 'Version');
}

/** Made-up changes through the Action with a checkout, with no delays and with Node's heap capped. */
export async function limits(bench: Bench, only: RegExp): Promise<string> {
  const rows: (string | number)[][] = [['Change', 'Exit', 'Wall, s', 'Model calls', 'Peak MB']];
  for (const { name, base, change, exit } of TRIALS.filter((trial) => only.test(trial.name))) {
    const { repository, checkout } = cached(join(bench.folder, name.replace(/\W+/g, '-')), (folder) => {
      commit(folder, base());
      git(folder, 'branch', 'main');
      commit(folder, change());
    });
    const github = await FakeGitHub.start({ repoDir: repository });
    const result = await median(bench.runs, async () => {
      github.reset();
      const launch = action(bench, github, checkout, { NODE_OPTIONS: '--max-old-space-size=512', INPUT_TIMEOUT: '5' });
      return expecting(exit, await measure({ ...launch, delays: false }, bench.scratch));
    });
    await github.close();
    rows.push([name, exit, result.seconds.toFixed(1), result.modelCalls, result.peakMegabytes.toFixed(0)]);
  }
  return table(rows);
}
