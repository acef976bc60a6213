import * as core from '@actions/core';
import { oneLine, printable } from '../text/printable.js';

/** The Action's outputs. `action.yml` and the docs are generated from this. */
export const OUTPUTS = {
  approved: 'true when the verdict is approve and it is enforced.',
  verdict: 'approve, comment, request-changes or incomplete.',
  summary: 'The summary, on one line. Treat it as untrusted text.',
  'issues-count': 'The number of open findings.',
  'blocking-count': 'The number of open findings that block.',
  score: 'From 1 to 10. It falls with each finding, and with the share that is unread or unverified.',
  cost: 'US dollars spent by this run.',
  'review-url': 'The address of the review, if there is one.',
  'report-path': 'A JSON file with the whole report.',
};

type OutputName = keyof typeof OUTPUTS;

export function setOutputs(values: Partial<Record<OutputName, string | number | boolean>>): void {
  for (const [name, value] of Object.entries(values)) core.setOutput(name, printable(oneLine(String(value))));
}
