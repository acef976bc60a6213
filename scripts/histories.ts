// Plays random pull-request histories through the pipeline, half on each forge, and prints every violation.
//   HISTORIES=2000 SEED=1 npx tsx scripts/histories.ts [--end-to-end]
import { parseArgs } from 'node:util';
import type { Tally } from '../__tests__/histories/history.js';
import { liveDriver } from '../__tests__/histories/live-driver.js';
import { memoryDriver } from '../__tests__/histories/memory-driver.js';
import { play } from '../__tests__/histories/play.js';
import { messageOf } from '../src/errors.js';

const { values } = parseArgs({ options: { 'end-to-end': { type: 'boolean' } } });
const histories = Number(process.env.HISTORIES ?? 2_000);
const first = Number(process.env.SEED ?? 1);
const open = values['end-to-end'] ? liveDriver : memoryDriver;
const drivers = { github: await open('github'), bitbucket: await open('bitbucket') };
const tally: Tally = new Map();
let violations = 0;

for (let seed = first; seed < first + histories; seed++) {
  await play(seed, seed % 2 === 1 ? drivers.github : drivers.bitbucket, tally).catch((error: unknown) => {
    violations++;
    console.log(`${messageOf(error)}\n`);
  });
}
await Promise.all([drivers.github.close(), drivers.bitbucket.close()]);

for (const [name, count] of [...tally].sort()) console.log(`${String(count).padStart(7)}  ${name}`);
console.log(`${histories} histories from seed ${first}, ${violations} with a violation`);
process.exitCode = violations > 0 ? 1 : 0;
