import type { Change } from '../change/change.js';
import type { Options, Severity } from '../options/table.js';
import { type Piece } from './pieces.js';
import { type RuleBook } from './rules/rule-book.js';
import { type SelectedFile } from './selection.js';
export interface PlannedFile extends SelectedFile {
    /** Empty when the file is omitted. */
    pieces: Piece[];
    /** Of its whole patch. */
    digest: string;
    /** Of everything but the code that decides what a model says of it: rules, prompts, model and mode. */
    basis: string;
}
export interface Plan {
    change: Change;
    options: Options;
    /** The lowest severity that blocks in this file. */
    thresholdFor: (path: string) => Severity;
    /** Every changed file, by its path. */
    files: ReadonlyMap<string, PlannedFile>;
    /** Everything that a model must read. */
    pieces: Piece[];
    digest: string;
    rules: RuleBook;
    template: string | undefined;
    /** Changed paths that steer this review or CI. */
    steering: string[];
    notes: string[];
}
/** `prompts` is the digest of the built-in prompts, so that a release which changes them reviews afresh. */
export declare function planReview(change: Change, options: Options, prompts: string): Promise<Plan>;
/** The changed file at `path`, unless the team has put it out of scope. */
export declare function fileInScope(plan: Plan, path: string): PlannedFile | undefined;
