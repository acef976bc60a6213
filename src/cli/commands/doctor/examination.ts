import type { Tree } from '../../../change/change.js';
import { diskTree } from '../../../change/disk-tree.js';
import { ReviewError } from '../../../errors.js';
import { addressOf, parsePullRequestUrl, tokenFrom } from '../../../forges/address.js';
import { Hidden, readRepositorySettings, type RepositorySettings } from '../../../forges/github/diagnosis.js';
import { GitHubFailure } from '../../../forges/github/failure.js';
import { withDefaults } from '../../../options/parse.js';
import { OPTION_LIST, type Options } from '../../../options/table.js';
import type { Session } from '../../../run/session.js';
import { readConfig } from '../../../plan/settings.js';
import { findCiFiles, PIPELINES_PATH } from '../ci-files.js';
import { ownCheckout } from '../own-checkout.js';
import { findRemote, platformOf, type Remote } from '../remote.js';
import { type Check, ok, problem, type Result, unchecked } from './check.js';
import { checkGitHub } from './github-checks.js';
import { checkConfig, checkGit, checkModel, checkRules } from './local-checks.js';
import { checkWorkflow, readWorkflow } from './workflow.js';

export interface DoctorFlags {
  platform?: string;
  owner?: string;
  repo?: string;
  baseBranch?: string;
}

/** Our own errors name a cause and a remedy, which is what a problem is. */
async function orError<T>(work: Promise<T>): Promise<T | ReviewError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ReviewError && error.code !== 'aborted') return error;
    throw error;
  }
}

async function named(name: string, work: Promise<Result>): Promise<Check> {
  const result = await orError(work);
  return { name, ...(result instanceof ReviewError ? problem(result.message) : result) };
}

/** What a file in the repository may decide. */
function withoutOperatorOptions(inputs: Partial<Options>): Partial<Options> {
  const allowed = OPTION_LIST.filter(({ key, operatorOnly }) => !operatorOnly && key in inputs);
  return Object.fromEntries(allowed.map(({ key }) => [key, inputs[key]]));
}

/** Reads the files on disk, and the forge's settings. It writes nothing. */
export async function examine(session: Session, flags: DoctorFlags): Promise<Check[]> {
  const { root, context, given } = session;
  const git = await named('git', checkGit(session));
  const checkout = git.state === 'problem' ? undefined : await orError(ownCheckout(root, context));
  if (!checkout || checkout instanceof ReviewError) {
    const rest = { name: 'the rest', ...unchecked('It needs git and a checkout.') };
    return [checkout ? { name: 'git', ...problem(checkout.message) } : git, rest];
  }
  const tree = diskTree(checkout.top, context);
  const remote = await findRemote(checkout);
  const onGitHub = platformOf(flags.platform, remote) === 'github';
  const config = await readConfig(tree);
  const found = onGitHub ? await orError(readWorkflow(tree)) : undefined;
  const workflow = found instanceof ReviewError ? undefined : found;
  const inputs = workflow?.inputs ?? {};
  const options = withDefaults(config?.values ?? {}, withoutOperatorOptions(inputs), given);
  session.configure(options);

  async function checkForge(): Promise<Check[]> {
    if (!found) return checkBitbucket(tree);
    const { access, settings } = await visitGitHub(session, remote, flags);
    return [
      { name: 'workflow', ...(found instanceof ReviewError ? problem(found.message) : checkWorkflow(found)) },
      { name: 'GitHub', ...access },
      ...checkGitHub(workflow, settings, options),
    ];
  }

  const isBlind = config?.problem !== undefined;
  const blind = Promise.resolve(unchecked('It depends on the config.'));
  const checks = await Promise.all([
    named('config', checkConfig(config, tree)),
    named('rules', isBlind ? blind : checkRules(tree, options)),
    named('model', isBlind ? blind : checkModel(session, inputs)),
    checkForge(),
  ]);
  return [git, ...checks.flat()];
}

async function visitGitHub(
  { env, options, context, redactor }: Session,
  remote: Remote | undefined,
  { owner, repo, baseBranch }: DoctorFlags,
): Promise<{ access: Result; settings: RepositorySettings | Hidden }> {
  const shut = (access: Result): { access: Result; settings: Hidden } => ({
    access,
    settings: new Hidden("It needs GitHub's settings."),
  });
  // An address names a pull request, whose number nothing here uses.
  const address =
    (owner ?? repo) !== undefined
      ? addressOf({ platform: 'github', owner, repo, number: 1 }, env)
      : remote?.platform === 'github' && parsePullRequestUrl(`${remote.url}/pull/1`, env);
  if (!address) return shut(unchecked('No remote names a repository on GitHub. Give --owner and --repo.'));
  const token = options.githubToken ?? tokenFrom(address, env);
  if (!token) {
    const remedy = 'Set GH_TOKEN, as with GH_TOKEN=$(gh auth token), or give --token.';
    return shut(unchecked(`There is no token for ${address.serverUrl}. ${remedy}`));
  }
  redactor.add(token);
  const name = `${address.owner}/${address.repo}`;
  try {
    const access = { address, token, name: options.name, dryRun: true, signal: context.signal };
    return {
      access: ok(`The token here can read ${name}.`),
      settings: await readRepositorySettings(access, baseBranch),
    };
  } catch (error) {
    if (!(error instanceof GitHubFailure)) throw error;
    if (error.passing) return shut(unchecked(`GitHub gave no usable answer (${error.detail}).`));
    const fix = 'Check the name, and set GH_TOKEN or --token to a valid token that may read it.';
    return shut(problem(`The token here cannot read ${name} (${error.detail}).`, fix));
  }
}

async function checkBitbucket(tree: Tree): Promise<Check[]> {
  const [file] = await findCiFiles(tree, 'bitbucket');
  const step = file
    ? ok(`${PIPELINES_PATH} names the review.`)
    : problem(`No step in ${PIPELINES_PATH} runs the review.`, 'Run "ai-review init".');
  const unread = "This command does not read Bitbucket's settings.";
  return [
    { name: 'pipeline', ...step },
    { name: 'secret', ...unchecked(`${unread} Look for BB_TOKEN and the model's key under Repository variables.`) },
    { name: 'required check', ...unchecked(`${unread} Look for a successful build under Branch restrictions.`) },
  ];
}
