import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import type { ReviewRequest } from '../../src/index.js';
import { LIVE_SERVICES } from '../../src/pipeline/services.js';
import { review } from '../../src/review.js';
import { FakeGitHub } from '../fakes/github/fake-github.js';
import { FakeModel } from '../fakes/model/fake-model.js';
import { type Files, TestRepository } from './repository.js';
import { roleOf, type Role, scriptedReviewer } from './scripted-reviewer.js';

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

  /** Commits to the pull request's branch. */
  push(files: Files) {
    const head = this.repository.commit(files);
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
    return review({ ...target, repoRoot: noCheckout, ...request, env }, { ...LIVE_SERVICES, settleMs: 1 });
  }

  /** Reviews the branch with no forge. */
  reviewLocally(request: ReviewRequest = {}) {
    this.model.requests.length = 0;
    const env = { PATH: process.env.PATH, ...this.model.env(), ...request.env };
    return review({ repoRoot: this.repository.dir, baseBranch: 'main', ...request, env });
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
    for (const branch of ['main', 'feature'])
      world.repository.git('checkout', '--quiet', '--force', '-B', branch, start);
    world.repository.git('clean', '--quiet', '-fdx');
    world.github.reset();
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
