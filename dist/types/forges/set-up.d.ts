import type { Tree } from '../change/change.js';
import type { Options } from '../options/table.js';
import type { Check } from './check.js';
import type { ForgeAccess } from './forge.js';
/** What `init` writes for a forge, and tells people to do there. */
export interface SetUp {
    /** A test holds the text equal to a file in `examples`. */
    ciFile: {
        path: string;
        text: string;
    };
    /** Matches the path of every file that the CI system reads. */
    ciPaths: RegExp;
    /** Matches a CI file that runs the review, outside a comment. */
    runsReview: RegExp;
    configPath: string;
    firstSteps: string[];
    howToRequire: string;
}
/** What `doctor` gives a forge's checks. */
export interface DoctorContext {
    options: Options;
    /** The branch whose rules count. By default the repository's default branch. */
    baseBranch: string | undefined;
    /** The way to the repository, or else a sentence that says why there is none. */
    access: () => ForgeAccess | string;
}
/** Reads a forge's CI files for `doctor`. `inputs` are the options that they set. */
export type ReadCiFiles = (tree: Tree) => Promise<{
    inputs: Partial<Options>;
    checks: (context: DoctorContext) => Promise<Check[]>;
}>;
/** The CI files that run the review. */
export declare function findCiFiles(tree: Tree, { ciPaths, runsReview }: SetUp): Promise<{
    path: string;
    text: string;
}[]>;
