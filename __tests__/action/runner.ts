import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { useProgram } from '../support/program.js';

const action = useProgram(new URL('entry.ts', import.meta.url));

/** Runs the Action in a process of its own, as a runner does, and collects what the runner would. */
export async function runStep(env: Record<string, string | undefined>, inputs: Record<string, string> = {}) {
  const temp = mkdtempSync(join(tmpdir(), 'runner-'));
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  for (const path of Object.values(files)) writeFileSync(path, '');
  const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  const own = { PATH: process.env.PATH, RUNNER_TEMP: temp, GITHUB_WORKSPACE: temp, ...files };
  try {
    const child = spawn(process.execPath, [action()], {
      env: { ...own, ...env, ...Object.fromEntries(given) },
    });
    const [log, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const written = readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^(.*)<<(.*)\n([^]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    return {
      status,
      log,
      stderr,
      outputs,
      /** The lines that a runner would obey. */
      commands: log.split(/\r\n?|\n/).filter((line) => line.trimStart().startsWith('::') || line.includes('##[')),
      summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
      report: outputs['report-path'] && JSON.parse(readFileSync(outputs['report-path'], 'utf8')),
    };
  } finally {
    rmSync(temp, { recursive: true, force: true });
  }
}
