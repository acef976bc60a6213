import type { Command } from 'commander';
import { addressIn } from '../pipeline/subject.js';
import { review } from '../review.js';
import { requestFrom } from './flags.js';
import { deliver, destinationFrom } from './output.js';
import { showProgress } from './progress.js';
import { say, type Terminal } from './terminal.js';

/** Returns the exit status. */
export async function runReview(command: Command, terminal: Terminal): Promise<number> {
  const destination = destinationFrom(command.opts());
  const request = await requestFrom(command, terminal);
  const progress = showProgress(terminal);
  const report = await review({ ...request, onProgress: progress.update }).finally(progress.stop);
  await deliver(report, destination, terminal, addressIn(request, terminal.env));
  if (report.problems[0]) say(terminal, report.problems[0]);
  return report.exitCode;
}
