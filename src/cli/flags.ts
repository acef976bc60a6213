import { isAbsolute, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { parseOptions } from '../options/parse.js';
import { OPTION_LIST, type Options, type OptionSpec } from '../options/table.js';
import type { ReviewRequest } from '../pipeline/request.js';
import { addSwitch } from './switches.js';
import type { Terminal } from './terminal.js';

const INPUTS = 'inputs';

/** The flags of `addTargetFlags`, as typed. */
export interface TargetFlags {
  baseBranch?: string;
  headRef?: string;
  uncommitted?: boolean;
  staged?: boolean;
  diff?: string;
  context?: string;
  platform?: string;
  owner?: string;
  repo?: string;
  prNumber?: string;
  prTitle?: string;
  prAuthor?: string;
  prBody?: string;
  post?: boolean;
}

/** The flags that say what to review, and the arguments: files, `-` or a pull request's URL. */
export function addTargetFlags(command: Command): Command {
  command
    .argument(`[${INPUTS}...]`, "Files to review whole, - for pasted code, or a pull request's URL.")
    .optionsGroup('What to review:')
    .option('--base-branch <ref>', 'Compare with this branch. By default origin/HEAD, main or master.')
    .option('--head-ref <ref>', 'Review this branch or commit in place of HEAD.');
  addSwitch(command, 'uncommitted', 'The working tree, untracked files included.');
  addSwitch(command, 'staged', 'What is staged for the next commit.');
  return command
    .option('--diff <file>', 'A saved diff or patch, or - for standard input.')
    .option('--context <text>', 'What the code is for.')
    .optionsGroup('Pull request:')
    .option('--platform <name>', 'github or bitbucket. By default the CI system, or else github.')
    .option('--owner <name>', "The repository's owner or workspace.")
    .option('--repo <name>', "The repository's name.")
    .option('--pr-number <n>', 'Alone, in the repository that CI names. With a local change, only a label.')
    .option('--pr-title <text>', "The change's title.")
    .option('--pr-author <name>', "The change's author.")
    .option('--pr-body <text>', "The change's description.");
}

/** `--repo-root`, and every option of the table. None has a default here, which would override the config file. */
export function addOptionFlags(command: Command): Command {
  command
    .optionsGroup('Scope:')
    .option('--repo-root <folder>', 'The folder of the repository. By default the current one.');
  for (const { name, key, ...spec } of OPTION_LIST) {
    const { placeholder } = spec.kind;
    command.optionsGroup(`${spec.group}:`);
    if (!placeholder) {
      addSwitch(command, name, helpFor(spec));
      continue;
    }
    const option = new Option(`${key === 'githubToken' ? '--token, ' : ''}--${name} <${placeholder}>`, helpFor(spec));
    if (Array.isArray(spec.default)) option.argParser((value, earlier?: string[]) => [...(earlier ?? []), value]);
    command.addOption(option);
  }
  return command;
}

function helpFor({ description, default: value }: OptionSpec): string {
  const shown = typeof value === 'string' || typeof value === 'number' || value === true;
  return shown ? `${description} (default: ${String(value)})` : description;
}

/** The options of the table that were given, checked. */
export function optionsFrom(command: Command, { cwd }: Terminal): Partial<Options> {
  const given = parseOptions(Object.fromEntries(OPTION_LIST.map(({ key }) => [key, command.getOptionValue(key)])));
  // The pipeline opens the operator's files from the process's folder, which need not be the terminal's.
  const located = (path: string): string => (isAbsolute(path) ? path : relative('.', resolve(cwd, path)) || '.');
  for (const { key, operatorOnly, kind } of OPTION_LIST) {
    if (!operatorOnly || !kind.placeholder?.startsWith('file') || !(key in given)) continue;
    const paths = given[key] as string | string[];
    Object.assign(given, { [key]: Array.isArray(paths) ? paths.map(located) : located(paths) });
  }
  return given;
}

/** The request that a parsed command stands for. It has a target only if the command has `addTargetFlags`. */
export async function requestFrom(command: Command, terminal: Terminal): Promise<ReviewRequest> {
  const { env, cwd, signal } = terminal;
  const flags = command.opts<TargetFlags & { repoRoot?: string }>();
  const request = { ...optionsFrom(command, terminal), repoRoot: resolve(cwd, flags.repoRoot ?? '.'), env, signal };
  const inputs = command.registeredArguments.findIndex((argument) => argument.name() === INPUTS);
  if (inputs < 0) return request;
  const { targetFrom } = await import('./target.js');
  return { ...request, ...(await targetFrom(flags, command.args.slice(inputs), request.repoRoot, terminal)) };
}
