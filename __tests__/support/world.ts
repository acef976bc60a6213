import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import type { ReviewRequest } from '../../src/index.js';
import { openModel } from '../../src/models/open-model.js';
import { LIVE_SERVICES } from '../../src/run/services.js';
import { review } from '../../src/review.js';
import type { Permission } from '../fakes/forge.js';
import { FakeGitHub } from '../fakes/github/fake-github.js';
import { FakeModel, type Respond } from '../fakes/model/fake-model.js';
import { quickPause } from './quick-pause.js';
import { type Files, TestRepository } from './repository.js';
import { claimed, roleOf, type Role, scriptedReviewer } from './scripted-reviewer.js';

/** A source file of numbered lines, with some of them replaced. */
export function source(replaced: Record<number, string> = {}, length = 40) {
  return Array.from({ length }, (_, index) => `${replaced[index + 1] ?? `  step(${index + 1});`}\n`).join('');
}

export const BASE_FILES = { 'src/cart.ts': source(), 'src/tax.ts': source(), 'README.md': '# Shop\n' };

/** One repository with one pull request on the fake GitHub, and a scripted model. Fresh for each test. */
export class World {
  repository!: TestRepository;
  github!: FakeGitHub;
  model!: FakeModel;
  /** How a review of the pull request waits for a failing model. */
  pause = quickPause;

  /** Commits to the pull request's branch, by default as its author. */
  push(files: Files, by = this.github.pullRequest.author) {
    const head = this.repository.commit(files);
    this.github.vouchFor(head, by);
    this.github.push(head);
    return head;
  }

  /** Commits to the base branch, and rebases the pull request onto it. */
  onBase(files: Files) {
    this.repository.git('checkout', '--quiet', 'main');
    this.repository.commit(files);
    this.repository.git('rebase', '--quiet', 'main', 'feature');
    this.github.push('feature');
  }

  /** Reviews the pull request and posts. The model's log then holds this run's requests only. */
  review(request: ReviewRequest = {}) {
    this.model.requests.length = 0;
    const env = { PATH: process.env.PATH, ...this.github.env, ...this.model.env(), ...request.env };
    const target = { platform: 'github', prNumber: this.github.address.number, post: true } as const;
    const noCheckout = `${this.repository.dir}/none`;
    return review(
      { ...target, repoRoot: noCheckout, ...request, env },
      { ...LIVE_SERVICES, settleMs: 1, openModel: (settings) => openModel({ ...settings, pause: this.pause }) },
    );
  }

  /** Reviews the branch with no forge. */
  reviewLocally(request: ReviewRequest = {}) {
    this.model.requests.length = 0;
    const env = { PATH: process.env.PATH, ...this.model.env(), ...request.env };
    return review({ repoRoot: this.repository.dir, baseBranch: 'main', ...request, env });
  }

  /** Scripts one role. The others answer as before. */
  answer(role: Role, respond: Respond) {
    const before = this.model.respond;
    this.model.respond = (request) => (roleOf(request) === role ? respond(request) : before(request));
  }

  /** Has every finder make these claims. */
  claim(...claims: object[]) {
    this.answer('finder', () => ({ json: { findings: claims.map(claimed) } }));
  }

  /** Comments as someone with write access, and runs the review that the comment starts. */
  command(body: string, { by = 'maria', permission = 'write' as Permission, ...request } = {}) {
    this.github.setPermission(by, permission);
    this.github.comment(by, body);
    const comment = { body, authorId: by, bot: false };
    return this.review({ ...request, trigger: { actor: by, comment } });
  }

  /** The forge's write requests since the last call. */
  takeWrites() {
    return this.github.requests.splice(0).filter(({ write }) => write);
  }

  /** The same, without the commit status. */
  takePosts() {
    return this.takeWrites().filter(({ path }) => !path.includes('/statuses/'));
  }

  /** What people read in the latest review: its body without the marker. */
  reviewText() {
    return this.github.ourReviews().at(-1)!.body.replace(/^.*/, '');
  }

  /** Everything that the last run sent to the model. */
  sentToModel() {
    return JSON.stringify(this.model.requests.map(({ raw }) => raw));
  }

  asked(role: Role) {
    return this.model.requests.filter((request) => roleOf(request) === role);
  }
}

export function useWorld(files: Files = BASE_FILES) {
  const world = new World();
  let start: string;
  beforeAll(async () => {
    world.repository = TestRepository.create(files);
    start = world.repository.git('rev-parse', 'HEAD');
    world.github = await FakeGitHub.start({ repoDir: world.repository.dir });
    world.model = await FakeModel.start({ respond: scriptedReviewer });
  });
  beforeEach(() => {
    world.repository.git('checkout', '--quiet', '--force', '-B', 'feature', start);
    world.repository.git('update-ref', 'refs/heads/main', start);
    world.repository.git('clean', '--quiet', '-fdx');
    world.github.reset({ head: start });
    world.pause = quickPause;
    world.model.respond = scriptedReviewer;
  });
  afterEach(() => {
    expect([...world.github.violations.splice(0), ...world.model.violations.splice(0)]).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([world.github.close(), world.model.close()]);
    world.repository.remove();
  });
  return world;
}
