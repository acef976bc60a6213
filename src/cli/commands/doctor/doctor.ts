import type { Command } from 'commander';
import type { Check } from '../../../forges/check.js';
import { plural } from '../../../text/phrases.js';
import { requestFrom } from '../../flags.js';
import type { Terminal } from '../../terminal.js';
import { inSession } from '../in-session.js';
import { type Colour, type Page, printerFor } from '../page.js';
import { examine } from './examination.js';

const STYLES: Record<Check['state'], { sign: string; colour: Colour }> = {
  ok: { sign: '✔', colour: 'green' },
  problem: { sign: '✖', colour: 'red' },
  unchecked: { sign: '?', colour: 'yellow' },
};

export async function runDoctor(command: Command, terminal: Terminal): Promise<number> {
  const show = printerFor(command, terminal, draw);
  const checks = await inSession(await requestFrom(command, terminal), (session) => examine(session, command.opts()));
  await show({ checks });
  return checks.some(({ state }) => state === 'problem') ? 1 : 0;
}

function draw({ checks }: { checks: Check[] }, page: Page): void {
  const width = Math.max(...checks.map(({ name }) => name.length));
  for (const check of checks) {
    const { sign, colour } = STYLES[check.state];
    const lead = `${sign} ${check.name.padEnd(width)}  `;
    page.line(`${check.state === 'unchecked' ? 'Could not check. ' : ''}${check.detail}`, lead, colour);
    if (check.state === 'problem' && check.fix) page.line(`Fix: ${check.fix}`, ' '.repeat(lead.length));
  }
  const count = (state: Check['state']): number => checks.filter((check) => check.state === state).length;
  page.gap();
  page.line(`${count('ok')} ok, ${plural(count('problem'), 'problem')}, ${count('unchecked')} not checked.`);
}
