import type { Tree } from '../../change/change.js';
import { type Check, ok, problem, unchecked } from '../check.js';
import { type ReadCiFiles, findCiFiles } from '../set-up.js';
import { SET_UP } from './set-up.js';

export async function examine(tree: Tree): ReturnType<ReadCiFiles> {
  const { path } = SET_UP.ciFile;
  const [file] = await findCiFiles(tree, SET_UP);
  const step = file
    ? ok(`${path} names the review.`)
    : problem(`No step in ${path} runs the review.`, 'Run "ai-review init".');
  const unread = "This command does not read Bitbucket's settings.";
  const checks: Check[] = [
    { name: 'pipeline', ...step },
    { name: 'secret', ...unchecked(`${unread} Look for BB_TOKEN and the model's key under Repository variables.`) },
    { name: 'required check', ...unchecked(`${unread} Look for a successful build under Branch restrictions.`) },
  ];
  return { inputs: {}, checks: () => Promise.resolve(checks) };
}
