import { unescape } from 'node:querystring';
import { type Dependencies, packageOf, parentsOf } from './advisories.js';
import type { ChangedCode, Place } from './changed-code.js';
import { isDependencyFile } from './dependency-file.js';
import type { ArtifactLocation, SarifResult, SarifRule, SarifRun } from './sarif-log.js';

/** `unknown` is in no file of the repository. `perhapsFrom` is an advisory that nothing ties to the change or clears of it. */
export type Placing = Place | { perhapsFrom: Place } | 'unchanged' | 'unknown';

export interface Reported {
  result: SarifResult;
  rule: SarifRule | undefined;
  ruleId: string;
  security: boolean;
}

/** Finds where in the change each result of one run belongs. */
export class ResultPlacer {
  constructor(
    private readonly run: SarifRun,
    private readonly code: ChangedCode,
    private readonly dependencies: Dependencies,
  ) {}

  /** The first changed line that the result covers. A result about a whole file counts when that file changed. */
  async place(reported: Reported): Promise<Placing> {
    let placing: Placing = 'unknown';
    for (const { physicalLocation } of reported.result.locations ?? []) {
      const files = this.filesOf(physicalLocation?.artifactLocation ?? {});
      const file = files.find((each) => this.code.has(each)) ?? files[0];
      if (file === undefined) continue;
      if (files.length > 1 && this.code.has(file)) {
        throw new Error(
          `a path in it fits ${files.slice(0, 2).join(' and ')}, so run the tool from the repository's root`,
        );
      }
      const first = Math.max(0, physicalLocation?.region?.startLine ?? 0);
      const last = Math.max(first, physicalLocation?.region?.endLine ?? 0);
      placing = (await this.placeAdvisory(reported, file, last <= 1)) ?? (await this.placeLines(file, first, last));
      if (placing !== 'unchanged') break;
    }
    return placing;
  }

  private async placeLines(file: string, first: number, last: number): Promise<Placing> {
    if (!this.code.has(file)) return 'unchanged';
    return first === 0 ? { file, quote: '' } : ((await this.code.changedWithin(file, first, last)) ?? 'unchanged');
  }

  /** Undefined when the result is no advisory, or when its own lines are all that we have to go by. */
  private async placeAdvisory(reported: Reported, file: string, hasNoLine: boolean): Promise<Placing | undefined> {
    const { result, rule, ruleId, security } = reported;
    const listsPackages = isDependencyFile(file);
    const stated = listsPackages || hasNoLine ? packageOf(result, ruleId) : undefined;
    if (!stated) {
      if (!hasNoLine || !security || !listsPackages) return undefined;
      const text = `${result.message.text ?? ''} ${rule?.shortDescription?.text ?? ''}`;
      const landing = await this.dependencies.place(file, await this.dependencies.packagesNamedIn(file, text));
      return landing === 'unnamed' ? this.placeLines(file, 0, 0) : landing;
    }

    let landing = await this.dependencies.place(file, [stated]);
    if (landing === 'unnamed') landing = await this.dependencies.place(file, parentsOf(rule));
    if (landing !== 'unnamed') return landing;
    if (!hasNoLine) return undefined;
    const [firstAdded] = (await this.code.addedLines(file)).values();
    // A file with no lines, such as a jar, is itself the package.
    if (!listsPackages) return firstAdded ? undefined : this.placeLines(file, 0, 0);
    if (!firstAdded) return 'unchanged';
    return this.code.isNew(file) ? firstAdded : { perhapsFrom: firstAdded };
  }

  private filesOf(given: ArtifactLocation): string[] {
    const { artifacts, originalUriBaseIds, invocations } = this.run;
    const { uri, uriBaseId } = (given.uri ? given : artifacts?.[given.index ?? -1]?.location) ?? {};
    if (!uri) return [];
    let base = '';
    const seen = new Set<string>();
    for (let id = uriBaseId; id && !seen.has(id); id = originalUriBaseIds?.[id]?.uriBaseId) {
      seen.add(id);
      const folder = originalUriBaseIds?.[id]?.uri;
      if (folder) base = `${pathOf(folder)}/${base}`;
    }
    base ||= pathOf(invocations?.[0]?.workingDirectory?.uri ?? '');
    const files = this.code.locate(pathOf(uri), base ? [base] : []);
    if (files.length > 0) return files;
    // Some tools write a plain path, in which a percent sign is only itself. Grype starts one at the folder that it scanned.
    return this.code.locate(uri.replace(/^\//, ''));
  }
}

function pathOf(uri: string): string {
  return unescape(uri.replace(/^file:(\/\/(localhost)?)?/i, '')).replace(/^\/(?=[a-z]:)/i, '');
}
